//! What a search found.

use crate::voltorb::domain::Position;

/// The result of a search: the chance of winning, and a best card to flip. If the search was
/// stopped early, it holds lower and upper bounds on that chance, and the best card found so far.
#[derive(Debug, Clone, PartialEq)]
pub struct Solution {
    pub(super) win: f64,
    pub(super) win_at_most: f64,
    pub(super) best: Option<Position>,
    pub(super) by_card: [Option<f64>; 25],
    pub(crate) safest: Option<SafestCard>,
    pub(super) progress: f64,
    pub(super) exact: bool,
}

/// The card least likely to be a Voltorb. Only cards that may be a 2 or a 3, and whose number isn't
/// yet certain, are considered.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct SafestCard {
    pub(crate) at: Position,
    /// The chance of winning if this card is flipped next.
    pub(crate) win: f64,
}

impl Solution {
    /// The chance of winning the round with perfect play. If the search was stopped early, this is
    /// a lower bound.
    pub fn win(&self) -> f64 {
        self.win
    }

    /// An upper bound on the win chance. It equals [`Solution::win`] if the search finished.
    pub fn win_at_most(&self) -> f64 {
        self.win_at_most
    }

    /// Whether the search ran to its end.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// A card to flip for the highest chance of winning ([`Solution::win`]), or `None` if the round
    /// is already won.
    pub fn best(&self) -> Option<Position> {
        self.best
    }

    /// The win chance if this card is flipped next. If the search was stopped early, this is a
    /// lower bound.
    ///
    /// `None` for a face-up card, and for every card unless the scope was
    /// [`EveryCard`](super::Scope::EveryCard).
    pub fn win_by_card(&self, position: Position) -> Option<f64> {
        self.by_card[position.index()]
    }

    /// Roughly what fraction of the search is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.progress
    }
}
