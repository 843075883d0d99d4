//! Runs the real program to test its teaching features: proofs that a card is safe, the review of a
//! round, lessons, and puzzles of a chosen difficulty.

use crate::BOARD;
use crate::support::proofs::win_by_proofs;
use crate::support::{VOLTORB, pipe};

const NO_GUESS: &str =
    "--no-guess --rules original --level 2 --board 13011-02001-10112-10111-32011 --lang en";

fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::allow_duplicates! { insta::assert_snapshot!(name, text); }
    });
}

fn grids(arguments: &str) -> Vec<String> {
    let dealt = pipe(VOLTORB, &format!("deal {arguments}"), "").stdout;
    dealt.lines().map(|line| line[..29].to_owned()).collect()
}

#[test]
fn every_step_of_every_proof_passes_a_plain_checker() {
    let dealt =
        (1..=8).flat_map(|it| grids(&format!("--no-guess --level {it} --count 6 --seed 1")));
    let flips = win_by_proofs(dealt.chain(grids("--difficulty hard --count 16 --seed 1")));
    assert!(flips.iter().filter(|it| it.has_supposition).count() >= 8);
    let lengths: Vec<usize> = flips.iter().filter(|it| it.is_useful).map(|it| it.length).collect();
    assert!(lengths.len() > 300 && lengths.iter().all(|&it| it <= 15), "{lengths:?}");
    assert!(lengths.iter().sum::<usize>() <= lengths.len() * 3, "{lengths:?}");
}

#[test]
fn a_stuck_player_gets_a_card_and_then_its_steps_whatever_their_marks_say() {
    let answer = |marks: &str| {
        let output = pipe(VOLTORB, NO_GUESS, format!("A5\nB5\nC5\n{marks}status\nhint\nwhy\n"));
        let from_hint = output.stdout.lines().skip_while(|it| !it.contains("is safe"));
        from_hint.take_while(|it| it.starts_with("[INFO]")).collect::<Vec<_>>().join("\n")
    };
    let unmarked = answer("");
    assert_snapshot("line_mode_why", &unmarked);

    let marked = answer("mark A2 X\nmark E1 X\nmark B2 X\n");
    let warning = "That contradicts your marks on A2.";
    assert_eq!(marked.matches(warning).count(), 2, "{marked}");
    let steps =
        marked.replace(&format!("\n[INFO] {warning}"), "").replace(&format!(" {warning}"), "");
    assert_eq!(steps, unmarked);
}

#[test]
fn the_review_tells_a_guess_from_a_proven_flip() {
    let output = pipe(VOLTORB, NO_GUESS, "A2\nA5\nB5\nC5\nE1\nB2\nE2\nreview\n").stdout;
    let review = output.lines().skip_while(|it| !it.starts_with("[INFO] Move 1"));
    assert_snapshot(
        "line_mode_review",
        &review.take_while(|it| it.starts_with("[INFO]")).collect::<Vec<_>>().join("\n"),
    );
}

#[test]
fn a_sweep_flips_the_lines_with_no_voltorb() {
    let output = pipe(VOLTORB, &format!("--board {BOARD} --lang en"), "sweep\n").stdout;
    assert!(
        output.contains("A |  3 |  ? |") && output.contains("D |  1 |  1 |  2 |  1 |  1 |"),
        "{output}"
    );
}

#[test]
fn the_seeds_of_puzzles_give_the_same_boards_for_ever() {
    let dealt = ["easy", "medium", "hard"]
        .map(|it| grids(&format!("--difficulty {it} --count 2 --seed 7")).join(" "));
    let pinned = [
        "01020-11111-11013-21113-11100 12101-11011-12113-10001-13011",
        "11001-31100-30010-01012-31303 01223-10110-11001-10031-01131",
        "21231-02020-03300-00011-21022 33103-20020-11110-03000-10121",
    ];
    assert_eq!(dealt, pinned);
    let clues = |arguments: &str| {
        let output = pipe(VOLTORB, arguments, "").stdout;
        output.lines().filter(|it| it.contains(" |  ? |")).map(str::to_owned).collect::<Vec<_>>()
    };
    let puzzle = clues("puzzle --difficulty hard --seed 7");
    assert!(puzzle.len() >= 5);
    assert_eq!(puzzle[..5], clues(&format!("--board {}", &dealt[2][..29]))[..5]);
}

#[test]
fn a_level_that_cannot_give_a_difficulty_is_refused_with_the_reason() {
    let ran = pipe(VOLTORB, "deal --difficulty hard --level 1 --lang en", "");
    assert_eq!((ran.code, ran.stdout.as_str()), (2, ""));
    assert!(ran.stderr.contains("Level 1 deals next to no"), "{}", ran.stderr);
}

#[test]
fn a_lesson_in_line_mode_takes_a_wrong_move_back_and_leads_to_the_next() {
    let moves = "B2\nE1\nA1\nA2\nA3\nA4\nA5\nE2\nE3\nE5\n";
    let output = pipe(VOLTORB, "learn --lang en", moves).stdout;
    for said in [
        "[ERROR] Nothing proves B2 safe",
        "[INFO] Right, E1 is safe too",
        "Well done!",
        "Lesson 2 of",
    ] {
        assert!(output.contains(said), "{said}: {output}");
    }
}

#[test]
fn counting_across_lines_is_one_step() {
    let position = "22201-21122-21210-10000-00200 ? B1 B2 B3 B4 B5\n";
    let answer = pipe(VOLTORB, "solve --clues-only --explain --json --lang en", position).stdout;
    let why = &serde_json::from_str::<serde_json::Value>(&answer).unwrap()["why"];
    assert_eq!(why["steps"], serde_json::json!([{"count": ["4", "5"], "leaves": {"A1": "123"}}]));
    assert!(why["text"][0].as_str().unwrap().contains("1 + 0 + 1 + 2 + 2 = 6"), "{why}");
}

#[test]
fn a_hint_skips_the_steps_that_right_marks_show() {
    let steps = |marks: &str| {
        let output = pipe(VOLTORB, NO_GUESS, format!("A5\nB5\nC5\n{marks}streak\nwhy\n")).stdout;
        let after_streak = output.lines().skip_while(|it| !it.contains("Streak")).skip(1);
        after_streak.take_while(|it| it.starts_with("[INFO]")).count()
    };
    assert!(steps("automark\n") < steps(""));
}

#[test]
fn an_earlier_daily_is_that_days_game_and_a_later_one_is_refused() {
    let game = |arguments| pipe(VOLTORB, arguments, "A1\n").stdout;
    assert_eq!(game("--daily 2025-03-04"), game("--seed 20250304"));
    for date in ["9999-01-01", "2025-02-30", "tomorrow"] {
        let ran = pipe(VOLTORB, &format!("--daily {date} --lang en"), "");
        assert!(ran.code == 2 && ran.stderr.contains("must be a date"), "{}", ran.stderr);
    }
}

#[test]
fn lessons_keep_their_numbers_though_the_one_about_8_flips_is_last() {
    let title = |lesson| pipe(VOLTORB, &format!("learn {lesson} --lang en"), "").stdout;
    assert!(title("10").contains("Why 8 flips") && title("11").contains("Counting across"));
    assert!(title("eight") == title("10"));
}
