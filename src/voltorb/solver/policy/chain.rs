//! Models a long game as a Markov chain. Each state, called a *standing*, is a level and a streak.

use super::sample::Distribution;
use crate::voltorb::domain::{Rules, STREAK_ROUNDS};
use crate::voltorb::solver::payoff::Possibility;
use crate::voltorb::solver::worth::Standing;

pub(super) const STREAKS: usize = STREAK_ROUNDS as usize;
pub(super) const STANDINGS: usize = 8 * STREAKS;
/// How many times to refine the estimates of what each level and streak is worth (value iteration).
const SWEEPS: usize = 2000;

/// Every pair of a level and a streak, in the order of [`Standing::index`].
pub(super) fn standings() -> impl Iterator<Item = Standing> {
    Rules::Original
        .levels()
        .flat_map(|level| (0..STREAK_ROUNDS).map(move |streak| Standing::new(level, streak)))
}

pub(super) struct LongRun {
    /// The extra coins that a player earns in the long run by starting from each level and streak,
    /// compared with starting from level 1 with no streak.
    pub(super) worth: [f64; STANDINGS],
    pub(super) coins_a_round: f64,
}

/// Relative value iteration: each pass looks one more round ahead.
pub(super) fn long_run(results: &[Distribution]) -> LongRun {
    let mut solved = LongRun { worth: [0.0; STANDINGS], coins_a_round: 0.0 };
    for _ in 0..SWEEPS {
        let one_round_ahead = |(standing, results): (Standing, &Distribution)| {
            let share = |&Possibility { result, chance }: &Possibility| {
                chance * (result.coins() as f64 + solved.worth[standing.after(result).index()])
            };
            results.iter().map(share).sum()
        };
        let ahead: Vec<f64> = standings().zip(results).map(one_round_ahead).collect();
        solved.coins_a_round = ahead[0];
        solved.worth = std::array::from_fn(|index| ahead[index] - ahead[0]);
    }
    solved
}
