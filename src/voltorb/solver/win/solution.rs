//! What a search found.

use crate::voltorb::domain::Position;

/// The win chance and a best card, or proven bounds on them if the search was stopped.
#[derive(Debug, Clone, PartialEq)]
pub struct Solution {
    pub(super) win: f64,
    pub(super) win_at_most: f64,
    pub(super) best: Option<Position>,
    pub(super) by_card: [Option<f64>; 25],
    /// The least risky card that may be a 2 or a 3, and the win chance after it.
    pub(crate) safest: Option<(Position, f64)>,
    pub(super) progress: f64,
    pub(super) exact: bool,
}

impl Solution {
    /// The chance of winning the round with perfect play: a lower bound when not exact.
    pub fn win(&self) -> f64 {
        self.win
    }

    /// An upper bound on the win chance. It equals [`Solution::win`] when exact.
    pub fn win_at_most(&self) -> f64 {
        self.win_at_most
    }

    /// Whether the search ran to its end.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// A card whose flip achieves [`Solution::win`], or `None` when the round is won.
    pub fn best(&self) -> Option<Position> {
        self.best
    }

    /// The win chance after flipping this card next: a lower bound when not exact.
    ///
    /// `None` for a face-up card, and for every card unless the scope was
    /// [`EveryCard`](super::Scope::EveryCard).
    pub fn win_by_card(&self, position: Position) -> Option<f64> {
        self.by_card[position.index()]
    }

    /// A rough share of the search that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.progress
    }
}
