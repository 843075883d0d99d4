//! The marks that the player puts on hidden cards, and how those marks compare with each line's
//! clue. This module never looks at a hidden card's real face.

use super::proof::{Breach, Faces};
use crate::voltorb::domain::{Card, Line, Marks, Position, Puzzle, Round};

/// A face that the player temporarily assumes for a card, to see what follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Supposition {
    pub(crate) at: Position,
    pub(crate) face: Card,
}

/// A supposition that the player is testing, such as "B3 is a 2", and the temporary marks that they
/// have made to work out what would follow from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Trial {
    supposition: Supposition,
    marks: [Marks; 25],
}

/// The player's marks in a round. The player can suppose something, such as "B2 is a Voltorb", to
/// see what follows. Marks made during the supposition are temporary. They are kept in `trial`, and
/// are shown instead of the permanent `marks` until the supposition ends.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    marks: [Marks; 25],
    trial: Option<Trial>,
}

/// What is still missing from a line, after subtracting its flipped cards and the cards that the
/// player has marked with a single number. Wrong marks can make either field negative.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lack {
    pub(crate) sum: i32,
    /// How many of the line's remaining cards are not Voltorbs. Their values must add up to `sum`.
    pub(crate) cards: i32,
}

impl Notes {
    pub(crate) fn of(round: &Round) -> Self {
        let mut notes = Self::default();
        Position::all().for_each(|at| notes.set(at, round.marks(at)));
        notes
    }

    pub(crate) fn real_marks(&self, at: Position) -> Marks {
        self.marks[at.index()]
    }

    /// Returns the temporary marks that the player has put on the card `at` while testing a
    /// supposition, such as "B2 is a Voltorb". Empty if there is no supposition.
    pub(crate) fn trial_marks(&self, at: Position) -> Marks {
        self.trial.map_or(Marks::default(), |trial| trial.marks[at.index()])
    }

    /// Returns the marks to show on the card `at`. While supposing something, such as "A1 is a 3",
    /// the player can add temporary marks. If the card has any, they are shown in place of its
    /// permanent marks.
    pub(crate) fn marks(&self, at: Position) -> Marks {
        let trial = self.trial_marks(at);
        if trial.is_empty() { self.real_marks(at) } else { trial }
    }

    /// Returns the marks that an edit of the card `at` would change. These are normally the card's
    /// permanent marks. While the player is supposing something, such as "B2 is a Voltorb", they
    /// are its temporary marks instead.
    pub(crate) fn editable_marks(&self, at: Position) -> Marks {
        if self.trial.is_some() { self.trial_marks(at) } else { self.real_marks(at) }
    }

    pub(crate) fn supposition(&self) -> Option<Supposition> {
        Some(self.trial?.supposition)
    }

    /// Sets the marks of the card `at`. While the player is testing a supposition, such as "suppose
    /// B2 is a Voltorb", the new marks are temporary, and the card's permanent marks are left
    /// alone.
    pub(crate) fn set(&mut self, at: Position, marks: Marks) {
        let layer = self.trial.as_mut().map_or(&mut self.marks, |trial| &mut trial.marks);
        layer[at.index()] = marks;
    }

    pub(crate) fn suppose(&mut self, supposition: Supposition) {
        self.trial = Some(Trial { supposition, marks: Default::default() });
        self.set(supposition.at, Marks::only(supposition.face));
    }

    /// Ends the player's supposition (such as "B3 is a 2"), and discards the temporary marks that
    /// were made under it. Returns the supposition, or `None` if there was none.
    pub(crate) fn drop_supposition(&mut self) -> Option<Supposition> {
        Some(self.trial.take()?.supposition)
    }

    pub(crate) fn lack(&self, puzzle: &Puzzle, line: Line) -> Lack {
        let left = puzzle.left_in(line);
        let mut lack = Lack { sum: left.sum.into(), cards: left.numbers().into() };
        for at in (line.positions() & puzzle.hidden()).iter() {
            let is_only_mark = |&card: &Card| self.marks(at) == Marks::only(card);
            if let Some(card) = [Card::One, Card::Two, Card::Three].into_iter().find(is_only_mark) {
                lack.sum -= i32::from(card.number());
                lack.cards -= 1;
            }
        }
        lack
    }

    /// Returns how many Voltorbs the player has yet to find in `line`. A card counts as found if
    /// its only mark is a Voltorb.
    pub(crate) fn voltorbs_to_find(&self, puzzle: &Puzzle, line: Line) -> u8 {
        let found =
            line.positions().iter().filter(|&at| self.marks(at) == Marks::only(Card::Voltorb));
        puzzle.clues().get(line).voltorbs.saturating_sub(found.count() as u8)
    }

    pub(crate) fn has_trial_marks_in(&self, line: Line) -> bool {
        line.positions().iter().any(|at| !self.trial_marks(at).is_empty())
    }

    /// Returns the way in which the player's marks on the cards of `line` contradict its clue, or
    /// `None` if they don't.
    pub(crate) fn breach(&self, puzzle: &Puzzle, line: Line) -> Option<Breach> {
        let marked = puzzle.hidden().iter().filter(|&at| !self.marks(at).is_empty());
        let faces = marked.fold(Faces::of(puzzle), |faces, at| faces.with(at, self.marks(at)));
        Breach::find(puzzle, faces, line)
    }

    pub(crate) fn breaches(&self, puzzle: &Puzzle) -> Vec<Breach> {
        Line::all().filter_map(|line| self.breach(puzzle, line)).collect()
    }

    /// Returns a row or column that shows that the player's supposition is false. The player
    /// supposes something, such as "A1 is a 3", and makes temporary marks to test it. This finds a
    /// line whose clue contradicts those marks. It skips any line whose clue the permanent marks
    /// already contradict.
    pub(crate) fn line_broken_by_trial(&self, puzzle: &Puzzle) -> Option<Line> {
        let real = Self { trial: None, ..*self };
        Line::all()
            .find(|&it| self.breach(puzzle, it).is_some() && real.breach(puzzle, it).is_none())
    }

    /// Whether the player's marks on the card at `at` must be wrong, because none of the marked
    /// faces is in `possible`. Temporary marks made during a supposition ("suppose B2 is a 3") are
    /// ignored.
    pub(crate) fn contradicts(&self, at: Position, possible: Marks) -> bool {
        let marks = self.real_marks(at);
        !marks.is_empty() && marks.without(possible) == marks
    }
}
