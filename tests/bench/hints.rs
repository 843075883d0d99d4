//! A benchmark of the game's hints. First it measures the proofs that a card is safe: how long they
//! are, and how quickly they are found. Then it plays many rounds by following the hints, and
//! compares the number of wins with the solver's prediction.
//!
//! Pass `-- proofs` to run only the first part.

#[path = "../support/mod.rs"]
mod support;

use std::io::{BufRead, BufReader, Write};
use std::ops::RangeInclusive;

use support::proofs::win_by_proofs;
use support::{Home, VOLTORB, quantile};
use voltorb_bridge::voltorb::domain::{Board, Card, Level, Position, Puzzle, Rules, Setup};
use voltorb_bridge::voltorb::solver::{Candidates, Prior, Scope, Solver};

const NO_GUESS_BOARDS: u32 = 2000;
const ROUNDS_A_LEVEL: u32 = 1000;

/// Plays `board` by flipping each card that `choose` picks, and returns whether the round is won.
fn wins(board: Board, mut choose: impl FnMut(&Puzzle) -> Position) -> bool {
    let mut puzzle = Puzzle::new(board.clues());
    while !puzzle.is_won() {
        let at = choose(&puzzle);
        let Ok(next) = puzzle.reveal(at, board.card(at)) else { return false };
        puzzle = next;
    }
    true
}

fn wins_by_hints(home: &Home, board: Board, level: Level) -> bool {
    let mut game = home
        .command(VOLTORB, &format!("--rules original --level {level} --board {board}"))
        .spawn()
        .unwrap();
    let mut input = game.stdin.take().unwrap();
    let mut output = BufReader::new(game.stdout.take().unwrap()).lines();
    let has_won = wins(board, |_| {
        writeln!(input, "hint").unwrap();
        let hint = output.by_ref().map(Result::unwrap).find(|line| line.contains("safe")).unwrap();
        let at = hint.split([' ', ':']).find_map(|word| word.parse().ok()).unwrap();
        writeln!(input, "{at}").unwrap();
        at
    });
    drop(input);
    game.wait().unwrap();
    has_won
}

fn safest_useful_card(puzzle: &Puzzle, prior: Prior) -> Position {
    let odds = Candidates::new(puzzle, prior).unwrap().odds();
    let is_useful = |&at: &Position| {
        puzzle.card(at).is_none() && odds.chance(at, Card::Two) + odds.chance(at, Card::Three) > 0.0
    };
    Position::all()
        .filter(is_useful)
        .min_by(|&a, &b| odds.chance(a, Card::Voltorb).total_cmp(&odds.chance(b, Card::Voltorb)))
        .unwrap()
}

struct Played {
    level: u8,
    predicted: f64,
    won_by_hints: bool,
    won_by_safest: bool,
}

fn print(name: &str, rounds: &[&Played]) {
    let predicted: f64 = rounds.iter().map(|it| it.predicted).sum();
    let deviation = rounds.iter().map(|it| it.predicted * (1.0 - it.predicted)).sum::<f64>().sqrt();
    let hints = rounds.iter().filter(|it| it.won_by_hints).count();
    let safest = rounds.iter().filter(|it| it.won_by_safest).count();
    println!(
        "{name:<22}{:>7}{predicted:>10.1} ± {deviation:<5.1}{hints:>6}{safest:>8}",
        rounds.len()
    );
}

fn play(level: Level, rounds: RangeInclusive<u32>) -> Vec<Played> {
    let home = Home::new();
    let mut solver = Solver::new();
    let setup = Setup::new(Rules::Original, 1).with_level(level).unwrap();
    let prior = Prior::Level(Rules::Original, level);
    let played = |board: Board| {
        let candidates = Candidates::new(&Puzzle::new(board.clues()), prior).unwrap();
        Played {
            level: level.get(),
            predicted: solver.solve(&candidates, Scope::BestCard, &()).win(),
            won_by_hints: wins_by_hints(&home, board, level),
            won_by_safest: wins(board, |puzzle| safest_useful_card(puzzle, prior)),
        }
    };
    rounds.map(|round| setup.deal(round)).map(played).collect()
}

fn measure_proofs() {
    let board = |number: u32| {
        let level = Level::new(number as u8 % 8 + 1).unwrap();
        Setup::no_guess(Rules::Original, 1).with_level(level).unwrap().deal(number).to_string()
    };
    let flips = win_by_proofs((0..NO_GUESS_BOARDS).map(board));
    let lengths: Vec<f64> =
        flips.iter().filter(|it| it.is_useful).map(|it| it.length as f64).collect();
    let frames: Vec<f64> = flips.iter().map(|it| it.wait.as_secs_f64() * 60.0).collect();
    println!("{NO_GUESS_BOARDS} no-guess boards won by {} checked proofs", flips.len());
    for (name, values) in [("length", lengths), ("frames", frames)] {
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        let [nearly_all, most] = [0.99, 1.0].map(|share| quantile(&values, share));
        println!("{name}: mean {mean:.2}, 99% at most {nearly_all:.2}, most {most:.2}");
    }
}

fn main() {
    measure_proofs();
    if std::env::args().any(|it| it == "proofs") {
        return;
    }
    let levels = (1..=8).filter_map(Level::new);
    let rounds: Vec<Played> = levels.flat_map(|level| play(level, 1..=ROUNDS_A_LEVEL)).collect();
    println!("{:<22}{:>7}{:>18}{:>6}{:>8}", "", "rounds", "wins predicted ", "hints", "safest");
    for level in 1..=8 {
        print(
            &format!("level {level}"),
            &rounds.iter().filter(|it| it.level == level).collect::<Vec<_>>(),
        );
    }
    for fifth in 0..5 {
        let own: Vec<_> =
            rounds.iter().filter(|it| ((it.predicted * 5.0) as u8).min(4) == fifth).collect();
        print(&format!("predicted {}-{}%", fifth * 20, fifth * 20 + 20), &own);
    }
    print("all", &rounds.iter().collect::<Vec<_>>());
}
