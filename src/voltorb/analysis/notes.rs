//! The marks that the player puts on hidden cards, and how those marks compare with each line's
//! clue.

use super::proof::{Breach, Faces};
use crate::voltorb::domain::{Card, Line, Marks, Position, Puzzle, Round};

/// A face that the player temporarily assumes for a card, to see what follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Supposition {
    pub(crate) at: Position,
    pub(crate) face: Card,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Trial {
    supposition: Supposition,
    marks: [Marks; 25],
}

/// The player's marks, with the trial marks of a supposition over them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    marks: [Marks; 25],
    trial: Option<Trial>,
}

/// What a line still needs, after its flipped cards and single marks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lack {
    pub(crate) sum: u8,
    pub(crate) cards: u8,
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

    pub(crate) fn trial_marks(&self, at: Position) -> Marks {
        self.trial.map_or(Marks::default(), |trial| trial.marks[at.index()])
    }

    /// The trial marks if there are any, else the real ones.
    pub(crate) fn marks(&self, at: Position) -> Marks {
        let trial = self.trial_marks(at);
        if trial.is_empty() { self.real_marks(at) } else { trial }
    }

    /// The marks that [`Self::set`] would replace.
    pub(crate) fn editable_marks(&self, at: Position) -> Marks {
        if self.trial.is_some() { self.trial_marks(at) } else { self.real_marks(at) }
    }

    pub(crate) fn supposition(&self) -> Option<Supposition> {
        Some(self.trial?.supposition)
    }

    /// During a supposition, this sets trial marks.
    pub(crate) fn set(&mut self, at: Position, marks: Marks) {
        let layer = self.trial.as_mut().map_or(&mut self.marks, |trial| &mut trial.marks);
        layer[at.index()] = marks;
    }

    pub(crate) fn suppose(&mut self, supposition: Supposition) {
        self.trial = Some(Trial { supposition, marks: Default::default() });
        self.set(supposition.at, Marks::only(supposition.face));
    }

    pub(crate) fn drop_supposition(&mut self) -> Option<Supposition> {
        Some(self.trial.take()?.supposition)
    }

    /// `None` if the marks come to more than the clue.
    pub(crate) fn lack(&self, puzzle: &Puzzle, line: Line) -> Option<Lack> {
        let left = puzzle.left_in(line);
        let mut lack = Lack { sum: left.sum, cards: left.numbers() };
        for at in (line.positions() & puzzle.hidden()).iter() {
            let is_only_mark = |&card: &Card| self.marks(at) == Marks::only(card);
            if let Some(card) = [Card::One, Card::Two, Card::Three].into_iter().find(is_only_mark) {
                lack.sum = lack.sum.checked_sub(card.number())?;
                lack.cards = lack.cards.checked_sub(1)?;
            }
        }
        Some(lack)
    }

    pub(crate) fn voltorbs_to_find(&self, puzzle: &Puzzle, line: Line) -> u8 {
        let found =
            line.positions().iter().filter(|&at| self.marks(at) == Marks::only(Card::Voltorb));
        puzzle.clues().get(line).voltorbs.saturating_sub(found.count() as u8)
    }

    pub(crate) fn has_trial_marks_in(&self, line: Line) -> bool {
        line.positions().iter().any(|at| !self.trial_marks(at).is_empty())
    }

    /// The faces that the flipped cards and the marks allow.
    pub(crate) fn faces(&self, puzzle: &Puzzle) -> Faces {
        let marked = puzzle.hidden().iter().filter(|&at| !self.marks(at).is_empty());
        marked.fold(Faces::of(puzzle), |faces, at| faces.with(at, self.marks(at)))
    }

    pub(crate) fn breach(&self, puzzle: &Puzzle, line: Line) -> Option<Breach> {
        Breach::find(puzzle, self.faces(puzzle), line)
    }

    pub(crate) fn breaches(&self, puzzle: &Puzzle) -> Vec<Breach> {
        Line::all().filter_map(|line| self.breach(puzzle, line)).collect()
    }

    /// A line that the trial marks break, and the real ones don't.
    pub(crate) fn line_broken_by_trial(&self, puzzle: &Puzzle) -> Option<Line> {
        let real = Self { trial: None, ..*self };
        Line::all()
            .find(|&it| self.breach(puzzle, it).is_some() && real.breach(puzzle, it).is_none())
    }

    /// Whether the player's marks on the card at `at` must be wrong, because none of the marked
    /// faces is in `possible`.
    pub(crate) fn contradicts(&self, at: Position, possible: Marks) -> bool {
        let marks = self.real_marks(at);
        !marks.is_empty() && marks.without(possible) == marks
    }
}
