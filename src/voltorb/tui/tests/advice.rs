use super::*;
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::domain::Outcome;
use crate::voltorb::session::Play;
use crate::voltorb::tui::screens::review::ReviewScreen;

/// No card is safe at first, and perfect play wins 3 times in 4.
const GAMBLE: &str = "11102-12111-11100-11210-32010";

fn reviewing(play: &Play, test: impl FnOnce(&mut Harness<ReviewScreen>)) {
    let (analyst, replies) = analyst();
    test(&mut Harness::with_events(
        &mut ReviewScreen::new(play.last_round(GoalKind::Win).unwrap(), analyst),
        English,
        replies,
    ));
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
            .keys("T")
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
                ui.keys("T⏎");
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
    let play = playing(Play::new(Seed::chosen(5), Rules::Classic, true), |ui| {
        ui.keys("ot").check("voltorb_certainties");
        while !ui.screen().game().is_over() {
            ui.keys(if ui.screen().game().round().outcome().is_some() { "⏎" } else { "T⏎" })
                .lacks("%");
        }
    });
    assert!(play.rounds().all(|round| round.summary.outcome == Outcome::Won && round.assisted));
    reviewing(&play, |ui| _ = ui.lacks("%").keys("⇲").shows("Perfect play"));
}

#[test]
fn a_review_names_the_move_that_cost_the_most() {
    let play =
        playing(practice(Rules::Classic, 1, BOARD), |ui| assert!(ui.keys("⏎→⏎↓↓⏎v").has_closed));
    reviewing(&play, |ui| {
        ui.shows("A1 was proven safe")
            .keys("→→")
            .shows("C2 was a gamble, while D3 was safe")
            .shows("41.7 points")
            .check("review_move")
            .check_colors("review_move");
        assert!(
            ui.keys("→").shows("Move 3 cost the most").check("review_verdict").keys("⎋").has_closed
        );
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
                ui.keys("T⏎");
            }
        })
    };
    let lost =
        setups.map(follow_hints).find(|play| play.game.round().outcome() == Some(Outcome::Lost));
    reviewing(&lost.unwrap(), |ui| _ = ui.keys("⇲").shows("Bad luck"));
}

#[test]
fn when_the_worker_panics_there_is_an_error_and_play_goes_on() {
    let ((sender, replies), has_panicked) =
        (std::sync::mpsc::channel(), std::sync::atomic::AtomicBool::new(false));
    let analyst = Analyst::new(move |reply| {
        assert!(has_panicked.swap(true, std::sync::atomic::Ordering::Relaxed), "a faulty search");
        drop(sender.send(reply));
    });
    let mut session = Session::open(Store::Off, practice(Rules::Classic, 1, BOARD));
    let mut screen = GameScreen::new(&mut session, GoalKind::Win, analyst);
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
    let mut session =
        Session::open(Store::Off, practice(Rules::Original, 7, "00201-20023-02002-20021-20002"));
    let (worker, replies) = analyst();
    let mut screen = GameScreen::new(&mut session, GoalKind::Coins, worker);
    let mut ui = Harness::with_events(&mut screen, English, replies);
    ui.keys("f:b1⏎:d1⏎:b4⏎c")
        .lacks("Playing on")
        .keys("⎋t")
        .shows("Cash out: worth")
        .shows("for coins");
    ui.keys("oc").shows("Playing on: worth").check("voltorb_cash_out_with_odds").keys("⏎");
    drop(ui);
    drop(screen);
    let (worker, replies) = analyst();
    let mut review = ReviewScreen::new(session.game().last_round(GoalKind::Coins).unwrap(), worker);
    Harness::with_events(&mut review, English, replies)
        .keys("⇲←")
        .shows("Cashing out was the best move")
        .check("review_cash_out");
}
