//! The mean number of rounds that it takes to win a given number of coins.

use super::chain::{STANDINGS, STREAKS, standings};
use super::sample::Distribution;
use crate::voltorb::solver::payoff::Possibility;
use crate::voltorb::solver::worth::Standing;

/// The largest amount of coins that the table covers. Beyond it, the number of rounds needed grows
/// linearly with the coins.
pub(super) const MOST_COINS: usize = 12_000;
/// How many times the estimates for one amount of coins are recomputed, which is enough for them to
/// converge. They need iterating because a round that pays nothing leads to another level or streak
/// with the same amount still to win.
const SWEEPS: usize = 40;

/// The mean number of rounds needed to reach a target, indexed by the coins still to win and then
/// by the player's level and streak.
pub(super) struct RoundsNeeded(Vec<[f64; STANDINGS]>);

impl RoundsNeeded {
    /// Builds the table. For each level, `plays` has several strategies, each given as the chances
    /// of a round's results. In each round the player picks the strategy that reaches the target in
    /// the fewest rounds on average.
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

    /// The mean rounds needed to win `need` coins from each level and streak, lowered so that a
    /// higher level or a longer streak never needs more. The true figures can break that order when
    /// `need` is small, since low levels are safer, but the search's pruning relies on it.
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

/// One strategy for a round, evaluated for a given level, streak and number of coins still to win.
struct Way {
    /// The part of the mean number of rounds that is already known: 1 for this round, plus, for
    /// each result that pays coins, its chance times the rounds needed after it.
    known: f64,
    /// For each level and streak, the chance that the round pays nothing and leads there.
    unpaid: [f64; STANDINGS],
}

impl Way {
    /// Evaluates a strategy whose round ends as in `results`, for a player who needs `need` coins.
    /// `rounds` must already hold the mean rounds needed for every smaller amount.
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

    /// The mean number of rounds that this strategy takes to reach the coin target. Outcomes that
    /// pay coins are already counted in `known`. The others leave the player at some level and
    /// streak, and `estimates` gives the rounds still needed from each of those.
    fn rounds(&self, estimates: &[f64; STANDINGS]) -> f64 {
        let unpaid = self.unpaid.iter().zip(estimates).map(|(chance, rounds)| chance * rounds);
        self.known + unpaid.sum::<f64>()
    }
}
