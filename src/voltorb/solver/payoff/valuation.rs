//! What a search for a goal found.

use crate::voltorb::domain::{Position, Positions};

/// The mean payoff of best play and how to get it, or proven bounds if the search was stopped.
#[derive(Debug, Clone, PartialEq)]
pub struct Valuation {
    /// An upper bound that holds before any search.
    pub(super) at_most: f64,
    pub(super) exact: bool,
    /// Never an idle card.
    pub(super) best: Option<Position>,
    pub(super) cash_out_value: f64,
    /// Lower bounds, which the search makes exact for the best cards and the wanted ones.
    pub(super) by_card: [Option<f64>; 25],
    pub(super) wanted: Positions,
    /// The safe 1s, once more flips change no payoff. Flipping one neither gains nor loses.
    pub(super) idle: Positions,
    pub(super) reaches_target: bool,
}

impl Valuation {
    /// The mean payoff of best play, cashing out included: a lower bound when not exact.
    pub fn value(&self) -> f64 {
        self.playing_on().map_or(self.cash_out_value, |it| it.max(self.cash_out_value))
    }

    /// An upper bound on it. It equals [`Valuation::value`] when exact.
    pub fn value_at_most(&self) -> f64 {
        if self.exact { self.value() } else { self.at_most.max(self.value()) }
    }

    /// Whether the search ran to its end.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The best card, even if cashing out is better. `None` when the round is won.
    pub fn best(&self) -> Option<Position> {
        self.idle.first().filter(|_| self.stopping_is_better()).or(self.best)
    }

    /// The mean payoff after flipping this card next: a lower bound when not exact.
    ///
    /// `None` for a face-up card, and for every card unless the scope was
    /// [`EveryCard`](crate::voltorb::solver::Scope::EveryCard).
    pub fn value_by_card(&self, position: Position) -> Option<f64> {
        self.known_value(position).filter(|_| self.wanted.contains(position))
    }

    /// The payoff of cashing out now.
    pub fn cash_out_value(&self) -> f64 {
        self.cash_out_value
    }

    /// Whether cashing out is better than every card, or reaches the goal's target.
    pub fn should_cash_out(&self) -> bool {
        self.reaches_target() || self.stopping_is_better() && self.idle.is_empty()
    }

    /// The same, for a player who won't first flip cards that change nothing.
    pub(crate) fn is_time_to_stop(&self) -> bool {
        self.reaches_target() || self.stopping_is_better()
    }

    pub(crate) fn reaches_target(&self) -> bool {
        self.reaches_target && self.best.is_some()
    }

    /// The best of the cards that change something.
    pub(crate) fn best_to_play(&self) -> Option<Position> {
        self.best
    }

    /// The mean payoff of that card.
    pub(crate) fn playing_on(&self) -> Option<f64> {
        self.by_card[self.best?.index()]
    }

    /// Whether flipping this card is known to be as good as flipping that one.
    pub(crate) fn is_best(&self, position: Position) -> bool {
        !self.idle.contains(position)
            && self.known_value(position).is_some_and(|value| self.is_as_good(value))
    }

    fn known_value(&self, position: Position) -> Option<f64> {
        if self.idle.contains(position) {
            Some(self.value())
        } else {
            self.by_card[position.index()]
        }
    }

    /// Whether the bounds of a stopped search leave it open if cashing out beats playing on.
    #[allow(dead_code)]
    pub(crate) fn is_cash_out_open(&self) -> bool {
        self.cash_out_beats_the_best_card_so_far() && !self.is_time_to_stop()
    }

    /// Whether cashing out is proven best.
    fn stopping_is_better(&self) -> bool {
        let nothing_can_beat_it =
            self.value_at_most() <= self.cash_out_value + rounding(self.cash_out_value);
        nothing_can_beat_it && self.cash_out_beats_the_best_card_so_far()
    }

    fn cash_out_beats_the_best_card_so_far(&self) -> bool {
        self.playing_on().is_some_and(|it| self.cash_out_value > it + rounding(self.cash_out_value))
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
