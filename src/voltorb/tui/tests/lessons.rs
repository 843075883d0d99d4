use std::collections::HashSet;

use super::*;
use crate::i18n::Language::{self, Korean};
use crate::i18n::Say;
use crate::i18n::{Message, say};
use crate::voltorb::analysis::{Difficulty, Hint, Prover, Reason};
use crate::voltorb::control::{
    Activity, AdviceSource, EarlyWin, LessonController, MarkCommand, PlayCommand, Question, Reply,
};
use crate::voltorb::domain::{Card, Marks};
use crate::voltorb::session::{Ask, Lesson, Stats};
use crate::voltorb::tui::screens::lesson::LessonScreen;

fn lesson(name: &str) -> LessonController {
    LessonController::new(Store::Off, Lesson::index_of(name)).unwrap()
}

fn learning(
    store: &Store,
    index: Option<usize>,
    language: Language,
    test: impl FnOnce(&mut Harness<Stack>),
) {
    let (analyst, replies) = analyst();
    let controller = LessonController::new(store.clone(), index).unwrap();
    let screen = Layer::Lesson(LessonScreen::new(controller, analyst.clone()).into());
    let mut stack = Stack::new(screen, store.clone(), GoalKind::Win, analyst);
    test(&mut Harness::with_events(&mut stack, language, replies));
}

fn hint(lesson: &mut LessonController) -> Hint {
    match lesson.handle(PlayCommand::Ask(Question::Why)).pop() {
        Some(Reply::Advice(_, AdviceSource::Found(analysis))) => analysis.hint.unwrap(),
        other => panic!("{other:?}"),
    }
}

/// Returns the command that a student would give next. It does what the task's text says, or
/// follows the hint if the text names no move.
fn next_command(lesson: &mut LessonController) -> PlayCommand {
    let task = lesson.task().unwrap();
    let notes = *lesson.game().notes();
    match task.ask {
        Ask::Read => PlayCommand::GoOn,
        Ask::Mark => {
            let card = task.cards().iter().find(|&it| notes.marks(it) != task.marks()).unwrap();
            MarkCommand::Set(card, task.marks()).into()
        }
        Ask::Suppose => MarkCommand::Suppose(task.supposition().unwrap()).into(),
        Ask::RuleOut => MarkCommand::RuleOut.into(),
        Ask::Flip | Ask::Gamble | Ask::SevenFlips | Ask::Finish => {
            PlayCommand::Flip(hint(lesson).position())
        }
    }
}

/// Plays the lesson until it reaches a task of the kind `ask`. If `ask` is `None`, plays the whole
/// lesson. Returns the commands that were given.
fn play_until(lesson: &mut LessonController, ask: Option<Ask>) -> Vec<PlayCommand> {
    let mut commands = Vec::new();
    while lesson.ask() != ask {
        assert!(commands.len() < 40, "{} never ends", lesson.current().name);
        commands.push(next_command(lesson));
        lesson.handle(commands[commands.len() - 1]);
    }
    commands
}

fn objection(lesson: &mut LessonController, command: PlayCommand) -> String {
    match &lesson.handle(command)[..] {
        [Reply::Message(message)] => message.say(English),
        _ => String::new(),
    }
}

/// Returns the keys that carry out `command`, and updates `cursor` to the cursor's position after
/// those keys.
fn keys_for(command: PlayCommand) -> String {
    let (card, keys) = match command {
        PlayCommand::Flip(card) => (card, "⏎".to_owned()),
        PlayCommand::Marks(MarkCommand::Set(card, marks)) => (card, marks.to_string()),
        PlayCommand::Marks(MarkCommand::Suppose(it)) => (it.at, format!("s{}", it.face)),
        PlayCommand::Marks(MarkCommand::RuleOut) => return "sy".to_owned(),
        _ => return "⏎".to_owned(),
    };
    format!("{card}{keys}").to_lowercase()
}

#[test]
fn every_lesson_can_be_played_by_keys_and_the_last_leads_into_an_easy_puzzle() {
    assert_eq!(Lesson::all().len(), 11);
    for language in [English, Korean] {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::At(folder.path().to_owned());
        learning(&store, None, language, |ui| {
            for each in Lesson::all() {
                ui.shows(&each.title().say(language));

                for command in play_until(&mut lesson(&each.name), None) {
                    ui.keys(&keys_for(command)).lacks("[ERROR]");
                }
                ui.shows(["잘했습니다!", "Well done!"][language as usize]).keys("⏎");
            }
            let puzzle = ui.screen().controller().play().score().unwrap();
            assert_eq!(puzzle.difficulty, Difficulty::Easy);
        });
        assert_eq!(Stats::read(&store).0.lessons.len(), Lesson::all().len());
    }
}

#[test]
fn a_task_with_cards_to_flip_is_proven_by_its_technique_and_its_line() {
    for each in Lesson::all() {
        let mut lesson = lesson(&each.name);
        while let Some(task) = lesson.task() {
            if task.ask == Ask::Flip && (task.cards() - lesson.game().puzzle().hidden()).is_empty()
            {
                let Hint::Safe(_, Reason::Proof(proof)) = hint(&mut lesson) else {
                    panic!("{}", each.name)
                };
                let stages = proof.stages(&lesson.game().puzzle());
                let uses = |technique| stages.iter().any(|stage| stage.technique == technique);
                assert!(task.technique.is_none_or(uses), "{}: {stages:?}", each.name);
                assert!(
                    task.lines()
                        .all(|line| stages.iter().any(|it| it.scope.lines().contains(&line))),
                    "{}: {stages:?}",
                    each.name
                );
            }
            let command = next_command(&mut lesson);
            lesson.handle(command);
        }
    }
}

/// Plays through each lesson, and checks that every hint uses only techniques taught so far. Where
/// the lesson lets the player finish the board freely, it tries every order of flipping the 2s and
/// 3s that can be proven safe.
#[test]
fn hints_use_only_what_has_been_taught_by_then() {
    for (index, each) in Lesson::all().iter().enumerate() {
        let syllabus = Lesson::syllabus(index);
        let mut seen = HashSet::new();
        let mut paths = vec![Vec::new()];
        while let Some(path) = paths.pop() {
            let mut lesson = lesson(&each.name);
            for &command in &path {
                lesson.handle(command);
            }
            let puzzle = lesson.game().puzzle();
            let Some(ask) = lesson.ask() else { continue };
            if matches!(ask, Ask::Flip | Ask::Finish) {
                let Hint::Safe(_, Reason::Proof(proof)) = hint(&mut lesson) else {
                    panic!("{}", each.name)
                };
                assert!(
                    syllabus.covers(&proof, &puzzle),
                    "{}: {:?}",
                    each.name,
                    proof.stages(&puzzle)
                );
            }
            let mut next = vec![next_command(&mut lesson)];
            if ask == Ask::Finish {
                if !seen.insert(puzzle) {
                    continue;
                }
                let useful =
                    lesson.game().play().game.round().board().multipliers() & puzzle.hidden();
                let prover = Prover::new(&puzzle);
                next.extend(useful.iter().filter(|&it| prover.proves(it)).map(PlayCommand::Flip));
            }
            paths.extend(next.into_iter().map(|command| [&path[..], &[command]].concat()));
        }
    }
}

#[test]
fn the_figures_in_the_lessons_are_true() {
    let mut gamble = lesson("gamble");
    play_until(&mut gamble, Some(Ask::Gamble));
    let worse = objection(&mut gamble, PlayCommand::Flip(at("A1")));
    assert!(worse.contains("68%") && worse.contains("77%"), "{worse}");
    assert_eq!(objection(&mut gamble, PlayCommand::Flip(at("B5"))), "", "B5 is as good as A5");
    play_until(&mut gamble, None);

    for name in ["suppose", "counting"] {
        let puzzle = lesson(name).game().puzzle();
        let faces = Prover::new(&puzzle).after_readings();
        assert!((faces.safe() & puzzle.hidden()).iter().all(|it| !faces.get(it).has_multiplier()));
    }

    let mut suppose = lesson("suppose");
    play_until(&mut suppose, Some(Ask::RuleOut));
    let breaches = suppose.game().notes().breaches(&suppose.game().puzzle());
    assert_eq!(breaches.iter().map(|it| it.line.label()).collect::<String>(), "D");

    let mut eight = lesson("eight");
    play_until(&mut eight, Some(Ask::SevenFlips));
    assert_eq!(
        objection(&mut eight, PlayCommand::Flip(at("D3"))),
        Message::info(say!(teach_too_early, at = "D3", flips = 6)).say(English)
    );
    assert_eq!(play_until(&mut eight, None).len(), 3);
}

#[test]
fn a_sweep_toward_seven_flips_is_put_off_without_blaming_a_card() {
    let mut eight = lesson("eight");
    play_until(&mut eight, Some(Ask::SevenFlips));
    assert!(
        objection(&mut eight, PlayCommand::Sweep(EarlyWin::Avoided))
            .contains("every line with no Voltorb is safe")
    );
}

#[test]
fn a_voltorb_mark_alone_does_not_pass_for_one_or_voltorb() {
    let mut ones = lesson("ones");
    play_until(&mut ones, Some(Ask::Mark));
    let task = ones.tasks_done();
    for card in ones.task().unwrap().cards().iter() {
        ones.handle(MarkCommand::Set(card, Marks::only(Card::Voltorb)).into());
    }
    assert_eq!(ones.tasks_done(), task);
}

#[test]
fn ending_the_lessons_supposition_early_goes_back_to_making_it() {
    learning(&Store::Off, Lesson::index_of("suppose"), English, |ui| {
        ui.keys("jjhsx").shows("mark C1 as 1").keys("snx").shows("suppose that C5");
    });
}

#[test]
fn an_unproven_flip_is_an_error_and_a_safe_one_is_not() {
    learning(&Store::Off, Some(0), English, |ui| {
        ui.shows("Enter").lacks("o odds");
        ui.keys("⏎")
            .check("voltorb_lesson")
            .keys("⏎")
            .shows("Move to a card first")
            .keys("jl⏎")
            .shows("[ERROR] Nothing proves B2 safe")
            .shows("five cards");
        ui.keys("jjj⏎").shows("[INFO] Right, E2 is safe too");
        ui.lacks("f safe lines")
            .keys("f")
            .shows("[INFO] Right, every line with no Voltorb is safe");
        ui.keys("o").shows("safe").monkey(1, 300);
    });
}

#[test]
fn a_long_task_comes_back_after_the_help_in_the_smallest_window() {
    learning(&Store::Off, Lesson::index_of("gamble"), English, |ui| {
        ui.resize(40, 16).shows("Outside puzzles").keys("?⎋").shows("Outside puzzles");
    });
}
