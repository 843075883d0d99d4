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

/// Returns what is still missing from the row or column `label`, as `[sum, cards]`. For example,
/// `[6, 3]` means that three more number cards must add up to 6. A card marked with a single number
/// counts as flipped.
fn lack(ui: &Harness<Stack>, label: char) -> [i32; 2] {
    let lack = notes(ui).lack(&ui.screen().controller().puzzle(), Line::from_label(label).unwrap());
    [lack.unwrap().sum, lack.unwrap().cards].map(i32::from)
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
        ui.keys("z");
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
        ui.click(0, 0).click_on("suppose").click(13, 3).click_on("Voltorb (x)");
        ui.click(21, 3);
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

#[test]
fn declining_a_new_game_keeps_the_supposition() {
    playing(classic(), |ui| {
        let supposing = notes(ui.keys("1lsxj1"));
        assert_eq!(notes(ui.keys("⎋↓⏎⏎").shows("Keep playing").keys("n")), supposing);
    });
}

#[test]
fn declining_a_new_game_keeps_the_odds_the_cursor_and_the_undo_history() {
    playing(classic(), |ui| {
        ui.keys("o1jl⎋↓⏎⏎").shows("Keep playing").keys("n").shows("Back to your game").shows("%");
        ui.keys("x").shows("B2 as Voltorb").keys("zz");
        assert_eq!([marks(ui, "A1"), marks(ui, "B2")], ["", ""]);
    });
}

#[test]
fn leaving_the_question_at_the_end_of_a_supposition_goes_back_to_it() {
    playing(classic(), |ui| {
        let supposing = notes(ui.keys("lsxj1"));
        assert_eq!(notes(ui.keys("s⎋")), supposing);
        ui.keys("sn").shows("Already tried: A2=X").keys(":a1⏎").lacks("Already tried");
    });
}

#[test]
fn auto_marks_follow_the_figures_beside_the_clues() {
    playing(classic(), |ui| {
        // Row A's clue says that three cards add up to 5 and the other two are Voltorbs. The player
        // supposes that A1 is a 3 (`s3`), then marks A2 and A4 as 1s, which makes 5. So the
        // auto-mark key `a` must mark the other two cards, A3 and A5, as Voltorbs.
        ui.keys("s3l1ll1a");
        assert_eq!([marks(ui, "A3"), marks(ui, "A5")], ["X", "X"]);
        assert_eq!(notes(ui).real_marks(at("A3")).to_string(), "");
        let row_a = Line::from_label('A').unwrap();
        assert_eq!(notes(ui).voltorbs_to_find(&ui.screen().controller().puzzle(), row_a), 0);
        ui.shows("Voltorbs to find");
    });
}

#[test]
fn one_key_marks_a_card_as_safe_and_keeps_its_other_marks() {
    playing(classic(), |ui| {
        ui.keys("nl1xn");
        assert_eq!([marks(ui, "A1"), marks(ui, "A2")], ["123", "1"]);
    });
}

#[test]
fn counting_adds_up_what_the_crossing_lines_can_put_in_two_lines() {
    playing(practice(Rules::Classic, 1, "22201-21122-21210-10000-00200"), |ui| {
        ui.keys("#4 5⏎").shows("columns 4 and 5 come to 6").shows("1 + 0 + 1 + 2 + 2 = 6");
        ui.keys("x#54⏎").shows("0 + 0 + 1 + 2 + 2 = 5");
        ui.keys("#d,e⏎").shows("rows D and E come to 8");
        ui.keys("#1 2 3⏎").shows("columns 1, 2 and 3 come to");
        for lines in ["4", "44", "a4", "6 7", ""] {
            ui.keys(&format!("#{lines}⏎")).shows("[ERROR]").keys(":check⏎");
        }
    });
}

#[test]
fn auto_marks_never_bring_back_a_face_that_the_player_ruled_out() {
    playing(classic(), |ui| assert_eq!(marks(ui.keys("jjllna"), "C3"), "1"));
}

#[test]
fn a_line_that_was_broken_before_is_not_blamed_on_the_supposition() {
    playing(classic(), |ui| _ = ui.keys("xks1s").shows("No line broke"));
}
