//! The mean number of rounds that it takes to win a given number of coins.

use super::chain::{STANDINGS, STREAKS, standings};
use super::sample::Distribution;
use crate::voltorb::solver::payoff::Possibility;
use crate::voltorb::solver::worth::Standing;

/// The table ends here. Past this, the rounds grow in step with the coins.
pub(super) const MOST_COINS: usize = 12_000;
/// A round that pays nothing leaves the same coins missing, so the figures for one amount depend on
/// each other. They are recomputed this many times, which is enough for them to settle.
const SWEEPS: usize = 40;

/// The mean rounds, indexed by the missing coins and then by the standing.
pub(super) struct RoundsNeeded(Vec<[f64; STANDINGS]>);

impl RoundsNeeded {
    /// `plays` has, for each level, the results of several ways to play. In each round the player
    /// picks the way that needs the fewest rounds.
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

    /// The rounds to win `need` coins from each standing, lowered where a higher level or a longer
    /// streak would need more rounds. That does happen for a few coins, since low levels are safer,
    /// but the search's bounds can't allow it.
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

/// One way to play a round, from one standing and with one amount of coins missing.
struct Way {
    /// 1 for this round, plus chance times rounds still needed for each result that pays coins.
    known: f64,
    /// For each standing, the chance of reaching it with a round that pays nothing.
    unpaid: [f64; STANDINGS],
}

impl Way {
    /// `rounds` must already hold the figures for every amount below `need`.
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

    /// The mean rounds when playing this way, given the current estimates for the same missing coins.
    fn rounds(&self, estimates: &[f64; STANDINGS]) -> f64 {
        let unpaid = self.unpaid.iter().zip(estimates).map(|(chance, rounds)| chance * rounds);
        self.known + unpaid.sum::<f64>()
    }
}
