//! The solver's answer for one goal: the best move and its expected score.

use crate::voltorb::domain::{Position, Positions};

/// The solver's answer for one goal: the best move, and the expected payoff (score) of best play.
/// If the search was stopped early, the exact payoff isn't known, so this holds a lower and an
/// upper bound on it.
#[derive(Debug, Clone, PartialEq)]
pub struct Valuation {
    /// An upper bound on the expected payoff, used while `exact` is false.
    pub(super) at_most: f64,
    pub(super) exact: bool,
    /// The best card to flip. It is never one of the `idle` cards, which are known 1s that the
    /// player gains nothing by flipping.
    pub(super) best: Option<Position>,
    pub(super) cash_out_value: f64,
    /// For each hidden card, a lower bound on the expected payoff of flipping it. Once the search
    /// has finished, the figure is exact for the best cards and for the cards in `wanted`.
    pub(super) by_card: [Option<f64>; 25],
    /// The cards whose values the caller asked for.
    pub(super) wanted: Positions,
    /// The hidden cards that are pointless to flip, because they are certainly 1s. The set is empty
    /// while the goal still rewards making more flips.
    pub(super) idle: Positions,
    /// Whether the goal is a target number of coins that cashing out now would reach.
    pub(super) reaches_target: bool,
    /// The cards that lost a tie-break. When the goal is a target number of coins, several cards
    /// may reach it equally fast. The tie then goes to the cards that bring the most coins in the
    /// long run, and this field holds the others.
    pub(super) lost_ties: Positions,
    /// Whether cashing out wins a tie-break against flipping `best`. That happens if both moves
    /// reach the player's coin target equally fast, but cashing out earns more in the long run.
    pub(super) cash_out_wins_tie: bool,
}

impl Valuation {
    /// The expected payoff of best play, which may be to cash out. If the search was stopped early,
    /// this is a lower bound.
    pub fn value(&self) -> f64 {
        self.playing_on().map_or(self.cash_out_value, |it| it.max(self.cash_out_value))
    }

    /// An upper bound on the expected payoff of best play. It equals [`Valuation::value`] if the
    /// search finished.
    pub fn value_at_most(&self) -> f64 {
        if self.exact { self.value() } else { self.at_most.max(self.value()) }
    }

    /// Whether the search ran to its end.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The best card, even if cashing out is better. `None` when the round is won.
    ///
    /// If several cards are equally good for reaching a target number of coins, this is one that
    /// brings the most coins in the long run.
    pub fn best(&self) -> Option<Position> {
        self.idle.first().filter(|_| self.stopping_is_proven_best()).or(self.best)
    }

    /// Returns the expected payoff of flipping the card at `position` next. If the search was
    /// stopped early, this is a lower bound.
    ///
    /// Returns `None` for a face-up card. Also returns `None` unless the search was asked to
    /// evaluate [`EveryCard`](crate::voltorb::solver::Scope::EveryCard).
    pub fn value_by_card(&self, position: Position) -> Option<f64> {
        self.known_value(position).filter(|_| self.wanted.contains(position))
    }

    /// The payoff of cashing out now.
    pub fn cash_out_value(&self) -> f64 {
        self.cash_out_value
    }

    /// Whether cashing out is proven better than flipping any card, or would reach the goal's
    /// target number of coins.
    pub fn should_cash_out(&self) -> bool {
        self.reaches_target() || self.stopping_is_proven_best() && self.idle.is_empty()
    }

    /// Whether the player has nothing to gain by playing on.
    ///
    /// This differs from [`Valuation::should_cash_out`] in one case. If flipping a known 1 is
    /// exactly as good as cashing out, this method returns true and `should_cash_out` returns
    /// false.
    pub(crate) fn is_time_to_stop(&self) -> bool {
        self.reaches_target() || self.stopping_is_proven_best()
    }

    /// Whether the search was stopped before it could tell if cashing out beats playing on.
    pub(crate) fn is_cash_out_open(&self) -> bool {
        self.cash_out_beats_best_card_so_far() && !self.is_time_to_stop()
    }

    /// Whether the round is still in play, and cashing out now would reach the goal's target number
    /// of coins.
    pub(crate) fn reaches_target(&self) -> bool {
        self.reaches_target && self.best.is_some()
    }

    /// Returns the best card to flip. Cards known to be 1s are skipped if flipping them wouldn't
    /// change the payoff.
    pub(crate) fn best_to_play(&self) -> Option<Position> {
        self.best
    }

    /// The expected payoff of flipping the best card instead of cashing out. If the search was
    /// stopped early, this is a lower bound.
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

/// The tolerance for floating-point error: a number this close to `value` counts as equal to it.
pub(super) fn rounding(value: f64) -> f64 {
    1e-10 * value.abs().max(1.0)
}
