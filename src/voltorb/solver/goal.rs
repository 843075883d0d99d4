//! What a player can play for, besides winning the round.

use super::worth::{self, Standing};
use crate::voltorb::domain::{Level, Outcome, Rules};

/// A payoff for the way that a round ends under the original rules, where cashing out is a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    /// 1 if the next level is no lower than this one. From level 8, level 7 will do.
    Level(Level),
    /// 1 if the round counts towards the streak: won or cashed out, with at least 8 flips.
    Streak,
    /// The coins that the round adds.
    RoundCoins,
    /// Those coins, plus what the next round's level and streak are worth in the long run.
    Coins { level: Level, streak: u32 },
}

/// How a round ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Ending {
    pub(super) outcome: Outcome,
    pub(super) flips: u8,
    /// The product of the numbers flipped, even if the round is lost.
    pub(super) product: u64,
}

impl Ending {
    pub(super) fn coins(self) -> u64 {
        match self.outcome {
            Outcome::Lost => 0,
            Outcome::Won | Outcome::CashedOut => Rules::Original.coins(self.product, self.flips),
        }
    }
}

impl Goal {
    /// The search relies on this: more flips or coins never pay less, winning pays at least what
    /// cashing out does, and that at least what losing does.
    pub(super) fn payoff(self, ending: Ending) -> f64 {
        let (rules, Ending { outcome, flips, .. }) = (Rules::Original, ending);
        match self {
            Self::Level(level) => {
                f64::from(rules.next_level(level, outcome, flips, 0).get() >= level.get().min(7))
            }
            Self::Streak => f64::from(rules.next_streak(0, outcome, flips)),
            Self::RoundCoins => ending.coins() as f64,
            Self::Coins { level, streak } => {
                ending.coins() as f64 + worth::in_coins(Standing::new(level, streak).after(ending))
            }
        }
    }
}
