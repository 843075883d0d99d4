//! The full screen, line mode and spoken mode must leave a game in the same state.

use super::*;
use crate::cli::{Connection, LineStyle};
use crate::cli::{Console, LineInput};
use crate::seed::Stream;
use crate::voltorb::analysis::Difficulty;
use crate::voltorb::control::{Activity, LessonController};
use crate::voltorb::domain::{BoardKind, Card};
use crate::voltorb::plain::LinePlay;
use crate::voltorb::plain::converse;
use crate::voltorb::session::{Ask, Lesson};
use crate::voltorb::tui::screens::lesson::LessonScreen;
use strum::VariantArray;

fn random_line(random: &mut Stream, game: &Game) -> String {
    let card = Position::wrapping(random.below(5), random.below(5));
    let is_safe = game.round().board().card(card) != Card::Voltorb;
    let face = Card::ALL[random.below(4)];
    let others = [
        "undo",
        "redo",
        "drop",
        "rule out",
        "automark",
        "unmark all",
        "sweep",
        "cashout",
        "hint",
        "check",
        "status",
        "pause",
        "nonsense",
    ];
    match random.below(12) {
        0 => format!("flip {card}"),
        1..=4 if is_safe => card.to_string(),
        1..=6 => format!("mark {card} {face}"),
        7 => format!("suppose {card}={face}"),
        _ => others[random.below(others.len())].to_owned(),
    }
}

/// Types `lines` in line mode, and returns everything that it printed.
fn in_lines(activity: &mut impl Activity, style: LineStyle, lines: &[String]) -> String {
    let mut output = Vec::new();
    let mut console = Console::new(&mut output, English).with_style(style);
    let mut mode = LinePlay::new(activity, Connection::Terminal, &|_| String::new());
    converse(&mut mode, &mut LineInput::of_text(lines.join("\n")), &mut console).unwrap();
    String::from_utf8(output).unwrap().trim_end().to_owned()
}

fn assert_same(expected: &GameController, actual: &GameController, lines: &[String]) {
    assert_eq!((actual.play(), actual.notes()), (expected.play(), expected.notes()), "{lines:?}");
}

#[test]
fn the_same_random_commands_leave_a_game_the_same_in_every_mode() {
    for (seed, rules) in (0..6).zip(Rules::VARIANTS.iter().copied().cycle()) {
        let fresh = || {
            let play = Play::new(Seed::chosen(seed), rules, BoardKind::from_no_guess(seed >= 4));
            GameController::new(Session::open(Store::Off, play), GoalKind::Win)
        };
        let mut random = Stream::new(seed, &[]);
        let mut lines = Vec::new();
        let mut shown = on_screen(fresh(), |ui| {
            while lines.len() < 120 && !ui.screen().game().is_over() {
                if ui.screen().game().round().outcome().is_some() {
                    ui.keys("⏎");
                }
                lines.push(random_line(&mut random, ui.screen().game()));
                ui.wait(1000).rush(&format!(":{}⏎", lines[lines.len() - 1])).settle();
                // A sweep that stops asks a question on the full screen alone.
                if ui.has_dialog() && !ui.screen().game().is_over() {
                    ui.keys("⎋");
                }
            }
            if ui.screen().game().round().outcome().is_some() && !ui.screen().game().is_over() {
                ui.keys("⏎");
            }
        });
        assert!(shown.play().game.round_number() > 1, "{lines:?}");
        // Line mode drops the rounds of a game that isn't saved.
        shown.forget_unsaved_rounds();
        for style in [LineStyle::Blocks, LineStyle::Spoken] {
            let mut typed = fresh();
            in_lines(&mut typed, style, &lines);
            assert_same(&shown, &typed, &lines);
        }
    }
}

#[test]
fn the_same_random_commands_leave_a_lesson_the_same_in_every_mode() {
    for index in 0..Lesson::all().len() - 1 {
        let fresh = || LessonController::new(Store::Off, Some(index)).unwrap();
        let mut random = Stream::new(index as u64, &[]);
        let (analyst, replies) = analyst();
        let mut screen = LessonScreen::new(fresh(), analyst);
        let mut ui = Harness::with_events(&mut screen, English, replies);
        let mut lines = Vec::new();
        loop {
            while matches!(ui.screen().controller().ask(), None | Some(Ask::Read)) {
                ui.keys("⏎");
            }
            if lines.len() == 40 {
                break;
            }
            lines.push(random_line(&mut random, &ui.screen().controller().game().play().game));
            ui.wait(1000).rush(&format!(":{}⏎", lines[lines.len() - 1])).settle();
        }
        let shown = ui.screen().controller();
        for style in [LineStyle::Blocks, LineStyle::Spoken] {
            let mut typed = fresh();
            in_lines(&mut typed, style, &lines);
            assert_eq!((typed.index(), typed.tasks_done()), (shown.index(), shown.tasks_done()));
            assert_same(shown.game(), typed.game(), &lines);
        }
    }
}

fn typing(play: Play, store: Store, lines: &str) -> String {
    let mut controller = GameController::new(Session::open(store, play), GoalKind::Win);
    let lines: Vec<String> = lines.split(',').map(str::to_owned).collect();
    in_lines(&mut controller, LineStyle::Spoken, &lines)
}

#[test]
fn every_mode_warns_once_that_a_hint_makes_the_game_assisted() {
    let folder = tempfile::tempdir().unwrap();
    let store = |name| Store::At(folder.path().join(name));
    let play = || Play::new(Seed::recorded(1), Rules::Classic, BoardKind::NoGuess);
    assert_eq!(typing(play(), store("lines"), "hint,odds").matches("as assisted").count(), 1);
    in_session(Session::open(store("screen"), play()), |ui| {
        ui.keys("t").shows("assisted.").keys("yo").lacks("assisted.");
    });
}

#[test]
fn a_new_game_has_no_round_to_review() {
    let said = typing(practice(Rules::Classic, 1, BOARD), Store::Off, "A1,A3,new,review");
    assert!(said.ends_with("until a round with a flip has ended."), "{said}");
}

#[test]
fn again_repeats_the_last_answer_and_changes_nothing() {
    let said = typing(practice(Rules::Classic, 1, BOARD), Store::Off, "A1,again,,again");
    assert_eq!(said.matches("A1 is a 3.").count(), 3, "{said}");
}

#[test]
fn a_supposition_is_spoken_from_start_to_end() {
    let lines = "suppose b2 = x,mark a2 x,status,lines,drop,rule out,row b";
    let said = typing(practice(Rules::Classic, 1, BOARD), Store::Off, lines);
    for sentence in [
        "[INFO] Broken line: column 2 has just 1 Voltorb, and yet A2 and B2 are Voltorbs.",
        "On trial: A2 is Voltorb, B2 is Voltorb.",
        "Row A needs 5 in 3.",
        "B2 marked 1 or 2 or 3",
        "it needs a sum of 7 in 4 number cards.",
    ] {
        assert!(said.contains(sentence), "{sentence} in\n{said}");
    }
}

#[test]
fn line_mode_offers_practice_before_it_shows_a_failed_puzzle() {
    let play = Play::puzzle(Seed::chosen(7), Difficulty::Easy).unwrap();
    let voltorb = play.game.round().board().places_of(Card::Voltorb).first().unwrap();
    let asked = typing(play.clone(), Store::Off, &voltorb.to_string());
    assert!(
        asked.contains("you could have proven") && asked.contains("(yes: Y, no: N)"),
        "{asked}"
    );
    assert!(typing(play.clone(), Store::Off, &format!("{voltorb},y")).contains("marked Voltorb"));
    assert!(typing(play, Store::Off, &format!("{voltorb},n")).ends_with("guesses 1"));
}
