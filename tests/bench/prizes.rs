//! Plays whole games under the original rules, for coins and for the win, on the same seeds.
//!
//! `RIVAL` may name another `voltorb-tui`, whose `solve` then gives the hints that play to win.

#[path = "../support/mod.rs"]
mod support;

use std::io::{BufRead, BufReader, Write};

use support::{Home, VOLTORB, pipe};
use voltorb_bridge::voltorb::domain::{Card, Command, Game, Level, Position, Rules, Setup};
use voltorb_bridge::voltorb::solver::{Candidates, Goal, Prior, Scope, Solver};

/// Each target, and the games played for it.
const TARGETS: [(u64, u64); 5] = [(200, 3000), (700, 600), (2100, 800), (3333, 150), (9999, 100)];
/// Games of this many coins stand for the long run.
const LONG_RUN: (u64, u64) = (45_000, 30);

/// A safe card that may be a 2 or a 3 and can't end the round. Every way to play takes it at once.
fn plain_card(game: &Game, candidates: &Candidates) -> Option<Position> {
let (puzzle, odds) = (game.round().puzzle(), candidates.odds());
Position::all().filter(|&at| puzzle.card(at).is_none()).find(|&at| {
let faces: Vec<Card> = Card::ALL.into_iter().filter(|&card| odds.chance(at, card) > 0.0).collect();
faces != [Card::One] && faces.iter().all(|&card| puzzle.reveal(at, card).is_ok_and(|it| !it.is_won()))
})
}

/// The rounds that it takes to win `target` coins, and the coins then won.
fn play(seed: u64, target: u64, choose: &mut dyn FnMut(&Game, &Candidates) -> Command) -> [f64; 2] {
let mut game = Game::new(Setup::new(Rules::Original, seed));
while game.total_coins() < target {
let command = if game.round().outcome().is_some() { Command::NextRound } else {
let candidates = Candidates::new(&game.round().puzzle(), Prior::Level(Rules::Original, game.level())).unwrap();
plain_card(&game, &candidates).map_or_else(|| choose(&game, &candidates), Command::Flip)
};
game.apply(command).unwrap();
}
[f64::from(game.round_number()), game.total_coins() as f64]
}

fn for_coins(target: Option<u64>) -> impl FnMut(&Game, &Candidates) -> Command {
let mut solver = Solver::new();
move |game, candidates| {
let (level, streak) = (game.level(), game.streak());
let goal = target.map_or(Goal::Coins { level, streak }, |it| Goal::Target { level, streak, need: it - game.total_coins() });
let valuation = solver.solve_for(candidates, goal, Scope::BestCard, &());
valuation.best().filter(|_| !valuation.should_cash_out()).map_or(Command::CashOut, Command::Flip)
}
}

fn for_the_win(home: &Home) -> impl FnMut(&Game, &Candidates) -> Command {
let program = std::env::var("RIVAL").unwrap_or(VOLTORB.to_owned());
let mut solve = home.command(&program, "solve --json --threads 1").spawn().unwrap();
let (mut input, mut answers) = (solve.stdin.take().unwrap(), BufReader::new(solve.stdout.take().unwrap()).lines());
std::thread::spawn(move || solve.wait());
move |game, _| {
let flipped: Vec<String> = game.round().moves().iter().map(Position::to_string).collect();
input.write_all(format!("{} {} {}\n", game.round().board(), game.level(), flipped.join(" ")).as_bytes()).unwrap();
let answer: serde_json::Value = answers.next().unwrap().unwrap().parse().unwrap();
Command::Flip(answer["best"].as_str().unwrap().parse().unwrap())
}
}

/// The mean, and its standard error.
fn summary(values: impl Iterator<Item = f64>) -> [f64; 2] {
let values: Vec<f64> = values.collect();
let count = values.len() as f64;
let mean = values.iter().sum::<f64>() / count;
[mean, (values.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt()]
}

/// What the assistant expects from level 1.
fn estimate(target: u64) -> String {
let said = pipe(VOLTORB, &format!("assist --lang en --level {} --target {target}", Level::FIRST), "status").stdout;
said.split("About ").nth(1).and_then(|it| it.split(' ').next()).unwrap().to_owned()
}

fn main() {
let home = Home::new();
let both = |(target, games): (u64, u64), aim| {
let (mut ours, mut theirs) = (for_coins(aim), for_the_win(&home));
(0..games).map(|seed| [play(seed, target, &mut ours), play(seed, target, &mut theirs)]).collect::<Vec<_>>()
};
for (target, count) in TARGETS {
let games = both((target, count), Some(target));
let [ours, theirs] = [0, 1].map(|side| summary(games.iter().map(|it| it[side][0])));
let saved = summary(games.iter().map(|it| it[1][0] - it[0][0]));
println!("{target:>5} coins, {count} games: estimate {}, rounds {ours:.2?}, playing to win {theirs:.2?}, saved {saved:.2?}", estimate(target));
}
let games = both(LONG_RUN, None);
for (side, name) in ["for coins", "to win"].into_iter().enumerate() {
let ([rounds, error], [coins, _]) = (summary(games.iter().map(|it| it[side][0])), summary(games.iter().map(|it| it[side][1])));
println!("{name}: {:.1} ± {:.1} coins a round, in {:.0} rounds", coins / rounds, coins / rounds * error / rounds, rounds * games.len() as f64);
}
}
