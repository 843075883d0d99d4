//! Looks up what the player's level and streak are worth in later rounds: how many extra coins they
//! bring, and how many rounds a coin target takes.

use std::sync::LazyLock;

use super::goal::RoundResult;
use crate::voltorb::domain::{Level, Rules, STREAK_ROUNDS};

/// The streak is capped at 4, since a longer one changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Standing {
    pub(super) level: Level,
    pub(super) streak: u32,
}

impl Standing {
    pub(super) fn new(level: Level, streak: u32) -> Self {
        Self { level, streak: streak.min(STREAK_ROUNDS - 1) }
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.level.get() - 1) * STREAK_ROUNDS as usize + self.streak as usize
    }

    pub(super) fn after(self, RoundResult { outcome, flips, .. }: RoundResult) -> Self {
        let rules = Rules::Original;
        Self::new(
            rules.next_level(self.level, outcome, flips, self.streak),
            rules.next_streak(self.streak, outcome, flips),
        )
    }
}

/// Parses the numbers on each line of a CSV file, skipping headings and other text.
fn numbers(table: &str) -> Vec<Vec<f64>> {
    table
        .lines()
        .map(|line| line.split(',').filter_map(|field| field.parse().ok()).collect())
        .collect()
}

/// Indexed `[level][1 + streak]`, past the labels.
static WORTH: LazyLock<Vec<Vec<f64>>> =
    LazyLock::new(|| numbers(include_str!("../../../assets/worth.csv")));

/// The mean number of rounds needed to win various amounts of coins. Line 0 lists the amounts. Each
/// other line holds a starting level and streak, followed by the rounds for each amount.
static ROUNDS: LazyLock<Vec<Vec<f64>>> =
    LazyLock::new(|| numbers(include_str!("../../../assets/rounds.csv")));

pub(super) fn in_coins(Standing { level, streak }: Standing) -> f64 {
    WORTH[usize::from(level.get())][1 + streak as usize]
}

/// About how many rounds it takes on average to win `coins`, starting on this level and streak.
///
/// The estimate is too low for a few coins on a high level, since the search's bounds need a higher
/// standing never to be worse.
pub(crate) fn rounds_to_win(coins: u64, level: Level, streak: u32) -> f64 {
    if coins == 0 {
        return 0.0;
    }
    let amounts = &ROUNDS[0];
    let rounds = &ROUNDS[1 + Standing::new(level, streak).index()][2..];
    // Linear between the table's amounts, and beyond its last two.
    let high = amounts.partition_point(|&it| it < coins as f64).clamp(1, amounts.len() - 1);
    let share = (coins as f64 - amounts[high - 1]) / (amounts[high] - amounts[high - 1]);
    rounds[high - 1] + share * (rounds[high] - rounds[high - 1])
}
