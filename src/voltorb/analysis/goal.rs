//! What a player plays for, and the best move for it. That may be to cash out.

use super::hint::hint_for_goal;
use super::{Analysis, Depth, Watch};
use crate::voltorb::domain::{Level, Positions, Rules};
use crate::voltorb::solver::{Candidates, Goal, Solver};

/// A goal as a player names it, before the level and the streak are known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum GoalKind {
    Win,
    Level,
    Streak,
    RoundCoins,
    Coins,
}

impl GoalKind {
    pub(crate) const ALL: [Self; 5] =
        [Self::Win, Self::Level, Self::Streak, Self::RoundCoins, Self::Coins];

    /// Its name in flags and in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Level => "level",
            Self::Streak => "streak",
            Self::RoundCoins => "round-coins",
            Self::Coins => "coins",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.name() == name)
    }

    pub(crate) fn of(goal: Option<Goal>) -> Self {
        match goal {
            None => Self::Win,
            Some(Goal::Level(_)) => Self::Level,
            Some(Goal::Streak) => Self::Streak,
            Some(Goal::RoundCoins) => Self::RoundCoins,
            Some(Goal::Coins { .. } | Goal::Target { .. }) => Self::Coins,
        }
    }

    /// The next one in [`GoalKind::ALL`], or the one before, wrapping at the ends.
    pub(crate) fn next(self, forwards: bool) -> Self {
        Self::ALL
            [(self as usize + if forwards { 1 } else { Self::ALL.len() - 1 }) % Self::ALL.len()]
    }

    /// Every goal but winning needs rules with cashing out.
    pub(crate) fn applies_under(self, rules: Rules) -> bool {
        self == Self::Win || rules.allows_cash_out()
    }

    pub(crate) fn needs_level(self) -> bool {
        matches!(self, Self::Level | Self::Coins)
    }

    /// `None` for winning the round. Without a level that it needs, it is the round's coins.
    /// `need` is the coins that a target still lacks.
    pub(crate) fn goal(self, level: Option<Level>, streak: u32, need: Option<u64>) -> Option<Goal> {
        Some(match (self, level, need) {
            (Self::Win, ..) => return None,
            (Self::Streak, ..) => Goal::Streak,
            (Self::RoundCoins, ..) | (_, None, _) => Goal::RoundCoins,
            (Self::Level, Some(level), _) => Goal::Level(level),
            (Self::Coins, Some(level), None) => Goal::Coins { level, streak },
            (Self::Coins, Some(level), Some(need)) => Goal::Target { level, streak, need },
        })
    }
}

impl Analysis {
    /// The final answer, after a search for `goal`.
    pub(super) fn searched_for(
        self,
        goal: Goal,
        candidates: &Candidates,
        solver: &mut Solver,
        watch: &Watch,
    ) -> Self {
        let wanted = match self.query.depth {
            Depth::EveryCard => Positions::ALL,
            Depth::Card(at) => at.into(),
            Depth::Certainties | Depth::Hint | Depth::BestCard => Positions::NONE,
        };
        let valuation = solver.value_also(wanted, candidates, goal, watch);
        let hint = self.hint.clone().or_else(|| hint_for_goal(&self, &valuation));
        Self { hint, valuation: Some(valuation), is_final: true, ..self }
    }
}
