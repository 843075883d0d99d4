//! What takes no thought: marking the lines with no 2 or 3 left, and flipping those with no Voltorb.

use super::Notes;
use crate::voltorb::domain::recipe::free_places;
use crate::voltorb::domain::{Card, Line, Marks, Position, Puzzle, Rules, STREAK_FLIPS};

/// The marks for the hidden cards of the lines with no 2 or 3 left. A card whose marks already say as
/// much is left alone: they are the player's own deductions.
pub(crate) fn cards_to_mark(puzzle: &Puzzle, notes: &Notes) -> Vec<(Position, Marks)> {
    let marks_for = |at: Position| {
        let limits =
            at.lines().into_iter().filter_map(|line| ruled_out_by(line, at, puzzle, notes));
        let ruled_out = limits.flat_map(Marks::cards).collect::<Marks>();
        let left = puzzle.allowed(at).without(ruled_out);
        let adds_something =
            notes.marks(at).is_empty() || !notes.marks(at).without(left).is_empty();
        // Faces that the player has ruled out stay out, unless that would leave none.
        let narrowed = left.without(Marks::ALL.without(notes.marks(at)));
        let marks = if narrowed.is_empty() { left } else { narrowed };
        (!ruled_out.is_empty() && !left.is_empty() && adds_something).then_some((at, marks))
    };
    puzzle.hidden().iter().filter_map(marks_for).collect()
}

/// If `line` has no 2 or 3 left, the faces that the card `at` can't have. The player's single marks
/// count as given, as they do in the figures beside the clue, unless they break the line.
fn ruled_out_by(line: Line, at: Position, puzzle: &Puzzle, notes: &Notes) -> Option<Marks> {
    let two_or_three = Marks::from_iter([Card::Two, Card::Three]);
    let has_single_mark = notes.marks(at).cards().count() == 1;
    if has_single_mark || notes.breach(puzzle, line).is_some() {
        return (!puzzle.left_in(line).has_multiplier()).then_some(two_or_three);
    }
    let lack = notes.lack(puzzle, line);
    match lack.cards {
        0 => Some(two_or_three.toggled(Card::One)),
        cards => (lack.sum == cards).then_some(two_or_three),
    }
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
