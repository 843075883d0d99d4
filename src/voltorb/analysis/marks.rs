//! The marks that a player would put on lines with no 2 or 3 left.

use crate::voltorb::domain::{Marks, Position, Round};

/// Each hidden card of such a line, with the faces that its row and column still allow. A card
/// whose marks already say that much is left alone: they are the player's own deductions.
pub(crate) fn cards_to_mark(round: &Round) -> Vec<(Position, Marks)> {
    let puzzle = round.puzzle();
    let is_spent =
        |at: &Position| at.lines().iter().any(|&line| !puzzle.left_in(line).has_multiplier());
    let adds_something = |&(at, allowed): &(Position, Marks)| {
        round.marks(at).is_empty() || round.marks(at).cards().any(|card| !allowed.contains(card))
    };
    puzzle
        .hidden()
        .iter()
        .filter(is_spent)
        .map(|at| (at, puzzle.allowed(at)))
        .filter(adds_something)
        .collect()
}
