//! The mean number of rounds that it takes to win a given number of coins.

use super::chain::{STANDINGS, STREAKS, standings};
use super::sample::Distribution;
use crate::voltorb::solver::payoff::Possibility;
use crate::voltorb::solver::worth::Standing;

/// The largest amount of coins that the table covers. Beyond it, the number of rounds needed grows
/// linearly with the coins.
pub(super) const MOST_COINS: usize = 12_000;
/// The number of iterations used to estimate how many rounds it takes to win an amount of coins.
/// One isn't enough, because the estimates depend on each other. For example, a player who loses on
/// level 3 may drop to level 2 and still need the same amount. So level 3's estimate uses level
/// 2's.
const SWEEPS: usize = 40;

/// The mean number of rounds needed to reach a target, indexed by the coins still to win and then
/// by the player's level and streak.
pub(super) struct RoundsNeeded(Vec<[f64; STANDINGS]>);

impl RoundsNeeded {
    /// Builds the table of the mean rounds needed to win each amount of coins. `plays` lists
    /// several strategies for each level. A strategy is described by the chance of each way that a
    /// round can end. The player is assumed always to pick the strategy that needs the fewest
    /// rounds.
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

    /// Returns the mean number of rounds needed to win `need` coins, for each starting level and
    /// streak.
    ///
    /// The search assumes that a higher level or a longer streak never needs more rounds. That can
    /// be false when `need` is small, because low levels are safer. So each figure is capped at the
    /// figures for lower levels and shorter streaks.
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
    /// The part of the expected number of rounds that can be computed at once. It is 1 for this
    /// round, plus a term for each result that pays coins. Each term is the result's chance times
    /// the mean rounds still needed afterwards. `unpaid` covers the results that pay nothing.
    known: f64,
    /// For each level and streak, the chance that the round pays nothing and leads there.
    unpaid: [f64; STANDINGS],
}

impl Way {
    /// Evaluates one strategy for a player who needs `need` more coins, and whose level and streak
    /// are `standing`. `results` gives the chance of each way that the round can end. `rounds` must
    /// already hold the mean rounds needed to win every smaller amount.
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
    ///
    /// `known` counts this round, and the later rounds needed if this one pays coins. This function
    /// adds the later rounds needed if it pays nothing. `estimates` gives that number for each
    /// level and streak that the player may end up with.
    fn rounds(&self, estimates: &[f64; STANDINGS]) -> f64 {
        let unpaid = self.unpaid.iter().zip(estimates).map(|(chance, rounds)| chance * rounds);
        self.known + unpaid.sum::<f64>()
    }
}
