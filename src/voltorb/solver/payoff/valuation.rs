//! What a search for a goal found.

use crate::voltorb::domain::Position;

/// The mean payoff of best play and how to get it, or proven bounds if the search was stopped.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Valuation {
    /// An upper bound that holds before any search.
    pub(super) at_most: f64,
    pub(super) exact: bool,
    pub(super) best: Option<Position>,
    pub(super) cash_out_value: f64,

    /// For every hidden card if that was asked for, and otherwise for those that were looked at.
    pub(super) by_card: [Option<f64>; 25],
    pub(super) has_every_card: bool,
}

impl Valuation {
    /// The mean payoff of best play, cashing out included: a lower bound when not exact.
    pub(crate) fn value(&self) -> f64 {
        self.playing_on().map_or(self.cash_out_value, |it| it.max(self.cash_out_value))
    }

    /// An upper bound on it. It equals [`Valuation::value`] when exact.
    pub(crate) fn value_at_most(&self) -> f64 {
        if self.exact { self.value() } else { self.at_most.max(self.value()) }
    }

    /// Whether the search ran to its end.
    pub(crate) fn is_exact(&self) -> bool {
        self.exact
    }

    /// The best card, even if cashing out is better. `None` when the round is won.
    pub(crate) fn best(&self) -> Option<Position> {
        self.best
    }

    /// The mean payoff after flipping this card next: a lower bound when not exact.
    ///
    /// `None` for a face-up card, and for every card unless the scope was
    /// [`EveryCard`](crate::voltorb::solver::Scope::EveryCard).
    pub(crate) fn value_by_card(&self, position: Position) -> Option<f64> {
        self.by_card[position.index()].filter(|_| self.has_every_card)
    }

    /// The payoff of cashing out now.
    pub(crate) fn cash_out_value(&self) -> f64 {
        self.cash_out_value
    }

    /// Whether cashing out is better than every card.
    pub(crate) fn should_cash_out(&self) -> bool {
        self.playing_on().is_some_and(|it| self.cash_out_value > it + rounding(self.cash_out_value))
    }

    /// The mean payoff of the best card.
    pub(crate) fn playing_on(&self) -> Option<f64> {
        self.by_card[self.best?.index()]
    }

    /// Whether flipping this card is known to be as good as flipping the best one.
    pub(crate) fn is_best(&self, position: Position) -> bool {
        self.by_card[position.index()].is_some_and(|value| self.is_as_good(value))
    }

    /// Whether `value` is as good as the best card's, rounding aside.
    pub(super) fn is_as_good(&self, value: f64) -> bool {
        self.playing_on().is_some_and(|best| value >= best - rounding(best))
    }
}

/// How far from `value` another one may lie and still count as equal.
pub(super) fn rounding(value: f64) -> f64 {
    1e-10 * value.abs().max(1.0)
}
