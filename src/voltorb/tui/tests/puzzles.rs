use std::time::Duration;

use jiff::civil::date;

use super::*;
use crate::voltorb::analysis::{Difficulty, Prover};
use crate::voltorb::domain::{Card, Command};
use crate::voltorb::session::Stats;

fn puzzle(difficulty: Difficulty) -> Play {
    Play::puzzle(Seed::chosen(7), difficulty).unwrap()
}

/// Wins the puzzle by flipping only cards that are proved safe.
pub(super) fn solve(play: &mut Play) {
    while !play.has_ended() {
        let puzzle = play.game.round().puzzle();
        let card = Prover::new(&puzzle).easiest(puzzle.hidden()).unwrap().card;
        play.apply(Command::Flip(card)).unwrap();
    }
}

#[test]
fn a_puzzle_counts_lucky_guesses_and_hints_and_its_clock_stops_at_the_end() {
    let mut play = Play::puzzle(Seed::chosen(7), Difficulty::Medium).unwrap();
    let puzzle = play.game.round().puzzle();
    let board = play.game.round().board();
    let lucky = board.multipliers().iter().find(|&it| !Prover::new(&puzzle).proves(it)).unwrap();
    play.apply(Command::Flip(lucky)).unwrap();
    play.add_time(Duration::from_secs(61));
    let mut play = playing(play, |ui| _ = ui.shows("1:01").keys("ttg").keys("w").lacks("1:0"));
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
        session.change(|play| {
            if is_helped {
                play.note_help();
            } else {
                let mut notebook = play.notebook.clone();
                notebook.notes.set(at("A1"), "1".parse().unwrap());
                play.keep(notebook).unwrap();
            }
        });
        let left = session.game().clone();
        drop(session);
        let mut session = Session::open(store.clone(), fresh());
        assert_eq!(session.game(), &left);
        session.change(solve);
    }
    let on = |day| Stats::read_on(&store, crate::storage::Records::All, date(2026, 12, day)).0;
    let easy = &on(25).puzzles[0];
    assert_eq!(
        (easy.played, easy.solved, easy.clean, &easy.best_seconds[..]),
        (3, 3, 2, &[15, 18][..])
    );
}

fn seconds(ui: &Harness<Stack>) -> u64 {
    ui.screen().controller().play().score().unwrap().millis / 1000
}

#[test]
fn the_clock_stops_and_the_board_is_hidden_for_a_pause_the_menu_and_the_help() {
    for [open, close] in [["p", "⏎"], ["⎋", "⎋"], ["?", "⎋"]] {
        playing(puzzle(Difficulty::Easy), |ui| {
            ui.wait(5000).rush(open).wait(60_000);
            // Check that the board is hidden, by looking for the `●` in its clues. Skip the check
            // on the help page (`?`), which also shows a `●`.
            assert!(open == "?" || !ui.text().contains('●'), "{}", ui.text());
            ui.rush(close).wait(2000).shows("●").lacks("Paused");
            assert_eq!(seconds(ui), 7, "{open}");
            assert_eq!(ui.screen().game().round().moves(), []);
        });
    }
}

#[test]
fn hiding_the_clock_changes_a_setting_and_lets_the_screen_rest() {
    playing(puzzle(Difficulty::Easy), |ui| {
        assert!(!ui.keys("w").shows("-:--").settings().clock);
    });
}

#[test]
fn a_failed_puzzle_names_a_proof_and_goes_on_as_practice_before_it_is_revealed() {
    let play = puzzle(Difficulty::Medium);
    let voltorb = play.game.round().board().places_of(Card::Voltorb).first().unwrap();
    let fail = format!(":mark e5 12⏎:{voltorb}⏎");
    playing(play.clone(), |ui| {
        ui.keys(&fail).shows("you could have proven").lacks("(1)").check("puzzle_failed");
        let rest = ui.keys("⏎").shows("practice").screen().controller();
        assert_eq!(rest.play().game.round().board(), play.game.round().board());
        assert_eq!([voltorb, at("E5")].map(|it| rest.notes().marks(it).to_string()), ["X", "12"]);
        assert!(rest.is_round_in_play() && !rest.session().uses_disk());
    });
    playing(play, |ui| _ = ui.keys(&fail).keys("r").shows("(1)").keys("⏎").shows("Not solved"));
}

#[test]
fn the_result_offers_the_next_puzzle_a_harder_one_and_the_same_again() {
    let mut solved = puzzle(Difficulty::Easy);
    solve(&mut solved);
    let after = |key| playing(solved.clone(), |ui| _ = ui.keys("⏎").shows("Next puzzle").keys(key));
    let difficulty = |play: &Play| play.score().unwrap().difficulty;
    let [next, harder, same] = ["n", "h", "s"].map(after);
    assert_eq!(
        [&next, &harder, &same].map(difficulty),
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Easy]
    );
    assert_ne!(next.seed, solved.seed);
    assert_eq!(same.game.round().board(), solved.game.round().board());
    assert!(!same.has_ended() && same.is_practice_puzzle());
}

#[test]
fn opening_the_assistant_during_a_puzzle_counts_as_a_hint() {
    let puzzle = Play::puzzle(Seed::chosen(7), Difficulty::Easy).unwrap();
    let play = playing(puzzle, |ui| _ = ui.keys("⎋").click_on("Assistant").keys("y"));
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
    let session = Session::open(store, Play::puzzle(Seed::recorded(1), Difficulty::Hard).unwrap());
    assert!(session.is_resumed() && session.game().score().unwrap().hints == 1);
}

#[test]
fn the_odds_and_the_best_card_ask_before_they_cost_a_puzzle_its_first_hint() {
    let hints =
        |keys| playing(puzzle(Difficulty::Easy), |ui| _ = ui.keys(keys)).score().unwrap().hints;
    assert_eq!(["o⏎", "oy", "g⏎", "gy"].map(hints), [0, 1, 0, 1]);
}

#[test]
fn a_daily_puzzle_that_was_only_studied_cannot_be_started_again_from_no_time() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::At(folder.path().to_owned());
    let fresh = || Play::puzzle(Seed::daily(date(2026, 1, 2)), Difficulty::Easy).unwrap();
    in_session(Session::open(store.clone(), fresh()), |ui| _ = ui.wait(9000).keys("qe"));
    assert!(Session::open(store, fresh()).is_daily_replay());
}

#[test]
fn odds_left_on_cost_the_next_puzzle_no_hint() {
    let play = playing(puzzle(Difficulty::Easy), |ui| _ = ui.keys("oy:new⏎"));
    assert_eq!(play.score().unwrap().hints, 0);
}

#[test]
fn starting_another_game_keeps_a_puzzles_time() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Session::open(Store::At(folder.path().to_owned()), puzzle(Difficulty::Easy));
    in_session(open(), |ui| _ = ui.keys("x").wait(60_000).keys("⎋↓⏎⏎").shows("Classic"));
    assert!(open().game().score().unwrap().millis > 60_000);
}
