//! What takes no thought: marking the lines with no 2 or 3 left, and flipping those with no Voltorb.

use crate::voltorb::domain::recipe::free_places;
use crate::voltorb::domain::{Marks, Position, Puzzle, Round, Rules, STREAK_FLIPS};

/// Each hidden card of a line with no 2 or 3 left, with the faces that its row and column allow. A
/// card whose marks already say that much is left alone: they are the player's own deductions.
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

/// The next hidden card of a line with no Voltorb, and whether its flip could win the round with too
/// few flips for the streak. Such cards come last.
pub(crate) fn next_clear_card(puzzle: &Puzzle, rules: Rules) -> Option<(Position, bool)> {
    let wants_flips = rules.rewards_flips() && puzzle.flips() + 1 < STREAK_FLIPS;
    let may_win = |at| puzzle.may_be_won_by(puzzle.allowed(at));
    let cards = (free_places(puzzle.clues()) & puzzle.hidden()).iter();
    // Certain 1s go first, since they can't be flipped once the round is won.
    let at = cards.min_by_key(|&at| (may_win(at), puzzle.allowed(at).has_multiplier()))?;
    Some((at, wants_flips && may_win(at)))
}
