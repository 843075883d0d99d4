//! What follows from the clues and the flipped cards alone, without the recipes.

use super::{Board, Card, Positions, Puzzle, grids};

/// Those of the hidden `cards` that are safe on every grid that fits `puzzle`.
pub(crate) fn safe_cards(puzzle: &Puzzle, cards: Positions) -> Positions {
    // One grid with a Voltorb on a card shows that it isn't safe, nor are that grid's other Voltorbs.
    cards.iter().fold(cards, |safe, position| {
        let grid = safe.contains(position).then(|| grids::find(puzzle, position.into()));
        grid.flatten().map_or(safe, |grid| safe - grid.places_of(Card::Voltorb))
    })
}

/// Whether flipping only such safe cards, again and again, wins `board`.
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
