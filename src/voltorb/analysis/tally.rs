//! Counts the Voltorbs in several rows, or several columns, taken together.

use super::Notes;
use crate::voltorb::domain::{Axis, Card, Line, Marks, Position, Positions, Puzzle};

/// Two to four rows, or two to four columns.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ParallelLines {
    cards: Positions,
    axis: Axis,
}

/// The Voltorbs that some parallel lines hold together, and the most that each crossing line can
/// give them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) held: u8,
    pub(crate) most_from_each: Vec<u8>,
}

impl ParallelLines {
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
