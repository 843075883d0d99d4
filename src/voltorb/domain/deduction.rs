//! Deduces safe cards from the clues and the flipped cards alone. The level is ignored.

use super::{Board, Card, Positions, Puzzle, grids};

pub(crate) fn safe_cards(puzzle: &Puzzle, cards: Positions) -> Positions {
    let mut safe = cards;
    for position in cards.iter() {
        // One grid rules out all of its Voltorbs at once.
        if safe.contains(position)
            && let Some(grid) = grids::find(puzzle, position.into())
        {
            safe = safe - grid.places_of(Card::Voltorb);
        }
    }
    safe
}

/// Whether `board` can be won by flipping only cards that [`safe_cards`] finds, turn after turn.
pub(crate) fn is_no_guess(board: Board) -> bool {
    let mut flipped = Positions::NONE;
    while !(board.multipliers() - flipped).is_empty() {
        let safe = safe_cards(&Puzzle::showing(board, flipped), !flipped);
        if safe.is_empty() {
            return false;
        }
        flipped = flipped | safe;
    }
    true
}
