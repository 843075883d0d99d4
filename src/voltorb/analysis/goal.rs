//! The goals that the solver's advice can aim for, such as winning the round or collecting coins.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::voltorb::domain::{Level, Rules};
use crate::voltorb::solver::Goal;

/// The quantity that the solver's search maximises.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Objective {
    /// The chance of winning the round.
    Win,
    /// The average payoff of the round, such as the coins won.
    Payoff(Goal),
}

impl Objective {
    pub(crate) fn kind(self) -> GoalKind {
        match self {
            Self::Win => GoalKind::Win,
            Self::Payoff(Goal::Level(_)) => GoalKind::Level,
            Self::Payoff(Goal::Streak) => GoalKind::Streak,
            Self::Payoff(Goal::RoundCoins) => GoalKind::RoundCoins,
            Self::Payoff(Goal::Coins { .. } | Goal::Target { .. }) => GoalKind::Coins,
        }
    }
}

/// The goal that the player chose for hints, such as winning or earning coins.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum GoalKind {
    Win,
    Level,
    Streak,
    RoundCoins,
    Coins,
}

impl GoalKind {
    /// Returns the next goal, wrapping at the end.
    pub(crate) fn next(self) -> Self {
        Self::VARIANTS[(self as usize + 1) % Self::VARIANTS.len()]
    }

    /// Returns the previous goal, wrapping at the start.
    pub(crate) fn previous(self) -> Self {
        Self::VARIANTS[(self as usize + Self::VARIANTS.len() - 1) % Self::VARIANTS.len()]
    }

    pub(crate) fn applies_under(self, rules: Rules) -> bool {
        self == Self::Win || rules.allows_cash_out()
    }

    pub(crate) fn needs_level(self) -> bool {
        matches!(self, Self::Level | Self::Coins)
    }

    /// Without the level that a goal needs, this plays for the round's coins.
    pub(crate) fn objective(
        self,
        level: Option<Level>,
        streak: u32,
        need: Option<u64>,
    ) -> Objective {
        Objective::Payoff(match (self, level, need) {
            (Self::Win, ..) => return Objective::Win,
            (Self::Streak, ..) => Goal::Streak,
            (Self::RoundCoins, ..) | (_, None, _) => Goal::RoundCoins,
            (Self::Level, Some(level), _) => Goal::Level(level),
            (Self::Coins, Some(level), None) => Goal::Coins { level, streak },
            (Self::Coins, Some(level), Some(need)) => Goal::Target { level, streak, need },
        })
    }
}
