//! The long run of a game in which each standing's rounds end in known ways.

use super::sample::Spread;
use crate::voltorb::domain::{Rules, STREAK_ROUNDS};
use crate::voltorb::solver::worth::Standing;

pub(super) const STREAKS: usize = STREAK_ROUNDS as usize;
pub(super) const STANDINGS: usize = 8 * STREAKS;
/// Far more than the chain needs to settle.
const SWEEPS: usize = 2000;

/// In the order of their indices.
pub(super) fn standings() -> impl Iterator<Item = Standing> {
    Rules::Original
        .levels()
        .flat_map(|level| (0..STREAK_ROUNDS).map(move |streak| Standing::new(level, streak)))
}

/// The worth of each standing, and the coins a round. `chain` has a spread for each standing.
pub(super) fn long_run(chain: &[Spread]) -> ([f64; STANDINGS], f64) {
    (0..SWEEPS).fold(([0.0; STANDINGS], 0.0), |(worth, _), _| {
        let ahead = |(standing, spread): (Standing, &Spread)| {
            spread
                .iter()
                .map(|&(ending, chance)| {
                    chance * (ending.coins() as f64 + worth[standing.after(ending).index()])
                })
                .sum()
        };
        let ahead: Vec<f64> = standings().zip(chain).map(ahead).collect();
        (std::array::from_fn(|index| ahead[index] - ahead[0]), ahead[0])
    })
}
