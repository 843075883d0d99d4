//! Works out how many rounds it takes, on average, to win a given number of coins.

use super::chain::{STANDINGS, STREAKS, standings};
use super::sample::Distribution;
use crate::voltorb::solver::payoff::Possibility;
use crate::voltorb::solver::worth::Standing;

/// The largest amount of coins that the table covers.
pub(super) const MOST_COINS: usize = 12_000;
/// The estimates for one amount depend on each other, through rounds that pay nothing.
const SWEEPS: usize = 40;

/// The mean number of rounds needed to reach a target, indexed by the coins still to win and then
/// by the player's level and streak.
pub(super) struct RoundsNeeded(Vec<[f64; STANDINGS]>);

impl RoundsNeeded {
    /// Builds the table of how many rounds it takes, on average, to win each amount of coins.
    pub(super) fn with(plays: &[Vec<Distribution>]) -> Self {
        let mut rounds = vec![[0.0; STANDINGS]];
        for need in 1..=MOST_COINS {
            let ways_from = |standing: Standing| {
                plays[standing.index() / STREAKS]
                    .iter()
                    .map(|results| Way::new(standing, results, need, &rounds))
                    .collect()
            };
            let ways: Vec<Vec<Way>> = standings().map(ways_from).collect();
            let mut now = rounds[need - 1];
            for index in (0..SWEEPS).flat_map(|_| 0..STANDINGS) {
                now[index] =
                    ways[index].iter().map(|way| way.rounds(&now)).fold(f64::MAX, f64::min);
            }
            rounds.push(now);
        }
        Self(rounds)
    }

    /// The search relies on a better standing never needing more rounds. For a few coins that is
    /// untrue, since low levels are safer, so those figures are lowered.
    pub(super) fn never_rising(&self, need: usize) -> [f64; STANDINGS] {
        let mut rounds = self.0[need];
        for index in 0..STANDINGS {
            let shorter_streak = (index % STREAKS > 0).then(|| index - 1);
            let lower_level = index.checked_sub(STREAKS);
            for below in [shorter_streak, lower_level].into_iter().flatten() {
                rounds[index] = rounds[index].min(rounds[below]);
            }
        }
        rounds
    }
}

/// The figures needed to work out how many rounds it takes to reach a coin target, if the player
/// uses one particular strategy in the next round.
struct Way {
    /// This round, and the rounds after it if it pays.
    known: f64,
    /// For each level and streak, the chance that the round pays nothing and leads there.
    unpaid: [f64; STANDINGS],
}

impl Way {
    /// Works out the figures for one strategy.
    fn new(
        standing: Standing,
        results: &Distribution,
        need: usize,
        rounds: &[[f64; STANDINGS]],
    ) -> Self {
        let mut way = Self { known: 1.0, unpaid: [0.0; STANDINGS] };
        for &Possibility { result, chance } in results {
            let next = standing.after(result).index();
            match result.coins() as usize {
                0 => way.unpaid[next] += chance,
                coins => way.known += chance * rounds[need.saturating_sub(coins)][next],
            }
        }
        way
    }

    /// Returns the mean number of rounds needed to reach the coin target with this strategy.
    fn rounds(&self, estimates: &[f64; STANDINGS]) -> f64 {
        let unpaid = self.unpaid.iter().zip(estimates).map(|(chance, rounds)| chance * rounds);
        self.known + unpaid.sum::<f64>()
    }
}
