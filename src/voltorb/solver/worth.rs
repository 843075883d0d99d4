//! What a level and a streak are worth, from the table that `voltorb-worth` computes.

use std::sync::LazyLock;

use super::goal::Ending;
use crate::voltorb::domain::{Level, Rules, STREAK_ROUNDS};

/// The level, and how many rounds in a row have counted towards the streak, up to 4.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Standing {
    pub(super) level: Level,
    pub(super) streak: u32,
}

impl Standing {
    pub(super) fn new(level: Level, streak: u32) -> Self {
        Self { level, streak: streak.min(STREAK_ROUNDS - 1) }
    }

    /// Its place in the table, read row by row.
    pub(super) fn index(self) -> usize {
        usize::from(self.level.get() - 1) * STREAK_ROUNDS as usize + self.streak as usize
    }

    pub(super) fn after(self, Ending { outcome, flips, .. }: Ending) -> Self {
        let rules = Rules::Original;
        Self::new(
            rules.next_level(self.level, outcome, flips, self.streak),
            rules.next_streak(self.streak, outcome, flips),
        )
    }
}

/// After its header, a line has a level and then the worth of each streak.
static TABLE: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let lines = include_str!("../../../assets/worth.csv").lines().skip(1);
    lines.flat_map(|line| line.split(',').skip(1)).filter_map(|field| field.parse().ok()).collect()
});

/// How many more coins it brings in the long run than level 1 with no streak.
pub(super) fn in_coins(standing: Standing) -> f64 {
    TABLE[standing.index()]
}
