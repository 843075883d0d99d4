//! Counts the Voltorbs in several rows, or several columns, taken together. It uses only the clues,
//! the flipped cards and the player's marks, and never the solver.

use super::Notes;
use crate::voltorb::domain::{Axis, Card, Line, Marks, Position, Positions, Puzzle};

/// Two to four rows, or two to four columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ParallelLines {
    cards: Positions,
    axis: Axis,
}

/// Voltorb counts for several rows, or several columns, that the player chose. For example, suppose
/// that the player chose rows A and B. Then `held` is the total number of Voltorbs in those two
/// rows. `most_from_each` has an entry for each column, and the first is the most Voltorbs that A1
/// and B1 can hold between them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) held: u8,
    /// For each line that crosses the chosen lines, the most Voltorbs that can be on the cards
    /// where they cross.
    pub(crate) most_from_each: Vec<u8>,
}

impl ParallelLines {
    /// Returns `None` unless `lines` is two to four different rows, or two to four different
    /// columns.
    pub(crate) fn new(lines: &[Line]) -> Option<Self> {
        let axis = lines.first()?.axis();
        let cards = lines.iter().fold(Positions::NONE, |cards, line| cards | line.positions());
        let are_parallel = lines.iter().all(|line| line.axis() == axis);
        (are_parallel && (2..=4).contains(&(cards.len() / 5))).then_some(Self { cards, axis })
    }

    pub(crate) fn axis(self) -> Axis {
        self.axis
    }

    pub(crate) fn lines(self) -> impl Iterator<Item = Line> {
        Line::all().filter(move |line| (line.positions() - self.cards).is_empty())
    }

    pub(crate) fn tally(self, puzzle: &Puzzle, notes: &Notes) -> Tally {
        let voltorbs_in = |line| puzzle.clues().get(line).voltorbs;
        let may_be_voltorb =
            |&at: &Position| notes.marks(at).is_empty() || notes.marks(at).contains(Card::Voltorb);
        let is_voltorb = |&at: &Position| notes.marks(at) == Marks::only(Card::Voltorb);
        let most_from = |crossing: Line| {
            let hidden = crossing.positions() & puzzle.hidden();
            let places = (hidden & self.cards).iter().filter(may_be_voltorb).count() as u8;
            let found_elsewhere = (hidden - self.cards).iter().filter(is_voltorb).count() as u8;
            places.min(voltorbs_in(crossing).saturating_sub(found_elsewhere))
        };
        let crossing = Line::all().filter(|line| line.axis() != self.axis);
        Tally {
            held: self.lines().map(voltorbs_in).sum(),
            most_from_each: crossing.map(most_from).collect(),
        }
    }
}
