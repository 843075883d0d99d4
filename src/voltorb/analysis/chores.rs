//! Routine moves: marking the lines with no 2 or 3 left, and flipping the lines with no Voltorb.

use super::Notes;
use crate::voltorb::domain::recipe::free_places;
use crate::voltorb::domain::{Card, Line, Marks, Position, Puzzle, Rules, STREAK_FLIPS};

/// Suggests marks for the hidden cards in each line whose 2s and 3s have all been found. Such a
/// card can only be a 1 or a Voltorb. A card is skipped if the player has already marked it, and
/// the suggestion would rule out nothing more.
pub(crate) fn cards_to_mark(puzzle: &Puzzle, notes: &Notes) -> Vec<(Position, Marks)> {
    let marks_for = |at: Position| {
        let limits =
            at.lines().into_iter().filter_map(|line| ruled_out_by(line, at, puzzle, notes));
        let ruled_out = limits.flat_map(Marks::cards).collect::<Marks>();
        let left = puzzle.allowed(at).without(ruled_out);
        let adds_something =
            notes.marks(at).is_empty() || !notes.marks(at).without(left).is_empty();
        // `left` holds the faces that the card can still have. Don't bring back a face that the
        // player has ruled out: if they marked "1 or 2" and `left` is "1 or Voltorb", the new mark
        // is "1". If their marks have no face in common with `left`, use all of `left`.
        let narrowed = left.without(Marks::ALL.without(notes.marks(at)));
        let marks = if narrowed.is_empty() { left } else { narrowed };
        (!ruled_out.is_empty() && !left.is_empty() && adds_something).then_some((at, marks))
    };
    puzzle.hidden().iter().filter_map(marks_for).collect()
}

/// If every 2 and 3 in `line` has been found, the card `at` can't be a 2 or a 3. It can't be a 1
/// either if only Voltorbs remain. Returns those ruled-out faces, or `None` if the line still hides
/// a 2 or a 3.
///
/// A card counts as found if it is flipped, or marked with a single number. But only flipped cards
/// count in two cases: when the marks contradict the clue, and when `at` itself has a single mark.
/// In the second case, the mark would otherwise be used as evidence about its own card.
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
    /// Whether flipping this card could win the round in fewer than 8 flips. Such a short round
    /// doesn't count towards the streak that leads to level 8.
    pub(crate) may_win_early: bool,
}

/// Returns the next hidden card to flip from the rows and columns that have no Voltorb. A card that
/// could be the last 2 or 3 is chosen last, because flipping it may end the round.
pub(crate) fn next_clear_card(puzzle: &Puzzle, rules: Rules) -> Option<ClearCard> {
    let wants_flips = rules.rewards_flips() && puzzle.flips() + 1 < STREAK_FLIPS;
    let may_win = |at| puzzle.may_be_won_by(puzzle.allowed(at));
    let cards = (free_places(puzzle.clues()) & puzzle.hidden()).iter();
    // Choose a card known to be a 1 before any other. It adds to the round's flip count, and it
    // can't be flipped later if another flip wins the round.
    let at = cards.min_by_key(|&at| (may_win(at), puzzle.allowed(at).has_multiplier()))?;
    Some(ClearCard { at, may_win_early: wants_flips && may_win(at) })
}
