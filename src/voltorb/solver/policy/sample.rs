//! Estimates the chance of each way that a round can end, by dealing sample boards on each level.

use std::collections::HashMap;

use crate::voltorb::domain::{Level, Puzzle, Rules, STREAK_FLIPS, Setup};
use crate::voltorb::solver::goal::RoundResult;
use crate::voltorb::solver::payoff::{Payoffs, Possibility};
use crate::voltorb::solver::{Candidates, Prior, Solver};

const SEED: u64 = 1001;
/// The solver tries only this many moves in each position, safest first.
const WIDTH: usize = 3;

/// The ways that a round can end, each with its chance.
pub(super) type Distribution = Vec<Possibility>;

/// Plays `openings` deals on each level for each goal. The result is indexed `[level][goal]`.
pub(super) fn play_each_level(
    openings: u32,
    goals: usize,
    payoff: impl Fn(Level, usize, RoundResult) -> f64 + Sync,
) -> Option<Vec<Vec<Distribution>>> {
    let play_level = &|level| {
        let mut solver = Solver::new();
        let mut distributions = vec![Distribution::new(); goals];
        for round in 1..=openings {
            let candidates = opening(level, round)?;
            let mut last_payoffs = None;
            let mut played = Vec::new();
            for (goal, distribution) in distributions.iter_mut().enumerate() {
                let payoffs = Payoffs::new(&candidates, |result| payoff(level, goal, result));
                // Goals with the same payoffs share a search.
                if last_payoffs.as_ref() != Some(&payoffs) {
                    played = solver.play_out(&candidates, &payoffs, WIDTH)?;
                    last_payoffs = Some(payoffs);
                }
                add_share(distribution, &played, 1.0 / f64::from(openings));
            }
        }
        Some(distributions)
    };
    std::thread::scope(|scope| {
        let threads: Vec<_> =
            Rules::Original.levels().map(|level| scope.spawn(move || play_level(level))).collect();
        threads.into_iter().map(|thread| thread.join().ok()?).collect()
    })
}

fn opening(level: Level, round: u32) -> Option<Candidates> {
    let board = Setup::new(Rules::Original, SEED).with_level(level).ok()?.deal(round);
    Candidates::new(&Puzzle::new(board.clues()), Prior::Level(Rules::Original, level)).ok()
}

fn add_share(distribution: &mut Distribution, played: &[Possibility], share: f64) {
    let mut places: HashMap<RoundResult, usize> =
        distribution.iter().enumerate().map(|(place, known)| (known.result, place)).collect();
    for &Possibility { result, chance } in played {
        // Merges results that every goal scores alike.
        let result = RoundResult {
            flips: result.flips.min(STREAK_FLIPS),
            product: result.coins(),
            ..result
        };
        let place = *places.entry(result).or_insert_with(|| {
            distribution.push(Possibility { result, chance: 0.0 });
            distribution.len() - 1
        });
        distribution[place].chance += chance * share;
    }
}
