//! Computes the worth of each standing by policy iteration.
//!
//! Worth and best play define each other. So each pass fixes the worth, adds up where best play
//! leads from each standing, and solves that chain for the next worth.

use std::fmt::Write;

use super::goal::Ending;
use super::payoff::PayoffTable;
use super::worth::Standing;
use super::{Candidates, Prior, Solver};
use crate::voltorb::domain::{Level, Puzzle, Rules, STREAK_ROUNDS, Setup};

const STREAKS: usize = STREAK_ROUNDS as usize;
const STANDINGS: usize = 8 * STREAKS;
const SEED: u64 = 1001;
/// The search tries only the safest few moves, since thousands of openings are played in each pass.
const WIDTH: usize = 3;
/// Far more than the chain needs to settle.
const SWEEPS: usize = 5000;

type Worth = [f64; STANDINGS];

/// What one round from a standing gives on average.
#[derive(Clone, Copy)]
struct Prospects {
    coins: f64,
    /// The chance of each next standing.
    next: [f64; STANDINGS],
}

/// The text of `assets/worth.csv`. `report` is told the coins a round after each pass.
///
/// `None` if an opening needs more memory than the search may take.
pub fn compute_worth(openings: u32, passes: usize, report: impl Fn(f64)) -> Option<String> {
    let mut worth = [0.0; STANDINGS];
    for _ in 0..passes {
        let levels: Vec<Vec<Prospects>> = std::thread::scope(|scope| {
            let start = |level| scope.spawn(move || play_level(level, openings, &worth));
            let threads: Vec<_> = Rules::Original.levels().map(start).collect();
            threads.into_iter().map(|thread| thread.join().ok()?).collect::<Option<_>>()
        })?;
        let (solved, coins_a_round) = solve_chain(&levels.concat());
        worth = never_falling(solved);
        report(coins_a_round);
    }
    let mut text = "level,0,1,2,3,4\n".to_owned();
    for (row, level) in worth.chunks(STREAKS).zip(1..) {
        let row: Vec<String> = row.iter().map(|it| format!("{it:.0}")).collect();
        writeln!(text, "{level},{}", row.join(",")).ok()?;
    }
    Some(text)
}

/// The prospects of each streak on `level`, under best play for `worth`.
fn play_level(level: Level, openings: u32, worth: &Worth) -> Option<Vec<Prospects>> {
    let setup = Setup::new(Rules::Original, SEED).with_level(level).ok()?;
    let (mut solver, blank) = (Solver::new(), Prospects { coins: 0.0, next: [0.0; STANDINGS] });
    let mut by_streak = vec![blank; STREAKS];
    for round in 1..=openings {
        let puzzle = Puzzle::new(setup.deal(round).clues());
        let candidates = Candidates::new(&puzzle, Prior::Level(Rules::Original, level)).ok()?;
        let (mut last_payoffs, mut endings) = (None, Vec::new());
        for (prospects, streak) in by_streak.iter_mut().zip(0..) {
            let next = |ending| Standing::new(level, streak).after(ending).index();
            let payoff = |ending: Ending| ending.coins() as f64 + worth[next(ending)];
            let payoffs = PayoffTable::new(&candidates, payoff);
            if last_payoffs.as_ref() != Some(&payoffs) {
                endings = solver.endings(&candidates, &payoffs, WIDTH)?;
                last_payoffs = Some(payoffs);
            }
            for &(ending, chance) in &endings {
                let share = chance / f64::from(openings);
                prospects.coins += share * ending.coins() as f64;
                prospects.next[next(ending)] += share;
            }
        }
    }
    Some(by_streak)
}

/// The worth of each standing, and the coins a round in the long run.
fn solve_chain(chain: &[Prospects]) -> (Worth, f64) {
    (0..SWEEPS).fold(([0.0; STANDINGS], 0.0), |(worth, _), _| {
        let ahead = |it: &Prospects| {
            it.coins + it.next.iter().zip(worth).map(|(chance, worth)| chance * worth).sum::<f64>()
        };
        let coins_a_round = ahead(&chain[0]);
        (std::array::from_fn(|index| ahead(&chain[index]) - coins_a_round), coins_a_round)
    })
}

/// The search needs more flips never to pay less, which the noise of a sample could break. More flips
/// lead to a longer streak, or to a higher level with none.
fn never_falling(mut worth: Worth) -> Worth {
    for index in 1..STANDINGS {
        let below = if index % STREAKS == 0 { index - STREAKS } else { index - 1 };
        worth[index] = worth[index].max(worth[below]);
    }
    worth
}
