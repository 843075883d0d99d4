use super::puzzles::solve;
use super::*;
use crate::seed::today;
use crate::storage::Saved;
use crate::voltorb::analysis::{Difficulty, Prover, Rung};
use crate::voltorb::domain::{Card, Command};
use crate::voltorb::session::Stats;

fn on_rung(store: &Store, rung: Rung) -> Session<Play> {
    Session::open(store.clone(), Play::on_ladder(Seed::recorded(1), rung).unwrap())
}

fn solve_on_screen(ui: &mut Harness<Stack>) {
    while ui.screen().controller().is_round_in_play() {
        let puzzle = ui.screen().controller().puzzle();
        let card = Prover::new(&puzzle).most_useful(puzzle.hidden()).unwrap().card;
        ui.keys(&format!(":{card}⏎"));
    }
}

#[test]
fn a_clean_solve_goes_up_a_voltorb_goes_down_and_anything_else_stays() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::At(folder.path().to_owned());
    let with_hint = |play: &mut Play| {
        play.note_help();
        solve(play);
    };
    let lose = |play: &mut Play| {
        let voltorb = play.game.round().board().places_of(Card::Voltorb).first().unwrap();
        play.apply(Command::Flip(voltorb)).unwrap();
    };
    let give_up = |play: &mut Play| {
        play.note_help();
        play.end();
    };
    let rung = || Stats::read(&store).0.ladder.rung;
    let endings: [fn(&mut Play); 6] = [lose, solve, solve, with_hint, give_up, lose];
    let rungs = endings.map(|ending| {
        on_rung(&store, rung()).change(ending);
        rung().get()
    });
    assert_eq!(rungs, [1, 2, 3, 3, 3, 2]);
    assert!(Stats::read(&store).0.puzzles.is_empty());
}

#[test]
fn the_menu_opens_the_ladder_and_the_result_leads_to_the_next_rung() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::At(folder.path().to_owned());
    in_session(Session::open(store, practice(Rules::Classic, 1, BOARD)), |ui| {
        ui.keys("⎋").click_on("Puzzle").shows("A lesson first?").keys("n").shows("rung 1 of 10");
        solve_on_screen(ui);
        ui.keys("⏎").shows("rung 1 to rung 2").shows("A new best time").shows("Techniques: ");
        ui.keys("n").shows("The sum needs this card").keys("n").shows("rung 2 of 10");
    });
}

#[test]
fn a_lesson_is_offered_once_and_leads_back_to_the_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::At(folder.path().to_owned());
    let session = on_rung(&store, Rung::FIRST.above());
    let board = session.game().game.round().board();
    in_session(session, |ui| {
        ui.keys("y").shows("Row C needs 3 in 2").keys("c4⏎e3⏎").shows("Well done").keys("⏎");
        assert_eq!(ui.screen().game().round().board(), board);
    });
    for is_offered in [true, false] {
        let fresh = Play::on_ladder(Seed::chosen(1), Rung::FIRST).unwrap();
        in_session(Session::open(store.clone(), fresh), |ui| {
            assert_eq!(ui.has_dialog(), is_offered);
        });
    }
}

#[test]
fn the_start_says_that_a_streak_is_at_stake_and_the_menu_has_that_daily() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::At(folder.path().to_owned());
    let yesterday = Seed::daily(today().yesterday().unwrap());
    Session::open(store.clone(), Play::puzzle(yesterday, Difficulty::Easy).unwrap()).change(solve);
    let game = || Session::open(store.clone(), practice(Rules::Classic, 1, BOARD));
    in_session(game(), |ui| {
        ui.shows("1-day streak is at stake")
            .keys("⎋")
            .click_on("Daily puzzle")
            .shows("easy · daily");
        solve_on_screen(ui);
    });
    in_session(game(), |ui| _ = ui.lacks("at stake"));
}

#[test]
fn the_menu_leads_back_to_a_game_that_was_left_for_a_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let fresh = Play::of_setup("original-no-guess").unwrap();
    let seed = fresh.seed;
    let play = in_session(Session::open(Store::At(folder.path().to_owned()), fresh), |ui| {
        ui.keys("x⎋").lacks("Back to").click_on("Puzzle").keys("n⎋").click_on("Back to your game");
    });
    assert_eq!(play.seed, seed);
}

#[test]
fn the_samples_of_format_2_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("voltorb/saves")).unwrap();
    for name in ["voltorb/records.jsonl", "voltorb/saves/puzzle-ladder.json"] {
        std::fs::copy(format!("tests/data/format-2/{name}"), folder.path().join(name)).unwrap();
    }
    let store = Store::At(folder.path().to_owned());
    let (stats, problem) = Stats::read(&store);
    assert!(
        problem.is_none()
            && stats.ladder.played == 1
            && stats.ladder.offered.contains(&Rung::FIRST)
    );
    in_session(on_rung(&store, Rung::TOP), |ui| {
        ui.shows("rung 1 of").shows("0:04").shows("Suppose C5").shows("tried: B2=3");
        ui.keys("y").shows("marks on C2").keys("zz").shows("marks on C1");
    });
}

#[test]
fn without_saves_the_ladder_is_climbed_all_the_same_but_not_by_practice() {
    for (seed, next) in
        [(Seed::recorded(1), "rung 4 of 10"), (Seed::chosen(1).for_practice(), "rung 1 of 10")]
    {
        let play = Play::on_ladder(seed, Rung::FIRST.above().above()).unwrap();
        in_session(Session::open(Store::Off, play), |ui| {
            if ui.has_dialog() {
                ui.keys("n");
            }
            solve_on_screen(ui);
            ui.keys("⏎n").shows(next);
        });
    }
}
