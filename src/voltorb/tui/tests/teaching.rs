use std::time::Duration;

use jiff::civil::date;

use super::*;
use crate::i18n::Language::Korean;
use crate::i18n::Say;
use crate::storage::Saved;
use crate::voltorb::analysis::{Difficulty, Prover, Reason};
use crate::voltorb::domain::{Command, Position, Positions};
use crate::voltorb::session::{Ask, Lesson, LessonRun, Mistake, Stats};
use crate::voltorb::tui::screens::lesson::LessonScreen;

const STUCK: &str = "13011-02001-10112-10111-32011";

fn at(name: &str) -> Position {
    name.parse().unwrap()
}

fn lesson(name: &str) -> LessonRun {
    LessonRun::new(Lesson::index_of(name).unwrap()).unwrap()
}

/// The moves that end a lesson, each with whether it is a mark. Checks each task's claims on the way.
fn solution(mut run: LessonRun) -> Vec<(Position, bool)> {
    let mut moves = Vec::new();
    while let Some(task) = run.task() {
        let (name, puzzle) = (&run.lesson.name, run.puzzle());
        assert!(!puzzle.is_won() && moves.len() < 25, "{name}");
        if task.ask == Ask::Mark {
            let card = (task.cards() - run.marked).first().unwrap();
            assert_eq!(run.set_mark(card, true), Ok(()), "{name}");
            moves.push((card, true));
            continue;
        }
        let analysis = run.hint().unwrap();
        let hint = analysis.hint.as_ref().unwrap();
        match (task.ask, hint.reason()) {
            (Ask::Gamble, None) => assert_eq!(Positions::from(hint.position()), task.cards()),
            (_, Some(Reason::Proof(proof))) => {
                let used: Vec<_> = proof.stages(&puzzle).iter().map(|it| it.technique).collect();
                assert!(task.technique.is_none_or(|it| used.contains(&it)), "{name}: {used:?}");
            }
            other => panic!("{name}: {other:?}"),
        }
        assert_eq!(run.flip(hint.position()), Ok(()), "{name}");
        moves.push((hint.position(), false));
    }
    moves
}

#[test]
fn every_lesson_can_be_played_to_its_end_in_both_languages_and_is_remembered() {
    assert!(Lesson::all().len() >= 10);
    for language in [English, Korean] {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::At(folder.path().to_owned());
        for (index, lesson) in Lesson::all().iter().enumerate() {
            let mut screen = LessonScreen::new(store.clone(), None).unwrap();
            let (mut ui, mut cursor) = (Harness::new(&mut screen, language), 0);
            ui.shows(&lesson.title.say(language));
            // In the smallest window the task must leave all ten clues in view.
            let small = ui.resize(40, 16).text();
            let clues = small.lines().skip(3).take_while(|it| !it.contains("[INFO]"));
            assert_eq!(clues.flat_map(|it| it.matches(['●', '★'])).take(10).count(), 10, "{small}");
            ui.resize(80, 24);
            for (card, is_mark) in solution(LessonRun::new(index).unwrap()) {
                let to = Position::all().position(|it| it == card).unwrap();
                ui.keys(&"j".repeat((to / 5 + 5 - cursor / 5) % 5));
                ui.keys(&"l".repeat((to % 5 + 5 - cursor % 5) % 5));
                ui.keys(if is_mark { "x" } else { "⏎" }).lacks("[ERROR]");
                cursor = to;
            }
            ui.shows(language.pick("잘했습니다!", "Well done!"));
        }
        assert_eq!(Stats::read(&store).0.lessons.len(), Lesson::all().len());
    }
}

#[test]
fn the_figures_in_the_lessons_are_true() {
    let gamble = lesson("gamble").hint().unwrap();
    assert_eq!(["A1", "A5"].map(|it| (gamble.risk(at(it)) * 100.0).round() as u8), [9, 23]);
    assert!(
        matches!(lesson("gamble").flip(at("A1")), Err(Mistake::WorseGamble(win, best)) if win < best)
    );

    let puzzle = lesson("suppose").puzzle();
    let faces = Prover::new(&puzzle).after_readings();
    assert!((faces.safe() & puzzle.hidden()).iter().all(|it| !faces.get(it).has_multiplier()));

    assert_eq!(lesson("eight").flip(at("D3")), Err(Mistake::TooEarly(6)));
    assert_eq!(solution(lesson("eight")).len(), 3);
    assert_eq!(lesson("ones").set_mark(at("E2"), true), Err(Mistake::MayBeUseful));
}

#[test]
fn a_wrong_move_in_a_lesson_is_explained_and_taken_back() {
    let mut screen = LessonScreen::new(Store::Off, Some(0)).unwrap();
    let mut ui = Harness::new(&mut screen, English);
    ui.check("voltorb_lesson").keys("jl⏎").shows("Nothing proves B2 safe");
    ui.keys("⏎").shows("Nothing proves B2 safe").monkey(1, 300);
}

#[test]
fn a_hint_lights_a_line_then_walks_through_the_steps_and_ends_on_the_card() {
    let mut play = practice(Rules::Original, 2, STUCK);
    play.flip_clear_lines(false);
    let before = play.game.round().flips();
    let play = playing(play, |ui| {
        ui.keys("t").shows("Look at").lacks("Step").keys("t").shows("Step 1 of");
        ui.check("voltorb_proof").check_colors("voltorb_proof").keys("tttttt⏎");
    });
    assert_eq!((play.game.round().flips(), play.game.round().outcome()), (before + 1, None));
}

#[test]
fn a_sweep_asks_before_it_ends_a_round_short_of_eight_flips() {
    let board = "22231-10110-11010-01101-11011";
    let flips = |rules, keys: &'static str| {
        let play = playing(practice(rules, 1, board), |ui| _ = ui.keys(keys));
        (play.game.round().flips(), play.game.round().outcome().is_some())
    };
    assert!(flips(Rules::Classic, "f").1);
    assert!(matches!(flips(Rules::Original, "f"), (1.., false)));
    assert!(matches!(flips(Rules::Original, "f⏎"), (1.., false)));
}

#[test]
fn a_round_tried_again_starts_before_that_move_and_is_neither_saved_nor_recorded() {
    let mut play = Play::new(Seed::random(), Rules::Classic, false);
    let cards: Vec<_> = play.game.round().board().multipliers().iter().collect();
    for &card in &cards {
        play.apply(Command::Flip(card)).unwrap();
    }
    let mut retry = play.retry(2);
    assert_eq!(retry.game.round().moves(), &cards[..2]);
    retry.end();
    assert!(retry.slot().is_none() && retry.record().is_none());
}

/// Wins the puzzle by proven flips.
fn solve(play: &mut Play) {
    while !play.has_ended() {
        let puzzle = play.game.round().puzzle();
        let card = Prover::new(&puzzle).easiest(puzzle.hidden()).unwrap().card;
        play.apply(Command::Flip(card)).unwrap();
    }
}

#[test]
fn a_puzzle_counts_lucky_guesses_and_hints_and_its_clock_stops_at_the_end() {
    let mut play = Play::puzzle(Seed::chosen(7), Difficulty::Medium).unwrap();
    let (puzzle, board) = (play.game.round().puzzle(), play.game.round().board());
    let lucky = board.multipliers().iter().find(|&it| !Prover::new(&puzzle).proves(it)).unwrap();
    play.apply(Command::Flip(lucky)).unwrap();
    play.add_time(Duration::from_secs(61));
    let mut play = playing(play, |ui| _ = ui.shows("1:01").keys("ttT").keys("w").lacks("1:0"));
    solve(&mut play);
    let score = play.score().unwrap();
    play.add_time(Duration::from_secs(5));
    assert_eq!((score.hints, score.guesses, play.score()), (1, 1, Some(score)));
}

#[test]
fn a_puzzle_resumes_whole_and_only_a_clean_solve_sets_a_time() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::At(folder.path().to_owned());
    for (day, is_helped) in [(22, false), (24, true), (25, false)] {
        let fresh = || Play::puzzle(Seed::daily(date(2026, 12, day)), Difficulty::Easy).unwrap();
        let mut session = Session::open(store.clone(), fresh());
        session.change(|play| play.add_time(Duration::from_secs(40 - day as u64)));
        session.change(
            |play| if is_helped { play.note_help() } else { _ = play.flip_clear_lines(false) },
        );
        let left = session.game().clone();
        drop(session);
        let mut session = Session::open(store.clone(), fresh());
        assert_eq!(session.game(), &left);
        session.change(solve);
    }
    let on = |day| Stats::read_on(&store, date(2026, 12, day)).0;
    let easy = &on(25).puzzles[0];
    assert_eq!(
        (easy.played, easy.solved, easy.clean, &easy.best_seconds[..]),
        (3, 3, 2, &[15, 18][..])
    );
    assert_eq!([25, 26, 27].map(|day| on(day).daily_streak(Difficulty::Easy)), [2, 2, 0]);
}

#[test]
fn no_other_game_can_start_in_the_unsaved_session_of_a_retry() {
    let retry = practice(Rules::Classic, 1, BOARD).retry(0);
    let play = playing(retry.clone(), |ui| assert!(ui.keys(":exit⏎⏎").has_closed));
    assert_eq!((play.mode, play.seed), (retry.mode, retry.seed));
}

#[test]
fn opening_the_assistant_during_a_puzzle_counts_as_a_hint() {
    let puzzle = Play::puzzle(Seed::chosen(7), Difficulty::Easy).unwrap();
    let play = playing(puzzle, |ui| _ = ui.keys("⎋").click_on("Assistant"));
    assert_eq!(play.score().unwrap().hints, 1);
}

#[test]
fn the_sample_of_a_puzzle_and_of_each_kind_of_record_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let sample = std::path::Path::new("tests/data/format-1/teaching");
    std::fs::create_dir_all(folder.path().join("voltorb/saves")).unwrap();
    for name in ["records.jsonl", "saves/puzzle-hard.json"] {
        std::fs::copy(sample.join(name), folder.path().join("voltorb").join(name)).unwrap();
    }
    let store = Store::At(folder.path().to_owned());
    let (stats, problem) = Stats::read(&store);
    assert!(problem.is_none());
    assert_eq!(
        (stats.puzzles[0].played, stats.accuracy.len(), &stats.lessons[..]),
        (1, 1, &["clues".to_owned()][..])
    );
    let session = Session::open(store, Play::puzzle(Seed::random(), Difficulty::Hard).unwrap());
    assert!(session.is_resumed() && session.game().score().unwrap().hints == 1);
}
