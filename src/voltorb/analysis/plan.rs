//! The best move for a goal other than winning the round. It may be to cash out.

use super::{Analysis, Depth, Hint, Query, Watch};
use crate::voltorb::domain::Level;
use crate::voltorb::solver::{Candidates, Goal, NoCandidates, Scope, Solver, Valuation};

/// A goal as a player names it, before the level and the streak are known.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum GoalKind {
    Level,
    Streak,
    RoundCoins,
    Coins,
}

impl GoalKind {
    pub(crate) const ALL: [Self; 4] = [Self::Level, Self::Streak, Self::RoundCoins, Self::Coins];

    /// Its name in flags and in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Level => "level",
            Self::Streak => "streak",
            Self::RoundCoins => "round-coins",
            Self::Coins => "coins",
        }
    }

    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.name() == name)
    }

    /// `None` if it needs the level, and that isn't known.
    pub(crate) fn goal(self, level: Option<Level>, streak: u32) -> Option<Goal> {
        Some(match self {
            Self::Level => Goal::Level(level?),
            Self::Streak => Goal::Streak,
            Self::RoundCoins => Goal::RoundCoins,
            Self::Coins => Goal::Coins { level: level?, streak },
        })
    }
}

pub(crate) struct Plan {
    /// The odds, with the goal's best card as the hint.
    pub(crate) analysis: Analysis,
    pub(crate) valuation: Valuation,
}

impl Query {
    pub(crate) fn plan(
        self,
        goal: Goal,
        solver: &mut Solver,
        watch: &Watch,
    ) -> Result<Plan, NoCandidates> {
        let candidates = Candidates::new(&self.puzzle, self.prior)?;
        let scope = if self.depth == Depth::EveryCard { Scope::EveryCard } else { Scope::BestCard };
        let valuation = solver.solve_for(&candidates, goal, scope, watch);
        let mut analysis = Analysis { is_final: true, ..self.before_search(&candidates) };
        // Of equally good cards, the usual hint has the easiest proof.
        analysis.hint = analysis.hint.filter(|it| valuation.is_best(it.position()));
        if let (None, Some(at)) = (&analysis.hint, valuation.best()) {
            analysis.hint =
                Some(analysis.reason(at).map_or(Hint::Gamble(at), |reason| Hint::Safe(at, reason)));
        }
        Ok(Plan { analysis, valuation })
    }
}
