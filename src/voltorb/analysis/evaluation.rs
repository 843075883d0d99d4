//! Lets callers read the solver's result in the same way for every goal, whether the solver aimed
//! for the best win chance or for a score such as coins.

use crate::voltorb::domain::Position;
use crate::voltorb::solver::{SafestCard, Solution, Valuation};

/// The result of the solver's search. Its values are win chances, or expected payoffs (such as
/// coins) if the player has another goal. If the search was stopped early, each value is a lower
/// bound.
#[derive(Debug, Clone)]
pub(crate) struct Evaluation(Search);

#[derive(Debug, Clone)]
enum Search {
    Win(Solution),
    Payoff(Valuation),
}

/// How cashing out now compares with playing on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CashOutVerdict {
    ReachesTarget,
    /// Cashing out is proven better than flipping any card.
    Best,
    /// Cashing out is exactly as good as the best flip. This happens when the best card to flip is
    /// a known 1, which neither risks nor adds any coins.
    TiesWithSafeOne,
    /// The search was stopped before it could tell whether cashing out is best. The advice is to
    /// play on.
    Open,
    NotAdvised,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct CashOut {
    pub(crate) value: f64,
    pub(crate) verdict: CashOutVerdict,
}

impl CashOut {
    pub(crate) fn is_advised(self) -> bool {
        !matches!(self.verdict, CashOutVerdict::Open | CashOutVerdict::NotAdvised)
    }
}

impl From<Solution> for Evaluation {
    fn from(solution: Solution) -> Self {
        Self(Search::Win(solution))
    }
}

impl From<Valuation> for Evaluation {
    fn from(valuation: Valuation) -> Self {
        Self(Search::Payoff(valuation))
    }
}

impl Evaluation {
    /// Whether the search ran to its end.
    pub(crate) fn is_exact(&self) -> bool {
        match &self.0 {
            Search::Win(solution) => solution.is_exact(),
            Search::Payoff(valuation) => valuation.is_exact(),
        }
    }

    /// The win chance or expected payoff of the best move, which may be to cash out.
    pub(crate) fn value(&self) -> f64 {
        match &self.0 {
            Search::Win(solution) => solution.win(),
            Search::Payoff(valuation) => valuation.value(),
        }
    }

    pub(crate) fn value_at_most(&self) -> f64 {
        match &self.0 {
            Search::Win(solution) => solution.win_at_most(),
            Search::Payoff(valuation) => valuation.value_at_most(),
        }
    }

    /// The win chance or expected payoff of flipping the best card. `None` if there is no card to
    /// flip.
    pub(crate) fn playing_on(&self) -> Option<f64> {
        match &self.0 {
            Search::Win(solution) => Some(solution.win()),
            Search::Payoff(valuation) => valuation.playing_on(),
        }
    }

    /// Returns the win chance or expected payoff of flipping this card next. `None` if the search
    /// wasn't asked to evaluate this card.
    pub(crate) fn value_by_card(&self, position: Position) -> Option<f64> {
        match &self.0 {
            Search::Win(solution) => solution.win_by_card(position),
            Search::Payoff(valuation) => valuation.value_by_card(position),
        }
    }

    /// Returns the best card to flip next, even if cashing out would be better than any flip.
    /// `None` if the round is already won.
    pub(crate) fn best(&self) -> Option<Position> {
        match &self.0 {
            Search::Win(solution) => solution.best(),
            Search::Payoff(valuation) => valuation.best(),
        }
    }

    /// Returns the best card to flip. A card known to be a 1 is returned only if flipping it helps
    /// the player's goal, for example by adding to the number of flips that a streak needs.
    pub(crate) fn best_to_play(&self) -> Option<Position> {
        match &self.0 {
            Search::Win(solution) => solution.best(),
            Search::Payoff(valuation) => valuation.best_to_play(),
        }
    }

    /// Whether the card at `position` is known to be as good a flip as the card that
    /// [`Evaluation::best_to_play`] returns.
    pub(crate) fn is_best(&self, position: Position) -> bool {
        match &self.0 {
            Search::Win(solution) => solution.best() == Some(position),
            Search::Payoff(valuation) => valuation.is_best(position),
        }
    }

    /// Returns the value of cashing out, and whether it is advised. `None` if the search maximised
    /// the win chance, since that search never considers cashing out.
    pub(crate) fn cash_out(&self) -> Option<CashOut> {
        let Search::Payoff(valuation) = &self.0 else { return None };
        let verdict = if valuation.reaches_target() {
            CashOutVerdict::ReachesTarget
        } else if valuation.should_cash_out() {
            CashOutVerdict::Best
        } else if valuation.is_time_to_stop() {
            CashOutVerdict::TiesWithSafeOne
        } else if valuation.is_cash_out_open() {
            CashOutVerdict::Open
        } else {
            CashOutVerdict::NotAdvised
        };
        Some(CashOut { value: valuation.cash_out_value(), verdict })
    }

    /// Returns the safest card that may be a 2 or a 3, and the win chance if it is flipped next.
    /// `None` if the search didn't work that out.
    pub(super) fn safest(&self) -> Option<SafestCard> {
        match &self.0 {
            Search::Win(solution) => solution.safest,
            Search::Payoff(_) => None,
        }
    }

    /// Estimates how much of the search is done, from 0 to 1. Only a search for the best win chance
    /// reports progress, so this is `None` for other goals.
    pub(crate) fn progress(&self) -> Option<f64> {
        match &self.0 {
            Search::Win(solution) => Some(solution.progress()),
            Search::Payoff(_) => None,
        }
    }
}
