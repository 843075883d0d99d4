//! The mean number of rounds that it takes to win so many coins.

use super::chain::{STANDINGS, STREAKS, standings};
use super::sample::Spread;
use crate::voltorb::solver::worth::Standing;

/// Past this, more coins take more rounds at a steady rate.
pub(super) const MOST_COINS: usize = 12_000;
/// Rounds that pay nothing lead back to the same missing coins, so those are solved by repetition.
const SWEEPS: usize = 40;

/// By missing coins, and then by standing.
pub(super) struct RoundsNeeded(Vec<[f64; STANDINGS]>);

impl RoundsNeeded {
    /// For a player who picks, in each round, the best of the ways that `plays` has for its level.
    pub(super) fn with(plays: &[Vec<Spread>]) -> Self {
        let mut rounds = vec![[0.0; STANDINGS]];
        for need in 1..=MOST_COINS {
            let ways = |it: Standing| {
                plays[it.index() / STREAKS]
                    .iter()
                    .map(|spread| Way::new(it, spread, need, &rounds))
                    .collect()
            };
            let ways: Vec<Vec<Way>> = standings().map(ways).collect();
            let mut now = rounds[need - 1];
            for index in (0..SWEEPS).flat_map(|_| 0..STANDINGS) {
                now[index] =
                    ways[index].iter().map(|way| way.rounds(&now)).fold(f64::MAX, f64::min);
            }
            rounds.push(now);
        }
        Self(rounds)
    }

    /// The rounds for each standing, lowered so that no higher level or longer streak needs more, as
    /// the search requires. For a few coins a low level is really a little quicker.
    pub(super) fn never_rising(&self, need: usize) -> [f64; STANDINGS] {
        let mut rounds = self.0[need];
        for index in 0..STANDINGS {
            let shorter_streak = (index % STREAKS > 0).then(|| index - 1);
            for below in [shorter_streak, index.checked_sub(STREAKS)].into_iter().flatten() {
                rounds[index] = rounds[index].min(rounds[below]);
            }
        }
        rounds
    }
}

/// One way to play a round from one standing.
struct Way {
    /// This round, and the mean of those after the endings that pay.
    known: f64,
    /// The standings after the endings that pay nothing, with their chances.
    unpaid: Vec<(usize, f64)>,
}

impl Way {
    fn new(standing: Standing, spread: &Spread, need: usize, rounds: &[[f64; STANDINGS]]) -> Self {
        let mut way = Self { known: 1.0, unpaid: Vec::new() };
        for &(ending, chance) in spread {
            match (ending.coins() as usize, standing.after(ending).index()) {
                (0, next) => way.unpaid.push((next, chance)),
                (coins, next) => way.known += chance * rounds[need.saturating_sub(coins)][next],
            }
        }
        way
    }

    fn rounds(&self, now: &[f64; STANDINGS]) -> f64 {
        self.unpaid.iter().fold(self.known, |sum, &(next, chance)| sum + chance * now[next])
    }
}
