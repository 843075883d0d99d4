//! Keys that were meant otherwise, and work that leaving mustn't lose.

use super::*;
use crate::voltorb::analysis::Difficulty;
use crate::voltorb::domain::BoardKind;

#[test]
fn typing_a_cards_name_and_enter_flips_that_card_and_marks_nothing() {
    for rules in [Rules::Classic, Rules::Original] {
        for card in ["A4", "B2", "C1", "D3", "E5"] {
            playing(practice(rules, 1, BOARD), |ui| {
                let game = ui.rush(&card.to_lowercase()).keys("⏎").screen().controller();
                assert_eq!(game.play().game.round().moves(), [at(card)]);
                assert!(
                    Position::all().all(|it| game.notes().marks(it).is_empty()) && !game.can_redo()
                );
            });
        }
    }
}

#[test]
fn a_digit_some_time_after_auto_marking_takes_no_mark_back() {
    playing(practice(Rules::Classic, 1, BOARD), |ui| {
        let game = ui.keys("a").wait(3000).keys("3").shows("cursor is on A3").screen().controller();
        assert!(!game.notes().marks(at("C1")).is_empty());
    });
}

#[test]
fn half_a_name_flips_nothing() {
    for keys in ["d⏎", "d7⏎", "a6⏎", "c6⏎"] {
        let play = playing(practice(Rules::Original, 1, BOARD), |ui| {
            _ = ui.keys(keys).shows("column too");
        });
        assert!(play.game.round().moves().is_empty() && play.game.round().outcome().is_none());
    }
}

#[test]
fn a_name_typed_during_a_pause_still_goes_to_its_card() {
    let puzzle = Play::puzzle(Seed::chosen(7), Difficulty::Easy).unwrap();
    assert_eq!(playing(puzzle, |ui| _ = ui.keys("pd3⏎")).game.round().moves(), [at("D3")]);
}

#[test]
fn a_flip_asks_first_on_a_voltorb_mark_with_no_2_or_3() {
    for (marks, asks) in [("x", true), ("1x", true), ("2x", false), ("1", false)] {
        playing(practice(Rules::Classic, 1, BOARD), |ui| {
            assert_eq!(ui.keys(marks).keys("⏎").has_dialog(), asks, "{marks}");
        });
    }
}

#[test]
fn the_first_hint_of_a_recorded_game_says_what_it_costs_before_it_is_taken() {
    let folder = tempfile::tempdir().unwrap();
    let fresh = Play::new(Seed::recorded(1), Rules::Classic, BoardKind::Ordinary);
    in_session(Session::open(Store::At(folder.path().to_owned()), fresh), |ui| {
        assert!(!ui.keys("t").shows("as assisted").keys("n").screen().controller().play().assisted);
        assert!(ui.keys("oy").screen().controller().play().assisted);
        assert!(!ui.keys("t").has_dialog());
    });
}

#[test]
fn a_supposition_its_trial_marks_and_undo_outlast_leaving() {
    let folder = tempfile::tempdir().unwrap();
    let fresh = || Play::new(Seed::chosen(3), Rules::Classic, BoardKind::Ordinary);
    let open = || Session::open(Store::At(folder.path().to_owned()), fresh());
    let left = in_session(open(), |ui| _ = ui.keys("1→s3sn→sx↓2↓3z"));
    assert_eq!(open().game(), &left);
    in_session(open(), |ui| {
        let notes = *ui.shows("Suppose A3").keys("y").screen().controller().notes();
        assert_eq!(["B3", "C3"].map(|it| notes.trial_marks(at(it)).to_string()), ["2", "3"]);
        assert!(ui.keys("zzzzzz").screen().controller().notes().marks(at("A1")).is_empty());
    });
}

#[test]
fn new_game_opens_on_the_rules_in_play() {
    let play = playing(practice(Rules::Original, 1, BOARD), |ui| _ = ui.keys("⎋↓⏎⏎"));
    assert!(play.game.rules() == Rules::Original && !play.seed.is_practice());
}

#[test]
fn the_first_screen_has_only_the_clues_and_later_figures_are_never_negative() {
    playing(practice(Rules::Classic, 1, BOARD), |ui| {
        ui.lacks(" in ").lacks("click").lacks("✓").shows("a auto").check("voltorb_first");
        ui.keys("⏎").shows("2 in 2").keys("→3→3→3").lacks("-1").lacks("in-");
        ui.right_click(0, 0).shows("click");
    });
}
