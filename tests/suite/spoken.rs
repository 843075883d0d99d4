//! Tests of `--spoken`, the output for screen readers, and of the typed commands that describe the
//! game in words.

use crate::support::{BRIDGE, VOLTORB, pipe};

const BOARD: &str = "31010-11203-10110-11211-11101";

#[track_caller]
fn spoken(program: &str, arguments: &str, input: &str) -> String {
    let said = ["ko", "en"].map(|language| {
        pipe(program, &format!("{arguments} --spoken --lang {language}"), input.replace(',', "\n"))
            .stdout
    });
    for text in &said {
        let words = text.replace("[INFO]", "").replace("[ERROR]", "");
        assert!(!words.contains(['|', '[', '+', '■', '·']) && !words.contains("--+"), "{text}");
    }
    said[1].clone()
}

#[track_caller]
fn assert_says(said: &str, sentences: &[&str]) {
    for sentence in sentences {
        assert!(said.contains(sentence), "{sentence} in\n{said}");
    }
}

#[test]
fn a_round_is_told_in_sentences_alone() {
    let input = "A1,mark B4 1X,row b,column 1,status,odds,why,streak,sweep,B3,B5,review,records";
    assert_says(
        &spoken(VOLTORB, &format!("--rules original --board {BOARD}"), input),
        &[
            "Row A: sum 5, 2 Voltorbs. Row B: sum 7, 1 Voltorb.",
            "[INFO] A1 is a 3. Current coins: 3.\n[INFO] Marked B4",
            "B3 hidden, B4 marked 1 or Voltorb, B5 hidden.",
            "Column 1: sum 7, 0 Voltorbs. A1 is 3, B1 hidden",
            "a sum of 4 in 4 cards",
            "Round 1, level 1, total coins 0, current coins 3.",
            "Safe: ",
            "Streak: 0 of 5 rounds. Flips this round: 1 of the 8 needed.",
            "D3 is 2",
            "Round 1 won",
            "Move 1: A1 was proven safe",
            "No records yet",
        ],
    );
}

#[test]
fn lessons_and_puzzles_have_no_grid() {
    assert_says(&spoken(VOLTORB, "learn", "row A,status,why"), &["Lesson 1 of", "A1 hidden"]);
    assert_says(
        &spoken(VOLTORB, "puzzle --seed 7", "odds,status,sweep"),
        &["Not yet known: ", "hints 1"],
    );
}

#[test]
fn a_bridge_is_told_in_sentences_alone() {
    assert_says(
        &spoken(BRIDGE, "--bridge UDD", "U,U,R,U,D,D"),
        &[
            "has 3 steps",
            "Step 1 of 3: the upper pane holds",
            "Step 2 of 3: the upper pane broke",
            "Attempt 2",
            "Outcome: success",
        ],
    );
}

#[test]
fn new_starts_over_at_once_in_a_game_that_is_not_saved() {
    let said =
        pipe(VOLTORB, &format!("--lang en --board {BOARD}"), "A1\nB3\nB5\nD3\nnew\nexit").stdout;
    assert!(
        said.contains("Total coins: 36")
            && said.ends_with("Total coins: 0\n")
            && !said.contains("[ERROR]"),
        "{said}"
    );
}

#[cfg(unix)]
#[test]
fn new_asks_before_it_ends_a_saved_game() {
    let home = crate::support::Home::new();
    let mut game = home.start(VOLTORB, "--spoken");
    game.send("hint\nnew\n").wait_for("End it and start").send("y\nrecords\n").wait_for("Games: 1");
}

#[cfg(unix)]
#[test]
fn the_setting_replaces_the_full_screen_but_leaves_scripts_alone() {
    let home = crate::support::Home::new();
    home.write("config.toml", "spoken = true");
    assert!(home.start(VOLTORB, "").wait_for("Row A: sum").has_plain_screen());
    assert!(home.pipe(VOLTORB, "", "").stdout.contains("+----+"));
}
