//! What a search for a goal found.

use crate::voltorb::domain::{Position, Positions};

/// The mean payoff of best play and how to get it, or proven bounds if the search was stopped.
#[derive(Debug, Clone, PartialEq)]
pub struct Valuation {
    /// An upper bound on the value, for use while the valuation isn't exact.
    pub(super) at_most: f64,
    pub(super) exact: bool,
    /// The best card that isn't in `idle`.
    pub(super) best: Option<Position>,
    pub(super) cash_out_value: f64,
    /// A lower bound for each hidden card. The search makes those of the best cards and of the
    /// wanted ones exact.
    pub(super) by_card: [Option<f64>; 25],
    /// The cards whose values the caller asked for.
    pub(super) wanted: Positions,
    /// The certain 1s, once more flips change no payoff. Flipping one neither gains nor loses.
    pub(super) idle: Positions,
    /// Whether cashing out now would reach the goal's target.
    pub(super) reaches_target: bool,
    /// The cards that are as good as `best` for a target, but not known to be so in the long run.
    pub(super) lost_ties: Positions,
    /// Whether cashing out is as good as `best` for a target, and better in the long run.
    pub(super) cash_out_wins_tie: bool,
}

impl Valuation {
    /// The mean payoff of best play, cashing out included: a lower bound when not exact.
    pub fn value(&self) -> f64 {
        self.playing_on().map_or(self.cash_out_value, |it| it.max(self.cash_out_value))
    }

    /// An upper bound on the mean payoff of best play. It equals [`Valuation::value`] when exact.
    pub fn value_at_most(&self) -> f64 {
        if self.exact { self.value() } else { self.at_most.max(self.value()) }
    }

    /// Whether the search ran to its end.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The best card, even if cashing out is better. `None` when the round is won.
    ///
    /// Of cards that are equally good for a target, it is one that is best in the long run.
    pub fn best(&self) -> Option<Position> {
        self.idle.first().filter(|_| self.stopping_is_proven_best()).or(self.best)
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

    /// Whether cashing out is proven better than every card, or reaches the goal's target.
    pub fn should_cash_out(&self) -> bool {
        self.reaches_target() || self.stopping_is_proven_best() && self.idle.is_empty()
    }

    /// Like [`Valuation::should_cash_out`], but also true when the only cards that are as good as
    /// cashing out are certain 1s that change nothing.
    pub(crate) fn is_time_to_stop(&self) -> bool {
        self.reaches_target() || self.stopping_is_proven_best()
    }

    /// Whether the search was stopped before it could tell if cashing out beats playing on.
    pub(crate) fn is_cash_out_open(&self) -> bool {
        self.cash_out_beats_best_card_so_far() && !self.is_time_to_stop()
    }

    /// Whether the round is still in play, and cashing out now would reach the goal's target.
    pub(crate) fn reaches_target(&self) -> bool {
        self.reaches_target && self.best.is_some()
    }

    /// The best card, leaving out certain 1s whose flip would change nothing.
    pub(crate) fn best_to_play(&self) -> Option<Position> {
        self.best
    }

    /// The mean payoff of flipping [`Valuation::best_to_play`]: a lower bound when not exact.
    pub(crate) fn playing_on(&self) -> Option<f64> {
        self.by_card[self.best?.index()]
    }

    /// Whether flipping this card is known to be as good as flipping [`Valuation::best_to_play`].
    pub(crate) fn is_best(&self, position: Position) -> bool {
        let values = self.by_card[position.index()].zip(self.playing_on());
        !(self.idle | self.lost_ties).contains(position)
            && values.is_some_and(|(value, best)| value >= best - rounding(best))
    }

    /// Whether the best card and cashing out have the same mean payoff.
    pub(super) fn ties_with_cashing_out(&self) -> bool {
        self.playing_on().is_some_and(|best| (best - self.cash_out_value).abs() <= rounding(best))
    }

    fn known_value(&self, position: Position) -> Option<f64> {
        if self.idle.contains(position) {
            Some(self.value())
        } else {
            self.by_card[position.index()]
        }
    }

    fn stopping_is_proven_best(&self) -> bool {
        let nothing_can_beat_it =
            self.value_at_most() <= self.cash_out_value + rounding(self.cash_out_value);
        nothing_can_beat_it && self.cash_out_beats_best_card_so_far() || self.cash_out_wins_tie
    }

    fn cash_out_beats_best_card_so_far(&self) -> bool {
        self.playing_on().is_some_and(|it| self.cash_out_value > it + rounding(self.cash_out_value))
    }
}

/// How far from `value` another one may lie and still count as equal.
pub(super) fn rounding(value: f64) -> f64 {
    1e-10 * value.abs().max(1.0)
}
