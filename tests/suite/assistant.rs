//! Tests of the `assist` command with line-by-line input, including how it saves and resumes its
//! state.

use crate::support::{Home, VOLTORB, pipe};

/// The clues of 31010-11203-10110-11211-11101.
const CLUES: &str = "5/2 7/1 3/2 6/0 4/1 7/0 4/1 6/1 3/2 5/2";

/// Runs the assistant on `lines`. Returns its `[INFO]` and `[ERROR]` lines, and its exit code.
fn assist(flags: &str, lines: &[&str]) -> (Vec<String>, i32) {
    let ran = pipe(VOLTORB, &format!("assist --lang en {flags}"), lines.join("\n"));
    (ran.stdout.lines().filter(|it| it.starts_with('[')).map(String::from).collect(), ran.code)
}

#[test]
fn position_lines_are_answered_as_solve_answers_them() {
    // The second position gives `?` as its level, and its board can occur on both level 5 and level
    // 6. The two commands must agree even when the level can't be worked out.
    let input = format!(
        "{CLUES} 1 A1=3\n# a note\n32020-12030-10021-20111-21000 ? A1 A2 B2\n7/1 6/0\nlevel 1 {CLUES}\n"
    );
    let pages = |command| {
        let ran = pipe(VOLTORB, command, &input);
        let is_page = |line: &&str| !line.starts_with(['[', 'P']) && !line.is_empty();
        assert_eq!(ran.code, 1, "{command}");
        ran.stdout.lines().filter(is_page).collect::<Vec<_>>().join("\n")
    };
    assert_eq!(pages("assist --goal win"), pages("solve"));
}

#[test]
fn a_visit_adds_up_its_rounds_and_follows_the_levels() {
    let lines = [
        CLUES,
        "A1=3",
        "d3 = 2, b3=2",
        "B5=3",
        "undo",
        "cashout",
        "level 1",
        CLUES,
        "lost A3",
        "left",
    ];
    let (said, code) = assist("--level 1 --coins 100 --target abra", &lines);
    let expected = [
        "The round is won: 36 coins",
        "Total coins 136, level 2, streak 0. Target: 200 (Abra). About 2 rounds left",
        "Undone.",
        "Total coins 100",
        "Cashed out for 12 coins",
        "Total coins 112, level 1",
        "the round is lost",
        "Total coins 112, level 1",
    ];
    let mut rest = said.iter();
    for text in expected {
        assert!(rest.any(|line| line.contains(text)), "{text} in {said:#?}");
    }
    assert_eq!(code, 0);
}

#[test]
fn leaving_the_table_keeps_only_the_coins() {
    let (said, _) = assist("--level 6 --streak 3 --coins 900", &["status", "left"]);
    assert!(
        said[0].contains("coins 900, level 6, streak 3")
            && said[2].contains("coins 900, level 1, streak 0"),
        "{said:#?}"
    );
}

#[test]
fn a_voltorb_that_is_worked_out_loses_nothing_and_a_target_within_reach_says_cash_out() {
    let (said, _) = assist("--level 1 --target 3", &[CLUES, "A3=X", "A1=3", "cashout"]);
    assert!(
        said.iter().any(|line| line.contains("Cash out: that reaches your target")),
        "{said:#?}"
    );
    assert!(said.last().unwrap().contains("Target reached"));
}

#[test]
fn a_bad_command_names_its_cause_and_changes_nothing() {
    let causes = [
        ("A1=3", "clues first"),
        (CLUES, ""),
        ("A1=X", "contradicts the clue 7/0"),
        ("A1=3", ""),
        ("B2", "B3=2"),
        ("coins 1,23", "whole number"),
        ("target tm", "nor one prize"),
        ("level 9", "from 0 to 8"),
        ("goal luck", "not a goal"),
        ("lost F1", "A1 to E5"),
    ];
    let lines: Vec<&str> = causes.iter().map(|it| it.0).chain(["status"]).collect();
    let (said, code) = assist("--level 1", &lines);
    let errors: Vec<&String> = said.iter().filter(|it| it.starts_with("[ERROR]")).collect();
    let expected: Vec<&str> = causes.iter().map(|it| it.1).filter(|it| !it.is_empty()).collect();
    assert_eq!((errors.len(), code), (expected.len(), 1), "{said:#?}");
    assert!(errors.iter().zip(expected).all(|(error, cause)| error.contains(cause)), "{errors:#?}");
    assert!(said.iter().any(|it| {
        it.contains("Total coins 0, level 1, streak 0. Playing for coins. Current coins: 3")
    }));
}

#[test]
fn the_same_clues_twice_keep_the_level_and_the_target() {
    let clues = "61 70 32 71 23 50 61 61 23 62";
    let (said, _) = assist("--level 2 --target dratini", &[clues, clues, "status"]);
    assert!(said.iter().any(|line| line.contains("level 2, streak 0")), "{said:#?}");
    assert!(!said.iter().any(|line| line.contains("unknown")), "{said:#?}");
}

#[test]
fn a_bare_face_goes_to_the_advised_card_and_again_repeats_the_answer() {
    let (said, code) = assist("", &[CLUES, "3", "d3 2", "again", "again", "status"]);
    assert!(said[0].contains("This is level 1"), "{said:#?}");
    assert_eq!(said.iter().filter(|line| line.contains("B3 is safe")).count(), 4, "{said:#?}");
    assert!(said.iter().any(|line| line.contains("Current coins: 6")) && code == 0, "{said:#?}");
}

#[test]
fn a_fan_games_board_names_the_way_on() {
    let clues = "3/2 7/1 5/1 4/1 6/1 3/2 4/1 4/2 4/1 10/0";
    let (said, _) = assist("", &[clues, "clues-only"]);
    assert!(said[0].starts_with("[ERROR]") && said[0].contains("--clues-only"), "{said:#?}");
    assert!(said.iter().any(|line| line.contains("is safe")), "{said:#?}");
    assert_eq!(assist("--clues-only", &[clues, "cashout", clues]).1, 0);
}

#[test]
fn reaching_the_target_names_the_prize_and_its_city() {
    let (said, _) = assist("--coins 1999 --target tm58", &[CLUES, "A1=3", "cashout"]);
    let cheer = "TM58 Endure is yours. Collect it at the Game Corner in Celadon City.";
    assert!(said.iter().any(|line| line.contains(cheer)), "{said:#?}");
}

#[test]
fn a_gamble_that_is_not_the_safest_says_what_it_gains() {
    let position = "03010-12131-02102-10202-10001 4 B2 B3 B4 B1 B5 C5";
    let (said, _) = assist("--goal coins", &[position]);
    assert!(
        matches!(&said[..], [.., gain, last] if gain.contains("D5 is safer, at 20.5%, but C3 gains ") && last == "[INFO] Flip C3."),
        "{said:#?}"
    );
}

#[test]
fn spoken_mode_tells_the_board_in_sentences() {
    let input = format!("{CLUES} 1\nA1=3\nA3=X\nstatus\nodds\nrow A");
    let said = pipe(VOLTORB, "assist --lang en --spoken", input).stdout;
    assert!(said.lines().all(|line| line.starts_with("[INFO] ") && !line.contains('|')), "{said}");
    for text in ["A1 is safe", "Flipped: A1 is 3.", "A3 marked Voltorb"] {
        assert!(said.contains(text), "no {text} in\n{said}");
    }
}

#[test]
fn a_round_that_ended_unseen_is_asked_about_and_paid_with_the_answer() {
    let level_2 = "61 70 32 71 23 50 61 61 23 62";
    let (said, code) = assist("", &[level_2, "B2=2", CLUES, "ended cashout", "3", "status"]);
    assert!(said.iter().any(|line| line.contains("end? ended cashout (+2), ended lost")));
    let status = said.iter().rfind(|line| line.contains("Total coins 2,"));
    assert!(status.is_some_and(|line| line.contains("Current coins: 3")) && code == 0, "{said:#?}");
}

#[test]
fn a_cards_name_and_x_lose_the_round_and_status_tells_of_the_clues_alone() {
    let (said, _) = assist("--clues-only", &[CLUES, "A3 x", "status"]);
    assert!(said.iter().any(|line| line.contains("the round is lost")), "{said:#?}");
    assert!(said.last().unwrap().contains("from the clues alone"), "{said:#?}");
}

#[test]
fn piped_input_saves_nothing() {
    let home = Home::new();
    home.pipe(VOLTORB, "assist --coins 5", CLUES);
    assert!(!home.path("").exists());
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_visit_and_either_mode_resumes_it_with_its_undo() {
    let home = Home::new();
    let mut first = home.start(VOLTORB, "assist --level 1 --target 2100 --goal win");
    first.wait_for("0 / 2100").send("527132604170416132\r").wait_for("A1 is safe");
    first.send("3").wait_for("D3 is safe").send("\x03");
    assert_eq!(first.finish(), 0);

    let mut second = home.start(VOLTORB, "assist --plain");
    second.wait_for("Playing for the win").wait_for("D3 is safe");
    second.send("undo\n").wait_for("A1 is safe").send("\x04").finish();
    let mut again = home.start(VOLTORB, "assist --plain");
    assert_eq!(again.wait_for("A1 is safe").send("\x04").finish(), 0);

    let mut third = home.start(VOLTORB, "assist --new");
    assert!(!third.wait_for("Type the clues").text().contains("Resumed"));
    third.send("527").wait_for("Voltorbs of row B").send("\x03").finish();
    home.start(VOLTORB, "assist --streak 1")
        .wait_for("Voltorbs of row B")
        .send("uu")
        .wait_for("0 / 2100");
}

#[cfg(unix)]
#[test]
fn a_visit_from_a_second_window_resumes() {
    let home = Home::new();
    let mut first = home.start(VOLTORB, "assist --coins 111");
    first.wait_for("111");
    let mut second = home.start(VOLTORB, "assist --coins 222");
    second.wait_for("222");
    first.send("q").finish();
    second.send("q").finish();
    home.start(VOLTORB, "assist --plain").wait_for("Total coins 222");
}
