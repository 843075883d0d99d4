use super::*;
use crate::storage::Saved;
use crate::voltorb::analysis::Notes;
use crate::voltorb::domain::Line;

fn classic() -> Play {
    practice(Rules::Classic, 1, BOARD)
}

fn notes(ui: &Harness<Stack>) -> Notes {
    *ui.screen().controller().notes()
}

fn marks(ui: &Harness<Stack>, card: &str) -> String {
    notes(ui).marks(at(card)).to_string()
}

/// What a line lacks, as its sum and its count of number cards.
fn lack(ui: &Harness<Stack>, label: char) -> [i32; 2] {
    let lack = notes(ui).lack(&ui.screen().controller().puzzle(), Line::from_label(label).unwrap());
    [lack.sum, lack.cards]
}

#[test]
fn marking_the_spent_lines_is_one_step_to_undo_and_names_what_it_replaced() {
    playing(classic(), |ui| {
        let before = notes(ui.keys("jj2"));
        let after = notes(ui.keys("a").shows("replaced your marks on C1"));
        assert_eq!(notes(ui.keys("z")), before);
        assert_eq!(notes(ui.keys("y")), after);
        assert_eq!(notes(ui.rush("zz")), Notes::default());
        ui.keys("z").shows("no change of marks to undo");
    });
}

#[test]
fn undo_never_takes_back_a_flip_and_skips_the_marks_that_the_flip_cleared() {
    playing(classic(), |ui| {
        ui.keys("l1h3⏎z");
        assert_eq!(notes(ui), Notes::default());
        assert_eq!(ui.screen().game().round().moves(), [at("A1")]);
        assert!(!ui.screen().controller().can_undo());
    });
}

#[test]
fn a_line_lacks_what_its_flips_and_single_marks_leave() {
    playing(classic(), |ui| {
        assert_eq!(lack(ui, 'A'), [5, 3]);
        assert_eq!(lack(ui.keys("⏎"), 'A'), [2, 2]);
        assert_eq!(lack(ui.keys("l1"), 'A'), [1, 1]);
        assert_eq!(lack(ui.keys("x"), 'A'), [2, 2]);
        assert_eq!(lack(ui.keys("1"), 'A'), [2, 2]);
    });
}

#[test]
fn a_mark_that_cannot_fit_breaks_its_line_and_says_why() {
    playing(classic(), |ui| {
        ui.keys("x").shows("[INFO] Broken line: column 1").shows("!");
        ui.keys(":check⏎").shows("A1=X").keys("u:check⏎").shows("No line is broken");
    });
}

#[test]
fn trial_marks_lie_over_real_ones_until_the_supposition_ends() {
    let play = playing(classic(), |ui| {
        ui.keys("l12xjsx").shows("Suppose that B2 is a Voltorb").keys("kx");
        assert_eq!(marks(ui, "A2"), "X");
        ui.shows("Broken line: column 2").check("voltorb_supposition");
        assert_eq!(ui.screen().game().round().marks(at("A2")).to_string(), "12X");
        ui.keys("s").shows("Rule out Voltorb at B2?").keys("⏎");
        assert_eq!([marks(ui, "A2"), marks(ui, "B2")], ["12X", "123"]);
        ui.keys("zz");
        assert_eq!(marks(ui, "A2"), "X");
    });
    let saved = Play::restore(play.state(), Vec::new()).unwrap();
    let kept = ["A2", "B2"].map(|card| saved.game.round().marks(at(card)).to_string());
    assert_eq!(kept, ["12X", ""]);
    assert!(!play.was_ever_assisted());
}

#[test]
fn a_supposition_that_broke_nothing_is_not_ruled_out_by_enter() {
    playing(classic(), |ui| {
        assert_eq!(notes(ui.keys("ls1s").shows("No line broke").keys("⏎")), Notes::default());
    });
}

#[test]
fn a_key_asks_before_it_flips_during_a_supposition() {
    for flip in ["⏎", "f"] {
        playing(classic(), |ui| {
            ui.keys("lsxh").keys(flip).shows("Flip during a supposition?").keys("⏎");
            assert_eq!(ui.screen().game().round().moves(), []);
            ui.keys(flip).keys("y").shows("ended your supposition");
            assert_eq!(notes(ui), Notes::default());
        });
    }
}

#[test]
fn the_mouse_supposes_marks_undoes_and_rules_out() {
    playing(classic(), |ui| {
        ui.click_on("suppose").click(13, 3, false).click_on("Voltorb (x)");
        ui.click(21, 3, false);
        assert_eq!(notes(ui).trial_marks(at("A3")).to_string(), "X");
        assert_eq!(marks(ui.click_on("undo"), "A3"), "");
        ui.click_on("end supposition").click_on("Rule it out");
        assert_eq!(marks(ui, "A2"), "123");
    });
}

#[test]
fn a_hint_says_when_it_contradicts_a_mark() {
    playing(classic(), |ui| {
        ui.keys("xg").shows("contradicts your marks on A1");
        ui.keys("tt").shows("contradicts your marks").keys("u3g").lacks("contradicts");
    });
}
