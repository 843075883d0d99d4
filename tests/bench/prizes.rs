//! Plays whole games under the original rules, for coins and for the win, on the same seeds.
//!
//! `RIVAL` may name another `voltorb-tui`, whose hints then play to win.

#[path = "../support/mod.rs"]
mod support;

use std::io::{BufRead, BufReader, Write};

use support::{Home, VOLTORB, pipe};
use voltorb_bridge::voltorb::domain::{Card, Command, Game, Level, Position, Rules, Setup};
use voltorb_bridge::voltorb::solver::{Candidates, Goal, Prior, Scope, Solver};

/// Each target, and the games played for it.
const TARGETS: [(u64, u64); 4] = [(200, 1000), (700, 200), (2100, 300), (9999, 60)];
/// Games of this many coins stand for the long run.
const LONG_RUN: (u64, u64) = (45_000, 15);

/// A safe card that needs no search: a 1 while flips count, and after that one that may be a 2 or a 3.
fn plain_card(game: &Game, candidates: &Candidates) -> Option<Position> {
    let (odds, wants_flips) = (candidates.odds(), game.round().flips() < 7);
    let is_safe =
        |&at: &Position| game.round().card(at).is_none() && odds.chance(at, Card::Voltorb) <= 0.0;
    Position::all().filter(is_safe).find(|&at| (odds.chance(at, Card::One) >= 1.0) == wants_flips)
}

/// The rounds that it takes to win `target` coins, and the coins then won.
fn play(seed: u64, target: u64, mut choose: impl FnMut(&Game) -> Command) -> [f64; 2] {
    let mut game = Game::new(Setup::new(Rules::Original, seed));
    while game.total_coins() < target {
        game.apply(if game.round().outcome().is_some() {
            Command::NextRound
        } else {
            choose(&game)
        })
        .unwrap();
    }
    [f64::from(game.round_number()), game.total_coins() as f64]
}

fn for_coins(game: &Game, target: Option<u64>, solver: &mut Solver) -> Command {
    let (level, streak) = (game.level(), game.streak());
    let candidates =
        Candidates::new(&game.round().puzzle(), Prior::Level(Rules::Original, level)).unwrap();
    let goal = target.map_or(Goal::Coins { level, streak }, |it| Goal::Target {
        level,
        streak,
        need: it - game.total_coins(),
    });
    let mut searched = || {
        let valuation = solver.solve_for(&candidates, goal, Scope::BestCard, &());
        valuation.best().filter(|_| !valuation.should_cash_out())
    };
    plain_card(game, &candidates).or_else(&mut searched).map_or(Command::CashOut, Command::Flip)
}

/// Follows the hints of a piped game with this seed, which play to win.
fn play_by_hints(home: &Home, seed: u64, target: u64) -> [f64; 2] {
    let program = std::env::var("RIVAL").unwrap_or(VOLTORB.to_owned());
    let mut child = home
        .command(&program, &format!("--lang en --rules original --seed {seed}"))
        .spawn()
        .unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    let result = play(seed, target, |_| {
        // The error marks the end of the answer.
        input.write_all(b"hint\nZ9\n").unwrap();
        let hint = output
            .by_ref()
            .map(Result::unwrap)
            .take_while(|it| !it.starts_with("[ERROR]"))
            .last()
            .unwrap();
        let at = hint.split([' ', ':', ',', '.']).find_map(|word| word.parse().ok()).unwrap();
        input.write_all(format!("{at}\n").as_bytes()).unwrap();
        Command::Flip(at)
    });
    drop((input, output));
    child.wait().unwrap();
    result
}

/// The mean, and its standard error.
fn summary(values: impl Iterator<Item = f64>) -> [f64; 2] {
    let values: Vec<f64> = values.collect();
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    [
        mean,
        (values.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt(),
    ]
}

/// What the assistant expects from level 1.
fn estimate(target: u64) -> String {
    let said = pipe(
        VOLTORB,
        &format!("assist --lang en --level {} --target {target}", Level::FIRST),
        "status",
    )
    .stdout;
    said.split("About ").nth(1).and_then(|it| it.split(' ').next()).unwrap().to_owned()
}

fn main() {
    let home = Home::new();
    let both = |(target, games): (u64, u64), aim| {
        let mut solver = Solver::new();
        (0..games)
            .map(|seed| {
                [
                    play(seed, target, |game| for_coins(game, aim, &mut solver)),
                    play_by_hints(&home, seed, target),
                ]
            })
            .collect::<Vec<_>>()
    };
    for (target, count) in TARGETS {
        let games = both((target, count), Some(target));
        let [ours, theirs] = [0, 1].map(|side| summary(games.iter().map(|it| it[side][0])));
        let saved = summary(games.iter().map(|it| it[1][0] - it[0][0]));
        println!(
            "{target:>5} coins, {count} games: estimate {}, rounds {ours:.2?}, playing to win {theirs:.2?}, saved {saved:.2?}",
            estimate(target)
        );
    }
    let games = both(LONG_RUN, None);
    for (side, name) in ["for coins", "to win"].into_iter().enumerate() {
        let ([rounds, error], [coins, _]) = (
            summary(games.iter().map(|it| it[side][0])),
            summary(games.iter().map(|it| it[side][1])),
        );
        println!(
            "{name}: {:.1} ± {:.1} coins a round, in {:.0} rounds",
            coins / rounds,
            coins / rounds * error / rounds,
            rounds * games.len() as f64
        );
    }
}
