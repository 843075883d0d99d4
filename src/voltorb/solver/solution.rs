//! What a search found.

use crate::voltorb::domain::{Position, Positions};

/// The best move, and the value of best play: the win chance, or the mean payoff for a
/// [`Goal`](super::Goal). If the search was stopped early, each value is a proven lower bound.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Solution {
    pub(super) exact: bool,
    pub(super) at_most: f64,
    /// Never one of the `idle` cards.
    pub(super) best: Option<Position>,
    pub(super) cash_out_value: f64,
    /// Lower bounds, which end up exact for the best cards and the `wanted` ones.
    pub(super) by_card: [Option<f64>; 25],
    pub(super) wanted: Positions,
    /// Certain 1s, once more flips earn nothing.
    pub(super) idle: Positions,
    pub(super) reaches_target: bool,
    /// As good as `best` for a target, but worse in the long run.
    pub(super) lost_ties: Positions,
    pub(super) cash_out_wins_tie: bool,
    /// The least risky card that may be a 2 or a 3, in a search for the win.
    pub(super) safest: Option<Position>,
    /// The share of an unfinished search for the win that is done.
    pub(crate) progress: Option<f64>,
}

impl Solution {
    /// The value of best play, which may be to cash out.
    pub fn value(&self) -> f64 {
        self.playing_on().map_or(self.cash_out_value, |it| it.max(self.cash_out_value))
    }

    /// The [`value`](Self::value) that [`Solver::solve`](super::Solver::solve) finds.
    pub fn win(&self) -> f64 {
        self.value()
    }

    /// A proven upper bound, which is the value itself if the search ran to its end.
    pub fn value_at_most(&self) -> f64 {
        if self.exact { self.value() } else { self.at_most.max(self.value()) }
    }

    /// Whether the search ran to its end.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The best card, even if cashing out is better. `None` when the round is won.
    pub fn best(&self) -> Option<Position> {
        self.idle.first().filter(|_| self.stopping_is_proven_best()).or(self.best)
    }

    /// The value of flipping this card next, if it is hidden and in the search's [`Scope`](super::Scope).
    pub fn value_by_card(&self, position: Position) -> Option<f64> {
        let value = if self.idle.contains(position) {
            Some(self.value())
        } else {
            self.by_card[position.index()]
        };
        value.filter(|_| self.wanted.contains(position))
    }

    /// The value of ending the round now.
    pub fn cash_out_value(&self) -> f64 {
        self.cash_out_value
    }

    /// Whether cashing out reaches the target, or is proven better than any flip that could
    /// change the payoff.
    pub fn should_cash_out(&self) -> bool {
        self.reaches_target() || self.stopping_is_proven_best()
    }

    /// Whether the search stopped before it could tell if cashing out beats playing on.
    pub(crate) fn is_cash_out_open(&self) -> bool {
        self.cash_out_beats_best_card_so_far() && !self.should_cash_out()
    }

    pub(crate) fn reaches_target(&self) -> bool {
        self.reaches_target && self.best.is_some()
    }

    /// The best card that could change the payoff.
    pub(crate) fn best_to_play(&self) -> Option<Position> {
        self.best
    }

    pub(crate) fn playing_on(&self) -> Option<f64> {
        self.by_card[self.best?.index()]
    }

    /// The safest card that may be a 2 or a 3, with its value.
    pub(crate) fn safest(&self) -> Option<(Position, f64)> {
        Some((self.safest?, self.by_card[self.safest?.index()]?))
    }

    pub(crate) fn is_best(&self, position: Position) -> bool {
        let values = self.by_card[position.index()].zip(self.playing_on());
        !(self.idle | self.lost_ties).contains(position)
            && values.is_some_and(|(value, best)| value >= best - rounding(best))
    }

    pub(super) fn ties_with_cashing_out(&self) -> bool {
        self.playing_on().is_some_and(|best| (best - self.cash_out_value).abs() <= rounding(best))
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

/// Numbers this close to `value` count as equal to it.
pub(super) fn rounding(value: f64) -> f64 {
    1e-10 * value.abs().max(1.0)
}
