//! What a level and a streak are worth, from the tables that `voltorb-worth` computes.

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

/// The numbers on each line of a table.
fn numbers(table: &str) -> Vec<Vec<f64>> {
    table
        .lines()
        .map(|line| line.split(',').filter_map(|field| field.parse().ok()).collect())
        .collect()
}

/// After its header, a line has a level and then the worth of each streak.
static WORTH: LazyLock<Vec<Vec<f64>>> =
    LazyLock::new(|| numbers(include_str!("../../../assets/worth.csv")));

/// The header has counts of coins. Each other line has a level, a streak, and the rounds for each count.
static ROUNDS: LazyLock<Vec<Vec<f64>>> =
    LazyLock::new(|| numbers(include_str!("../../../assets/rounds.csv")));

/// How many more coins it brings in the long run than level 1 with no streak.
pub(super) fn in_coins(Standing { level, streak }: Standing) -> f64 {
    WORTH[usize::from(level.get())][1 + streak as usize]
}

/// About how many rounds it takes on average to win `coins`, starting on this level and streak.
pub(crate) fn rounds_to_win(coins: u64, level: Level, streak: u32) -> f64 {
    if coins == 0 {
        return 0.0;
    }
    let (columns, rounds) = (&ROUNDS[0], &ROUNDS[1 + Standing::new(level, streak).index()][2..]);
    // Between two columns it is a straight line, and so it is past the last.
    let high = columns.partition_point(|&it| it < coins as f64).clamp(1, columns.len() - 1);
    let share = (coins as f64 - columns[high - 1]) / (columns[high] - columns[high - 1]);
    rounds[high - 1] + share * (rounds[high] - rounds[high - 1])
}
