use super::*;
use crate::i18n::Language;
use crate::voltorb::domain::{BoardKind, Outcome, Position};
use crate::voltorb::session::Play;
use strum::VariantArray;

fn classic() -> Play {
    practice(Rules::Classic, 1, BOARD)
}

fn marks(play: &Play, position: &str) -> String {
    play.game.round().marks(position.parse().unwrap()).to_string()
}

#[test]
fn keys_flip_mark_and_unmark_and_the_cursor_wraps() {
    let play = playing(classic(), |ui| {
        ui.keys("⏎←x13")
            .shows("Marked A5 as 1, 3, Voltorb.")
            .keys("k2u0")
            .check("voltorb_playing")
            .check_colors("voltorb_playing");
        ui.keys("jl⏎").shows("already flipped");
    });
    assert_eq!([marks(&play, "A5"), marks(&play, "E5")], ["13X", "X"]);
}

#[test]
fn a_marks_the_lines_that_have_no_2_or_3_left() {
    let play = playing(classic(), |ui| {
        _ = ui
            .keys("⏎a")
            .shows("cards in the lines with no 2 or 3 left")
            .keys("a")
            .shows("Nothing more");
    });
    assert_eq!(
        ["A2", "B1", "B3", "D2", "C3"].map(|at| marks(&play, at)),
        ["1X", "1", "", "1", "1X"]
    );
}

#[test]
fn a_round_ends_on_the_whole_board_until_the_player_goes_on() {
    playing(classic(), |ui| {
        ui.keys(":a1⏎:b3⏎:b5⏎:flip d3⏎")
            .shows("Round 1 won! You get 36 coins")
            .check("voltorb_won")
            .check_colors("voltorb_won");
        ui.keys("→x")
            .shows("1 → 2")
            .lacks("Current coins")
            .keys("⏎")
            .shows("Round 2 begins, on level 2");
    });
    playing(classic(), |ui| _ = ui.keys("→→⏎").check("voltorb_lost").check_colors("voltorb_lost"));
}

#[test]
fn a_key_finishes_an_animation_and_acts_except_at_the_end_of_a_round() {
    let play = playing(classic(), |ui| {
        ui.settings().animation = true;
        ui.rush("⏎→⏎→⏎").wait(350).lacks("(3)").rush("⏎").wait(100).shows("Boom").shows("(3)");
    });
    assert_eq!(
        (play.game.round().moves().len(), play.game.round().outcome()),
        (3, Some(Outcome::Lost))
    );
}

#[test]
fn the_command_line_takes_text_and_pastes_but_the_board_takes_no_paste() {
    let play = playing(classic(), |ui| {
        ui.paste("  ll ")
            .shows("Pasted text does nothing")
            .keys(":")
            .paste("mark b2 1x\nflip a3\n")
            .check("voltorb_command");
        ui.keys("⏎:flip f1⏎")
            .shows("from A1 to E5")
            .keys(":status⏎")
            .shows("Total coins: 0 | Current coins: 1");
        ui.keys(":cashout⏎")
            .shows("only under the original rules")
            .keys(":a3⎋:help⏎")
            .shows("Flip the card");
    });
    assert_eq!((marks(&play, "B2").as_str(), play.game.round().moves().len()), ("1X", 0));
}

#[test]
fn the_mouse_flips_marks_and_goes_on_in_every_layout() {
    for (width, height, a1, a2, a3) in [
        (40, 16, (4, 3), (10, 3), (16, 3)),
        (80, 24, (5, 3), (13, 3), (21, 3)),
        (110, 36, (8, 4), (21, 4), (34, 4)),
        (150, 48, (10, 5), (27, 5), (44, 5)),
    ] {
        playing(classic(), |ui| {
            ui.resize(width, height)
                .click(a1.0, a1.1)
                .shows("Flipped A1")
                .right_click(a2.0, a2.1)
                .shows("A2 as Voltorb");
            ui.click_on(" 3  X").click(a2.0, a2.1).shows("A2 as 3, Voltorb");
            ui.click_on("flip  1  2")
                .click(a3.0, a3.1)
                .shows("Boom")
                .click(a1.0, a1.1)
                .shows("Round 2 begins");
        });
    }
    playing(classic(), |ui| {
        _ = ui.resize(40, 16).click_on("menu").keys("↑↑↑").click_on("hint").shows("Look at");
    });
}

#[test]
fn cashing_out_asks_first_and_shows_the_coins_and_the_next_level() {
    playing(practice(Rules::Original, 4, BOARD), |ui| {
        ui.keys("⏎→⏎").shows("Flips to keep Lv 4").check("voltorb_original");
        ui.keys("c").shows("take 3 coins").shows("Next level: 2").check("voltorb_cash_out");
        ui.keys("⎋").lacks("Cashed out").keys("c⏎").shows("4 → 2");
    });
}

#[test]
fn ten_rounds_end_on_a_result_with_a_line_for_each() {
    let play =
        Play::new(Seed::daily(jiff::civil::date(2026, 1, 2)), Rules::Classic, BoardKind::Ordinary);
    playing(play, |ui| {
        for round in 1..=10 {
            let board = ui.screen().game().round().board();
            let wanted =
                Position::all().filter(|&at| board.card(at).number() > 1 || round % 4 == 0);
            for at in wanted {
                if ui.screen().game().round().outcome().is_none() {
                    ui.rush(&format!(":{at}⏎"));
                }
            }
            ui.lacks("New game").keys("⏎");
        }
        ui.shows("OOOXOOOXOO")
            .shows("--seed 20260102")
            .check("voltorb_result")
            .check_colors("voltorb_result")
            .keys("⏎")
            .shows("1/10");
    });
}

#[test]
fn the_dialogs_fit_every_window() {
    let folder = tempfile::tempdir().unwrap();
    let seed = Seed::recorded(1);
    let session =
        Session::open(Store::At(folder.path().into()), Play::start(seed, *classic().game.setup()));
    in_session(session, |ui| {
        ui.keys("⏎?")
            .check("voltorb_help")
            .keys("⇲")
            .shows("right click")
            .keys("⎋⎋")
            .check("voltorb_menu")
            .check_colors("voltorb_menu");
        ui.keys("↓⏎").check("voltorb_new_game").keys("⏎").check("voltorb_replace");
        assert!(ui.keys("nq").check("voltorb_leave").keys("q").has_closed);
    });
}

#[test]
fn the_records_fit_every_window() {
    let store = Store::At(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format-1").into());
    let session = Session::open(store, classic());
    in_session(session, |ui| {
        _ = ui.keys("⎋↓↓⏎").check("voltorb_records").check_colors("voltorb_records");
    });
}

#[test]
fn a_window_that_is_too_small_says_so_and_takes_no_move() {
    let play = playing(classic(), |ui| _ = ui.resize(39, 16).shows("Needs 40x16").keys("⏎"));
    assert_eq!(play.game.round().moves(), []);
}

#[test]
fn random_input_breaks_nothing() {
    for (seed, &rules) in (0..).zip(Rules::VARIANTS) {
        playing(Play::new(Seed::chosen(seed), rules, BoardKind::Ordinary), |ui| {
            ui.settings().language = Language::VARIANTS[seed as usize];
            ui.monkey(seed, 2000);
        });
    }
}

#[test]
fn a_held_enter_or_a_double_click_stops_at_the_result() {
    for animation in [true, false] {
        playing(classic(), |ui| {
            ui.settings().animation = animation;
            ui.keys("→→");
            (0..100).for_each(|_| _ = ui.rush("⏎").wait(33));
            ui.shows("Round 1 is lost")
                .wait(1000)
                .rush("⏎")
                .wait(80)
                .rush("⏎ ")
                .shows("Round 2 begins");
        });
    }
    playing(classic(), |ui| {
        _ = ui.click(21, 3).wait(150).click_again(21, 3).shows("Round 1 is lost");
    });
    // An accidental double press of Enter must count as one press, even when the first press closes
    // a dialog. The second press must not reach the next dialog or the board.
    playing(classic(), |ui| {
        _ = ui
            .keys("⎋↓")
            .rush("⏎")
            .wait(100)
            .rush("⏎")
            .shows("ten rounds")
            .wait(300)
            .rush("↑⏎")
            .wait(100)
            .rush("⏎")
            .lacks("ten rounds")
            .lacks("Flipped");
    });
}

#[test]
fn an_enter_that_is_held_on_the_result_flips_nothing_in_the_next_round() {
    playing(classic(), |ui| {
        ui.keys("→→⏎").wait(1000).rush("⏎").wait(500);
        (0..30).for_each(|_| _ = ui.rush("⏎").wait(33));
        ui.settle().shows("Round 2 begins");
    });
}

#[test]
fn deliberate_taps_and_bunched_keys_go_on_after_a_round() {
    for gap in [0, 250] {
        playing(classic(), |ui| {
            ui.settings().animation = true;
            ui.keys("→→")
                .rush("⏎")
                .wait(gap)
                .rush("⏎")
                .wait(gap)
                .rush("⏎")
                .settle()
                .shows("Round 2 begins");
        });
    }
}

#[test]
fn a_card_marked_as_a_voltorb_asks_before_it_is_flipped_unless_that_is_typed() {
    playing(classic(), |ui| {
        ui.keys("llx⏎").check("voltorb_flip_marked").keys("⏎").lacks("Flip A3?").lacks("Boom");
        ui.click(21, 3).shows("Flip A3?").keys("y").shows("Boom");
    });
    playing(classic(), |ui| _ = ui.keys("llx:a3⏎").shows("Boom"));
}

#[test]
fn another_key_than_enter_skips_the_last_animation_and_acts() {
    playing(classic(), |ui| {
        ui.settings().animation = true;
        ui.rush("→→⏎v").shows("Review");
    });
}

#[test]
fn a_finished_daily_game_opens_on_its_result() {
    let folder = tempfile::tempdir().unwrap();
    let open = || {
        Session::open(
            Store::At(folder.path().into()),
            Play::new(
                Seed::daily(jiff::civil::date(2026, 1, 2)),
                Rules::Classic,
                BoardKind::Ordinary,
            ),
        )
    };
    in_session(open(), |ui| _ = ui.lacks("Today's result").keys("x⏎y:exit⏎"));
    in_session(open(), |ui| {
        _ = ui
            .shows("Today's result: 0 coins")
            .check("voltorb_daily_done")
            .keys("⏎")
            .shows("1/10")
            .shows("You have finished");
    });
}
