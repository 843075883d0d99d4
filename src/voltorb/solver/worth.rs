//! What a level and a streak are worth, from the tables that `voltorb-worth` computes.

use std::sync::LazyLock;

use super::goal::RoundResult;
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

    /// Numbers the standings from 0, by level and then by streak.
    pub(super) fn index(self) -> usize {
        usize::from(self.level.get() - 1) * STREAK_ROUNDS as usize + self.streak as usize
    }

    /// The standing for the next round.
    pub(super) fn after(self, RoundResult { outcome, flips, .. }: RoundResult) -> Self {
        let rules = Rules::Original;
        Self::new(
            rules.next_level(self.level, outcome, flips, self.streak),
            rules.next_streak(self.streak, outcome, flips),
        )
    }
}

/// The numbers on each line of a CSV file. Fields that aren't numbers, such as headings, are skipped.
fn numbers(table: &str) -> Vec<Vec<f64>> {
    table
        .lines()
        .map(|line| line.split(',').filter_map(|field| field.parse().ok()).collect())
        .collect()
}

/// Line 0 is the header. Line `n` has the level `n`, and then the worth of each streak on that level.
static WORTH: LazyLock<Vec<Vec<f64>>> =
    LazyLock::new(|| numbers(include_str!("../../../assets/worth.csv")));

/// Line 0 lists amounts of coins. Each other line has a level, a streak, and then the mean number of
/// rounds that it takes to win each amount from there.
static ROUNDS: LazyLock<Vec<Vec<f64>>> =
    LazyLock::new(|| numbers(include_str!("../../../assets/rounds.csv")));

/// How many more coins a standing brings in the long run than level 1 with no streak.
pub(super) fn in_coins(Standing { level, streak }: Standing) -> f64 {
    WORTH[usize::from(level.get())][1 + streak as usize]
}

/// About how many rounds it takes on average to win `coins`, starting on this level and streak.
///
/// For a few coins on a high level it is too low: see "Limits of the tables" in docs/solver.md.
pub(crate) fn rounds_to_win(coins: u64, level: Level, streak: u32) -> f64 {
    if coins == 0 {
        return 0.0;
    }
    let amounts = &ROUNDS[0];
    let rounds = &ROUNDS[1 + Standing::new(level, streak).index()][2..];
    // Interpolate between the two nearest amounts. Past the last amount, extend the last segment.
    let high = amounts.partition_point(|&it| it < coins as f64).clamp(1, amounts.len() - 1);
    let share = (coins as f64 - amounts[high - 1]) / (amounts[high] - amounts[high - 1]);
    rounds[high - 1] + share * (rounds[high] - rounds[high - 1])
}
