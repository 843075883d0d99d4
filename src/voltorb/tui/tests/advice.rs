use super::*;
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::domain::{BoardKind, Outcome};
use crate::voltorb::session::Play;

/// A board on which no card is safe at first, and perfect play wins 3 times in 4.
const GAMBLE: &str = "11102-12111-11100-11210-32010";

fn reviewing(play: &Play, test: impl FnOnce(&mut Harness<Stack>)) {
    playing(play.clone(), |ui| test(ui.keys("v")));
}

#[test]
fn odds_follow_the_board_and_mark_the_round_as_assisted() {
    let play = playing(practice(Rules::Original, 1, GAMBLE), |ui| {
        ui.lacks("assisted")
            .keys("o")
            .shows("75.0%")
            .check("voltorb_odds")
            .check_colors("voltorb_odds");
        ui.keys("o").lacks("Win chance").shows("· assisted");
    });
    assert!(play.assisted);
}

#[test]
fn a_board_that_no_recipe_deals_gets_odds_from_the_clues_alone() {
    playing(practice(Rules::Classic, 1, "20111-11111-11111-11111-11102"), |ui| {
        _ = ui.keys("o").shows("from the clues alone");
    });
}

#[test]
fn a_hint_moves_the_cursor_and_gives_the_simplest_reason() {
    playing(practice(Rules::Classic, 1, BOARD), |ui| {
        _ = ui
            .keys("g")
            .shows("A1 is safe: column 1 has no Voltorb.")
            .keys("⏎")
            .shows("Flipped A1");
    });
}

#[test]
fn under_the_original_rules_safe_ones_come_before_the_last_card_until_eight_flips() {
    let flips = |rules| {
        let play = playing(practice(rules, 1, BOARD), |ui| {
            while ui.screen().game().round().outcome().is_none() {
                ui.keys("g⏎");
            }
        });
        assert_eq!(play.game.round().outcome(), Some(Outcome::Won));
        play.game.round().flips()
    };
    assert!(flips(Rules::Classic) < 8);
    assert_eq!(flips(Rules::Original), 8);
}

#[test]
fn in_no_guess_games_hints_always_win_and_nothing_is_a_percentage() {
    let play = playing(Play::new(Seed::chosen(5), Rules::Classic, BoardKind::NoGuess), |ui| {
        ui.keys("ot").check("voltorb_certainties");
        while !ui.screen().game().is_over() {
            ui.keys(if ui.screen().game().round().outcome().is_some() { "⏎" } else { "g⏎" })
                .lacks("%");
        }
    });
    assert!(play.rounds().all(|round| round.summary.outcome == Outcome::Won && round.assisted));
    reviewing(&play, |ui| _ = ui.shows("Perfect play").keys("⇱").lacks("%"));
}

#[test]
fn a_review_opens_on_the_first_mistake_and_names_the_move_that_cost_the_most() {
    let play = playing(practice(Rules::Classic, 1, BOARD), |ui| _ = ui.keys("⏎→⏎↓↓⏎"));
    reviewing(&play, |ui| {
        ui.shows("A2 was a gamble, while").keys("⇱").shows("A1 was proven safe").keys("→→");
        ui.shows("C2 was a gamble, while D3 was safe").shows("41.7%");
        ui.check("review_move").check_colors("review_move");
        ui.keys("→").shows("Move 3 cost the most").check("review_verdict");
        ui.keys("⎋").shows("Boom").keys("v");
        ui.monkey(1, 300);
    });
}

#[test]
fn a_round_lost_by_following_the_hints_is_bad_luck() {
    let setups =
        (0..100).map(|seed| Play::start(Seed::chosen(seed), Setup::new(Rules::Classic, seed)));
    let follow_hints = |play| {
        playing(play, |ui| {
            while ui.screen().game().round().outcome().is_none() {
                ui.keys("g⏎");
            }
        })
    };
    let lost =
        setups.map(follow_hints).find(|play| play.game.round().outcome() == Some(Outcome::Lost));
    reviewing(&lost.unwrap(), |ui| _ = ui.keys("⇲").shows("Bad luck"));
}

#[test]
fn when_the_worker_panics_there_is_an_error_and_play_goes_on() {
    let (sender, replies) = std::sync::mpsc::channel();
    let has_panicked = std::sync::atomic::AtomicBool::new(false);
    let analyst = Analyst::new(move |reply| {
        assert!(has_panicked.swap(true, std::sync::atomic::Ordering::Relaxed), "a faulty search");
        drop(sender.send(Event::Answer(Box::new(reply))));
    });
    let session = Session::open(Store::Off, practice(Rules::Classic, 1, BOARD));
    let mut screen = GameScreen::new(GameController::new(session, GoalKind::Win), analyst);
    let mut ui = Harness::with_events(&mut screen, English, replies);
    ui.keys("o").shows("[ERROR] The solver failed").keys("⏎o").shows("Win chance");
}

#[test]
fn a_hard_position_gets_a_provisional_hint_with_the_first_answer() {
    playing(practice(Rules::Classic, 1, "01031-20231-11302-22210-31230"), |ui| {
        _ = ui.rush("t").next_event().shows("Provisional: ");
    });
}

#[test]
fn for_coins_the_hint_the_dialog_and_the_review_all_weigh_cashing_out() {
    let play = practice(Rules::Original, 7, "00201-20023-02002-20021-20002");
    on_screen(GameController::new(Session::open(Store::Off, play), GoalKind::Coins), |ui| {
        ui.keys("f:b1⏎:d1⏎:b4⏎c").lacks("Playing on");
        ui.keys("⎋t").shows("Cash out: worth").shows("for coins");
        ui.keys("oc").shows("Playing on: worth").check("voltorb_cash_out_with_odds").keys("⏎");
        ui.keys("v⇲←").shows("Cashing out was the best move").check("review_cash_out");
    });
}

#[test]
fn a_hint_lights_a_line_then_steps_both_ways_and_ends_on_the_card() {
    let board = "13011-02001-10112-10111-32011";
    playing(practice(Rules::Original, 2, board), |ui| {
        let before = ui.keys("f").screen().game().round().flips();
        // Caps Lock may be on, so `T` must act like `t`: its first press only names a line to look
        // at.
        ui.keys("T").shows("Look at").lacks("Step").keys("t").shows("Step 1 of");
        ui.keys("t").shows("Step 2 of").shows("1. ");
        ui.check("voltorb_proof").check_colors("voltorb_proof");
        ui.keys("b").shows("Step 1 of").keys("tttttt⏎");
        let round = ui.screen().game().round();
        assert_eq!((round.flips(), round.outcome()), (before + 1, None));
    });
}

#[test]
fn a_sweep_asks_before_it_ends_a_round_short_of_eight_flips() {
    let board = "22231-10110-11010-01101-11011";
    let outcome = |rules, keys: &'static str| {
        let play = playing(practice(rules, 1, board), |ui| _ = ui.keys(keys));
        assert!(play.game.round().flips() > 0);
        play.game.round().outcome()
    };
    assert_eq!(outcome(Rules::Classic, "f"), Some(Outcome::Won));
    assert_eq!(outcome(Rules::Original, "f"), None);
    assert_eq!(outcome(Rules::Original, "f⏎"), None);
    assert_eq!(outcome(Rules::Original, "fy"), Some(Outcome::Won));
}

#[test]
fn the_review_takes_a_sweep_as_one_move_and_draws_no_flat_chart() {
    playing(practice(Rules::Classic, 1, "22231-10110-11010-01101-11011"), |ui| {
        ui.keys("fv").shows("Perfect play").lacks("by move");
        ui.keys("⇱").shows("1/1").shows("A sweep flipped");
    });
}

#[test]
fn a_gamble_beside_a_safe_card_is_never_perfect_even_if_it_cost_nothing() {
    // The player flips A5 while other cards are known to be safe. That is a gamble, because the
    // clues allow A5 to be a Voltorb. But the round can't be won without flipping A5, so flipping
    // it early doesn't lower the chance of winning.
    let board = "20113-03011-11111-00110-12111";
    playing(practice(Rules::Classic, 1, board), |ui| {
        ui.keys(":a5⏎f:a1⏎:b2⏎v").shows("A5 was a gamble, while");
        ui.keys("⇲").shows("It cost nothing this time").lacks("Perfect");
    });
}

#[test]
fn a_retry_starts_before_that_move_and_replaces_the_retry_before_it() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::At(folder.path().into());
    let seed = Seed::recorded(1);
    let play = Play::start(seed, *practice(Rules::Classic, 1, BOARD).game.setup());
    let left = in_session(Session::open(store, play), |ui| {
        ui.keys("⏎→→⏎");
        for _ in 0..5 {
            ui.keys("v⇱→r").shows("Trying again");
            assert_eq!(ui.screen().game().round().moves(), [at("A1")]);
            assert!(!ui.screen().controller().session().uses_disk());
            ui.keys(":new⏎").shows("[ERROR]").keys("→→⏎");
            assert_eq!(ui.screen().depth(), 3);
        }
        assert!(ui.keys("qq").shows("Boom").keys("qq").has_closed);
    });
    assert_eq!(left.game.round().moves(), [at("A1"), at("A3")]);
}

#[test]
fn the_header_says_assisted_for_the_whole_game() {
    playing(practice(Rules::Classic, 1, BOARD), |ui| {
        ui.keys("g:a3⏎⏎").shows("Round 2 begins").shows("· assisted");
    });
}

#[test]
fn steps_of_a_hint_that_are_asked_for_before_it_comes_all_count() {
    playing(practice(Rules::Original, 2, "13011-02001-10112-10111-32011"), |ui| {
        ui.keys("f").rush("ttt").settle().shows("Step 2 of");
    });
}
