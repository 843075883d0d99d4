//! The two rule sets, classic and original, and all the differences between them.

use std::fmt;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::recipe::Recipe;
use super::{Board, Outcome, Puzzle};

/// How many cards the player must flip in a round for that round to extend their streak.
pub(crate) const STREAK_FLIPS: u8 = 8;
/// The streak that takes a player from level 5 or above to level 8.
pub(crate) const STREAK_ROUNDS: u32 = 5;

/// A level, from 1 to 8.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Level 1.
    pub const FIRST: Self = Self(1);

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (1..=8).contains(&number).then_some(Self(number))
    }

    /// The level's number, from 1 to 8.
    pub fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A rule set.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Rules {
    /// A game of ten rounds, with six levels. A win moves the player up a level, and a loss down.
    #[default]
    Classic,
    /// The rules of the original game: eight levels, cashing out, and play to 50,000 coins.
    Original,
}

impl Rules {
    /// The highest level.
    pub fn top_level(self) -> Level {
        match self {
            Self::Classic => Level(6),
            Self::Original => Level(8),
        }
    }

    pub(crate) fn levels(self) -> impl Iterator<Item = Level> {
        (1..=self.top_level().0).map(Level)
    }

    /// The number of rounds after which a game ends.
    pub fn round_limit(self) -> Option<u32> {
        match self {
            Self::Classic => Some(10),
            Self::Original => None,
        }
    }

    /// The most coins that a round or a game can hold, if there is a limit. Reaching the limit ends
    /// the game.
    pub fn coin_cap(self) -> Option<u64> {
        match self {
            Self::Classic => None,
            Self::Original => Some(50_000),
        }
    }

    /// Whether the player may cash out: end a round early and keep its coins.
    pub fn allows_cash_out(self) -> bool {
        match self {
            Self::Classic => false,
            Self::Original => true,
        }
    }

    /// Whether flipping a 1 can help the player, because the number of cards flipped affects the
    /// next round's level.
    pub(crate) fn rewards_flips(self) -> bool {
        match self {
            Self::Classic => false,
            Self::Original => true,
        }
    }

    pub(crate) fn capped(self, coins: u64) -> u64 {
        coins.min(self.coin_cap().unwrap_or(u64::MAX))
    }

    pub(crate) fn coins(self, product: u64, flips: u8) -> u64 {
        match (self, flips) {
            (Self::Original, 0) => 0,
            (Self::Classic | Self::Original, _) => self.capped(product),
        }
    }

    pub(crate) fn round_coins(self, puzzle: &Puzzle, outcome: Option<Outcome>) -> u64 {
        if outcome == Some(Outcome::Lost) {
            0
        } else {
            self.coins(puzzle.product(), puzzle.flips())
        }
    }

    /// The recipes (mixes of cards) that `level` deals, each equally likely.
    pub(crate) fn recipes(self, level: Level) -> Vec<Recipe> {
        match self {
            _ if level > self.top_level() => Vec::new(),
            Self::Classic => Recipe::of_level(level).take(5).map(Recipe::unrestricted).collect(),
            Self::Original => Recipe::of_level(level).collect(),
        }
    }

    /// Whether `board` can be dealt at `level`.
    pub fn deals(self, level: Level, board: Board) -> bool {
        self.recipes(level).iter().any(|recipe| recipe.deals(board))
    }

    pub(crate) fn next_streak(self, streak: u32, outcome: Outcome, flips: u8) -> u32 {
        let counts = self.rewards_flips() && outcome != Outcome::Lost && flips >= STREAK_FLIPS;
        if counts { streak.saturating_add(1) } else { 0 }
    }

    /// The level after a round with `flips` number cards flipped. `streak` is the number of rounds
    /// in a row, before this one, that were won or cashed out with at least 8 flips.
    ///
    /// ```
    /// use voltorb_bridge::voltorb::domain::{Level, Outcome, Rules};
    ///
    /// let level = Level::new(4).unwrap();
    /// assert_eq!(Rules::Classic.next_level(level, Outcome::Lost, 2, 0).get(), 3);
    /// assert_eq!(Rules::Original.next_level(level, Outcome::Lost, 2, 0).get(), 2);
    /// ```
    pub fn next_level(self, level: Level, outcome: Outcome, flips: u8, streak: u32) -> Level {
        let on_streak = self.next_streak(streak, outcome, flips) >= STREAK_ROUNDS;
        Level(match (self, outcome, level.0) {
            (Self::Classic, Outcome::Won, level) => (level + 1).min(6),
            (Self::Classic, _, level) => (level - 1).clamp(1, 6),
            (Self::Original, Outcome::Won, 8) => 8,
            (Self::Original, _, 5..) if on_streak => 8,
            (Self::Original, Outcome::Won, level) => (level + 1).min(7),
            (Self::Original, _, level) => level.min(flips).clamp(1, 7),
        })
    }

    /// Whether these rules can deal a line whose sum is 14. If they can't, a clue typed as `14`
    /// must mean a sum of 1 with four Voltorbs.
    pub(crate) fn deals_a_line_of_14(self) -> bool {
        match self {
            Self::Classic => true,
            Self::Original => false,
        }
    }

    pub(crate) fn level_to_keep(self, level: Level, flips: u8) -> LevelToKeep {
        let after = |more| self.next_level(level, Outcome::Lost, flips + more, 0);
        let kept = after(STREAK_FLIPS);
        let enough = (0..STREAK_FLIPS).find(|&more| after(more) == kept);
        LevelToKeep { level: kept, flips_needed: enough.unwrap_or(STREAK_FLIPS) }
    }
}

/// The highest level that the player can be on after losing the current round, and how many more
/// number cards they must flip to be sure of it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct LevelToKeep {
    pub(crate) level: Level,
    pub(crate) flips_needed: u8,
}
