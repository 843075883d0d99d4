//! What follows from the clues and the flipped cards alone, without the recipes.

use super::{Board, Card, Line, Position, Positions, Puzzle, grids};

/// The hidden cards that are safe on every grid that fits `puzzle`.
pub(crate) fn safe_cards(puzzle: &Puzzle) -> Positions {
    // One grid with a Voltorb in a place is enough, and it rules out its other Voltorbs too.
    puzzle.hidden().iter().fold(puzzle.hidden(), |safe, position| {
        let witness = safe.contains(position).then(|| grids::find(puzzle, position.into()));
        witness.flatten().map_or(safe, |grid| safe - grid.places_of(Card::Voltorb))
    })
}

/// Whether flipping only such safe cards, again and again, wins `board`.
pub(crate) fn is_no_guess(board: Board) -> bool {
    let mut flipped = Positions::NONE;
    while !(board.multipliers() - flipped).is_empty() {
        let safe = safe_cards(&Puzzle::showing(board, flipped));
        if safe.is_empty() {
            return false;
        }
        flipped = flipped | safe;
    }
    true
}

/// The hidden cards of `line` on whose number their row and column can't agree: Voltorbs.
pub(crate) fn evident_voltorbs(puzzle: &Puzzle, line: Line) -> Positions {
    let is_evident =
        |&position: &Position| puzzle.allowed(position).cards().all(|card| card == Card::Voltorb);
    (puzzle.hidden() & line.positions()).iter().filter(is_evident).collect()
}

/// The hidden cards of the lines that have no 2 or 3 left.
pub(crate) fn worthless_cards(puzzle: &Puzzle) -> Positions {
    let spent = Line::all().filter(|&line| !puzzle.left_in(line).has_multiplier());
    spent.fold(Positions::NONE, |cards, line| cards | line.positions()) & puzzle.hidden()
}
