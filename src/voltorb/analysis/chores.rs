//! What takes no thought: marking the lines with no 2 or 3 left, and flipping those with no Voltorb.

use super::Notes;
use crate::voltorb::domain::recipe::free_places;
use crate::voltorb::domain::{Marks, Position, Puzzle, Rules, STREAK_FLIPS};

/// Each hidden card of a line with no 2 or 3 left, with the faces that its row and column allow. A
/// card whose marks already say that much is left alone: they are the player's own deductions.
pub(crate) fn cards_to_mark(puzzle: &Puzzle, notes: &Notes) -> Vec<(Position, Marks)> {
    let is_spent =
        |at: &Position| at.lines().iter().any(|&line| !puzzle.left_in(line).has_multiplier());
    let adds_something = |&(at, allowed): &(Position, Marks)| {
        notes.marks(at).is_empty() || !notes.marks(at).without(allowed).is_empty()
    };
    puzzle
        .hidden()
        .iter()
        .filter(is_spent)
        .map(|at| (at, puzzle.allowed(at)))
        .filter(adds_something)
        .collect()
}

/// A hidden card in a line with no Voltorb.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ClearCard {
    pub(crate) at: Position,
    /// Its flip could win the round with too few flips for the streak.
    pub(crate) may_win_early: bool,
}

/// The card that a sweep should flip next. Cards that could win the round come last.
pub(crate) fn next_clear_card(puzzle: &Puzzle, rules: Rules) -> Option<ClearCard> {
    let wants_flips = rules.rewards_flips() && puzzle.flips() + 1 < STREAK_FLIPS;
    let may_win = |at| puzzle.may_be_won_by(puzzle.allowed(at));
    let cards = (free_places(puzzle.clues()) & puzzle.hidden()).iter();
    // Certain 1s go first, since they can't be flipped once the round is won.
    let at = cards.min_by_key(|&at| (may_win(at), puzzle.allowed(at).has_multiplier()))?;
    Some(ClearCard { at, may_win_early: wants_flips && may_win(at) })
}
