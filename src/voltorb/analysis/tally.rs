//! Counts the Voltorbs in several rows, or several columns, taken together.

use super::Faces;

use crate::voltorb::domain::Clues;
use crate::voltorb::domain::{Axis, Card, Line, Marks, Positions};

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

/// A line that crosses the parallel ones.
#[derive(Clone, Copy)]
struct Crossing {
    /// Its cards in those lines that may be Voltorbs.
    places: Positions,
    /// Its other cards, but for the Voltorbs found.
    elsewhere: Positions,
    /// Its Voltorbs, but for those found outside the parallel lines.
    voltorbs: u8,
}

impl Crossing {
    fn most(self) -> u8 {
        self.voltorbs.min(self.places.len())
    }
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

    /// Every two columns, and every two rows.
    pub(super) fn pairs() -> impl Iterator<Item = Self> {
        let with_later =
            |first| Line::all().filter(move |&it| it > first).map(move |it| [first, it]);
        Line::columns().chain(Line::rows()).flat_map(with_later).filter_map(|pair| Self::new(&pair))
    }

    pub(crate) fn tally(self, clues: &Clues, faces: Faces) -> Tally {
        Tally {
            held: self.lines().map(|line| clues.get(line).voltorbs).sum(),
            most_from_each: self.crossings(clues, faces).map(Crossing::most).collect(),
        }
    }

    /// If the crossing lines have no Voltorb to spare, each puts here all that it can.
    pub(super) fn count(self, clues: &Clues, mut faces: Faces) -> Faces {
        let tally = self.tally(clues, faces);
        if tally.most_from_each.iter().sum::<u8>() != tally.held {
            return faces;
        }
        let voltorb = Marks::only(Card::Voltorb);
        for crossing in self.crossings(clues, faces) {
            if crossing.most() == crossing.places.len() {
                faces = crossing.places.iter().fold(faces, |faces, at| faces.with(at, voltorb));
            }
            if crossing.most() == crossing.voltorbs {
                faces =
                    crossing.elsewhere.iter().fold(faces, |faces, at| faces.without(at, voltorb));
            }
        }
        faces
    }

    fn crossings(self, clues: &Clues, faces: Faces) -> impl Iterator<Item = Crossing> + use<'_> {
        let possible = !faces.safe();
        let found = faces.cards(|it| it == Marks::only(Card::Voltorb));
        Line::all().filter(move |line| line.axis() != self.axis).map(move |line| {
            let outside = line.positions() - self.cards;
            Crossing {
                places: line.positions() & self.cards & possible,
                elsewhere: outside - found,
                voltorbs: clues.get(line).voltorbs.saturating_sub((outside & found).len()),
            }
        })
    }
}
