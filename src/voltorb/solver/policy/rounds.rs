//! Works out how many rounds it takes, on average, to win a given number of coins.

use super::chain::{STANDINGS, STREAKS, standings};
use super::sample::Distribution;
use crate::voltorb::solver::payoff::Possibility;
use crate::voltorb::solver::worth::Standing;

/// The largest amount of coins that the table covers. Beyond it, the number of rounds needed grows
/// linearly with the coins.
pub(super) const MOST_COINS: usize = 12_000;
/// How many times to recompute the estimates of how many rounds it takes to win an amount of coins.
/// One pass isn't enough, because the estimates depend on each other. For example, a player who
/// loses on level 3 may drop to level 2 with the same amount still to win. So the estimate for
/// level 3 depends on the estimate for level 2.
const SWEEPS: usize = 40;

/// The mean number of rounds needed to reach a target, indexed by the coins still to win and then
/// by the player's level and streak.
pub(super) struct RoundsNeeded(Vec<[f64; STANDINGS]>);

impl RoundsNeeded {
    /// Builds the table of how many rounds it takes, on average, to win each amount of coins. It
    /// assumes that the player always picks the strategy that needs the fewest rounds.
    ///
    /// `plays` lists the strategies to pick from on each level. Each is given as the ways that a
    /// round can end under that strategy, with their chances.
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
    /// The figures are adjusted so that a higher level or a longer streak never needs more rounds,
    /// because the search assumes that. The true figures can break this rule when `need` is small,
    /// since low levels are safer. A figure that breaks the rule is lowered to the smallest figure
    /// for a lower level or a shorter streak.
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
    /// The mean number of rounds needed, leaving out those that follow if this round pays nothing
    /// (see `unpaid`). This round counts as 1. Each result that pays coins then adds its chance
    /// times the mean rounds needed to win the remaining coins.
    known: f64,
    /// For each level and streak, the chance that the round pays nothing and leads there.
    unpaid: [f64; STANDINGS],
}

impl Way {
    /// Works out the figures for one strategy. The player needs `need` more coins, and `standing`
    /// is their level and streak. `results` gives the chance of each way that the round can end
    /// under this strategy.
    ///
    /// `rounds[coins]` holds the mean number of rounds needed to win `coins`, from each level and
    /// streak. It must already be filled in for every amount below `need`.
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
    /// `self.known` already counts this round, and the rounds that follow if it pays coins. What
    /// remains is the case where it pays nothing, and the player starts again from some level and
    /// streak. `estimates` gives the rounds still needed from each level and streak.
    fn rounds(&self, estimates: &[f64; STANDINGS]) -> f64 {
        let unpaid = self.unpaid.iter().zip(estimates).map(|(chance, rounds)| chance * rounds);
        self.known + unpaid.sum::<f64>()
    }
}
