//! Routine moves: marking the lines with no 2 or 3 left, and flipping the lines with no Voltorb.

use super::Notes;
use crate::voltorb::domain::recipe::free_places;
use crate::voltorb::domain::{Card, Line, Marks, Position, Puzzle, Rules, STREAK_FLIPS};

/// Marks for the cards of lines with no 2 or 3 left, where they rule out more than the player has.
pub(crate) fn cards_to_mark(puzzle: &Puzzle, notes: &Notes) -> Vec<(Position, Marks)> {
    let marks_for = |at: Position| {
        let limits =
            at.lines().into_iter().filter_map(|line| ruled_out_by(line, at, puzzle, notes));
        let ruled_out = limits.flat_map(Marks::cards).collect::<Marks>();
        let left = puzzle.allowed(at).without(ruled_out);
        let adds_something =
            notes.marks(at).is_empty() || !notes.marks(at).without(left).is_empty();
        // Keeps what the player has ruled out, unless that would leave nothing.
        let narrowed = left.without(Marks::ALL.without(notes.marks(at)));
        let marks = if narrowed.is_empty() { left } else { narrowed };
        (!ruled_out.is_empty() && !left.is_empty() && adds_something).then_some((at, marks))
    };
    puzzle.hidden().iter().filter_map(marks_for).collect()
}

/// What `line` rules out for `at`, if it has no 2 or 3 left.
///
/// Single marks count as found, unless they break the line, or `at` has one, which would be
/// evidence for itself.
fn ruled_out_by(line: Line, at: Position, puzzle: &Puzzle, notes: &Notes) -> Option<Marks> {
    let two_or_three = Marks::from_iter([Card::Two, Card::Three]);
    let has_single_mark = notes.marks(at).cards().count() == 1;
    if has_single_mark || notes.breach(puzzle, line).is_some() {
        return (!puzzle.left_in(line).has_multiplier()).then_some(two_or_three);
    }
    let lack = notes.lack(puzzle, line)?;
    match lack.cards {
        0 => Some(two_or_three.toggled(Card::One)),
        cards => (lack.sum == cards).then_some(two_or_three),
    }
}

/// A hidden card in a line with no Voltorb.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ClearCard {
    pub(crate) at: Position,
    /// In too few flips for the streak.
    pub(crate) may_win_early: bool,
}

pub(crate) fn next_clear_card(puzzle: &Puzzle, rules: Rules) -> Option<ClearCard> {
    let wants_flips = rules.rewards_flips() && puzzle.flips() + 1 < STREAK_FLIPS;
    let may_win = |at| puzzle.may_be_won_by(puzzle.allowed(at));
    let cards = (free_places(puzzle.clues()) & puzzle.hidden()).iter();
    // Certain 1s come first, and a card that may win comes last.
    let at = cards.min_by_key(|&at| (may_win(at), puzzle.allowed(at).has_multiplier()))?;
    Some(ClearCard { at, may_win_early: wants_flips && may_win(at) })
}
