//! Tests that run the built program on pictures of the game, and check what it reads from them.

#[path = "../support/drawing.rs"]
pub(crate) mod drawing;

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use self::drawing::{Drawing, Front};
use crate::BOARD;
use crate::support::{Home, VOLTORB, pipe};

/// The clues of [`BOARD`].
const CLUES: &str = "5/2 7/1 3/2 6/0 4/1 7/0 4/1 6/1 3/2 5/2";

/// Saves a picture of `scene` in `home`.
pub(crate) fn saved(home: &Home, name: &str, scene: &Drawing) -> PathBuf {
    home.write(name, "");
    scene.draw().save(home.path(name)).unwrap();
    home.path(name)
}

struct Answer {
    code: i32,
    text: String,
}

fn solve(home: &Home, flags: &str, picture: &Path) -> Answer {
    let output = home.command(VOLTORB, &format!("solve {flags}")).arg(picture).output().unwrap();
    Answer { code: output.status.code().unwrap(), text: String::from_utf8(output.stdout).unwrap() }
}

fn json_for(arguments: &str, input: &str) -> Vec<Value> {
    let ran = pipe(VOLTORB, &format!("solve --json {arguments}"), input);
    ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_picture_gets_the_same_answer_as_its_position() {
    let home = Home::new();
    let picture = saved(&home, "shot.png", &Drawing::new(BOARD, "D3 A1"));
    let answer = solve(&home, "--json --level 1", &picture);
    let answer: Value = serde_json::from_str(&answer.text).unwrap();
    assert_eq!(answer["position"], format!("{CLUES} 1 A1=3 D3=2"));
    assert_eq!([answer], json_for("", &format!("{BOARD} 1 A1 D3"))[..]);
}

#[test]
fn people_are_shown_the_position_that_was_read() {
    let home = Home::new();
    let answer = solve(&home, "--lang en", &saved(&home, "shot.jpg", &Drawing::new(BOARD, "A1")));
    let typed = pipe(VOLTORB, "solve --lang en", format!("{BOARD} ? A1")).stdout;
    assert_eq!(answer.code, 0);
    assert!(typed.starts_with(&format!("Position: {CLUES} ? A1=3\n")), "{typed}");
    assert_eq!(answer.text, typed);
}

#[test]
fn a_picture_with_no_position_gets_one_error_that_says_why() {
    let home = Home::new();
    let lost = saved(&home, "lost.png", &Drawing::new(BOARD, "A3"));
    let covered =
        saved(&home, "box.bmp", &Drawing { front: Front::LargeBox, ..Drawing::new(BOARD, "") });
    home.write("cut.png", &std::fs::read(&lost).unwrap()[..300]);
    home.write("empty.png", "");
    let cases = [
        ("--lang en", lost.clone(), "[ERROR] The round in the picture is over."),
        ("--lang ko", lost, "[ERROR] 그림 속 라운드는 이미 끝났습니다."),
        ("--lang en", covered, "[ERROR] The clue of row E is covered or cut off."),
        ("--json", home.path("cut.png"), r#"{"error":"The picture is damaged or incomplete."}"#),
        (
            "",
            home.path("empty.png"),
            "[ERROR] The file is empty: check the command that writes it.",
        ),
    ];
    for (flags, picture, error) in cases {
        let answer = solve(&home, flags, &picture);
        assert_eq!(answer.text.trim_end(), error);
        assert_eq!(answer.code, 1);
    }
}

#[test]
fn the_level_flag_is_for_positions_that_name_none() {
    let answers = json_for("--level 2", &format!("{CLUES}\n{CLUES} ?\n{CLUES} 1 b4=x a1=3\n"));
    for unnamed in &answers[..2] {
        assert!(unnamed["error"].as_str().unwrap().contains("Level 2 deals no such board"));
    }
    assert_eq!(answers[2]["position"], format!("{CLUES} 1 A1=3 B4=X"));
    assert_eq!(pipe(VOLTORB, "solve --level 9", "").code, 2);
    assert_eq!(pipe(VOLTORB, "solve --level 7 --rules classic", "").code, 2);
}

#[test]
fn json_lists_the_levels_that_can_deal_a_position() {
    let dealt = pipe(VOLTORB, "deal --level 5 --count 4 --seed 1", "").stdout;
    for grid in dealt.lines().map(|line| &line[..BOARD.len()]) {
        let on_each_level: Vec<String> = (1..=8).map(|level| format!("{grid} {level}")).collect();
        let answers = json_for("--time-limit 0", &on_each_level.join("\n"));
        let solvable = (1..=8).filter(|level| answers[level - 1].get("error").is_none());
        assert_eq!(answers[4]["levels"], json!(solvable.collect::<Vec<_>>()), "{grid}");
    }
    let undealt = json_for("--clues-only", "21111-11111-11111-11111-11110");
    assert_eq!(undealt[0]["levels"], json!([]));
}

#[test]
fn the_level_and_the_total_come_from_the_upper_screen() {
    let home = Home::new();
    home.write("both.png", "");
    for (shown, used) in [(1, "1"), (2, "?")] {
        Drawing::new(BOARD, "").draw_with(12_595, shown).save(home.path("both.png")).unwrap();
        let answer: Value =
            serde_json::from_str(&solve(&home, "--json", &home.path("both.png")).text).unwrap();
        assert_eq!(answer["position"], format!("{CLUES} {used}"));
    }
    let said = home
        .pipe(VOLTORB, &format!("assist --lang en {}", home.path("both.png").display()), "")
        .stdout;
    assert!(
        said.contains("Total coins 12595, level 1,") && said.ends_with("[INFO] Flip A1.\n"),
        "{said}"
    );
}
