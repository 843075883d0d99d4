//! Pictures given to `assist`: as an argument, as a typed or dropped path, and by watching a file.

use crate::BOARD;
use crate::pictures::drawing::Drawing;
use crate::pictures::saved;
use crate::support::{Home, VOLTORB};

#[test]
fn a_picture_starts_the_round_and_a_later_one_adds_its_cards() {
    let home = Home::new();
    let first = saved(&home, "first.png", &Drawing::new(BOARD, ""));
    let second = saved(&home, "two words.png", &Drawing::new(BOARD, "A1 D3"));
    let input = format!("'{0}'\n'{0}'\nundo\nmissing.png\n", second.display());
    let ran = home.pipe(VOLTORB, &format!("assist --lang en {}", first.display()), input);
    let expected = [
        "A1 is safe",
        "Flipped: A1=3, D3=2.",
        "B3 is safe",
        "nothing new",
        "Undone.",
        "A1 is safe",
        "[ERROR] Line 4: There is no file",
    ];
    let mut lines = ran.stdout.lines();
    for text in expected {
        assert!(lines.any(|line| line.contains(text)), "no {text} in\n{}", ran.stdout);
    }
}

#[test]
fn a_picture_that_cannot_be_read_is_a_failure_that_names_its_cause() {
    let home = Home::new();
    let lost = saved(&home, "lost.png", &Drawing::new(BOARD, "A3"));
    let ran = home.pipe(VOLTORB, &format!("assist --lang en {}", lost.display()), "");
    assert_eq!(ran.code, 1);
    assert!(ran.stderr.contains("over"), "{}", ran.stderr);
}

#[cfg(unix)]
#[test]
fn a_file_that_is_dropped_on_the_full_screen_is_read() {
    let home = Home::new();
    let picture = saved(&home, "shot.png", &Drawing::new(BOARD, "A1"));
    let mut screen = home.start(VOLTORB, "assist");
    screen.wait_for("Type the clues");
    screen.send(&format!("\x1b[200~file://{}\x1b[201~", picture.display())).wait_for("Flip D3");
}

#[cfg(unix)]
#[test]
fn every_mode_follows_a_watched_file_with_no_key_pressed() {
    for mode in ["", "--plain", "--spoken"] {
        let home = Home::new();
        let file = saved(&home, "game.png", &Drawing::new(BOARD, ""));
        let mut assistant =
            home.start(VOLTORB, &format!("assist {mode} --watch {}", file.display()));
        assistant.wait_for("A1 is safe").wait_for("game.png");
        saved(&home, "game.png", &Drawing::new(BOARD, "A1"));
        assistant.wait_for("D3 is safe");
        saved(&home, "game.png", &Drawing::new(BOARD, "A1 D3 B3 B5"));
        assistant.wait_for("The round is won: 36 coins");
    }
}
