//! Estimates the chance of each way that a round can end, by dealing sample boards on each level.
//! The player sees only a board's clues, so the solver plays every board that fits those clues, and
//! not just the one that was dealt.

use std::collections::HashMap;

use crate::voltorb::domain::{Level, Puzzle, Rules, STREAK_FLIPS, Setup};
use crate::voltorb::solver::goal::RoundResult;
use crate::voltorb::solver::payoff::{Payoffs, Possibility};
use crate::voltorb::solver::{Candidates, Prior, Solver};

const SEED: u64 = 1001;
/// The solver tries only this many moves in each position, safest first. The limit makes it fast
/// enough to solve thousands of deals.
const WIDTH: usize = 3;

/// The ways that a round can end, each with its chance. The chances add up to 1.
pub(super) type Distribution = Vec<Possibility>;

/// Plays `openings` sample deals on each level, with one thread per level. A goal is a way to score
/// a round, and each deal is played once for each of the `goals` goals. `payoff(level, goal,
/// result)` gives a round's score.
///
/// Returns a table indexed as `[level][goal]`. Each entry lists the ways that a round can end, with
/// their chances. Returns `None` if a deal needs too much memory.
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
                // `played` holds the results of the previous search of this deal. Reuse them if
                // this goal has the same payoffs as the previous goal.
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

/// Adds the results of one deal to `distribution`, with their chances multiplied by `share`.
fn add_share(distribution: &mut Distribution, played: &[Possibility], share: f64) {
    let mut places: HashMap<RoundResult, usize> =
        distribution.iter().enumerate().map(|(place, known)| (known.result, place)).collect();
    for &Possibility { result, chance } in played {
        // Merge results that always score the same into one entry. Flips after the eighth never
        // raise a score, so cap the flips at 8. A loss pays nothing whatever was flipped, so
        // replace `product` (the flipped numbers multiplied together) with the coins won.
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
