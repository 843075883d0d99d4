//! The player's marks, and what they say about each line. Nothing here looks at a hidden card.

use super::proof::{Breach, Faces};
use crate::voltorb::domain::{Card, Line, Marks, Position, Puzzle, Round};

/// A face that the player gives a card for a while, to see what follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Supposition {
    pub(crate) at: Position,
    pub(crate) face: Card,
}

/// A supposition, and the trial marks that were made under it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Trial {
    supposition: Supposition,
    marks: [Marks; 25],
}

/// The real marks of a round, and over them the trial marks of a supposition, if there is one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    marks: [Marks; 25],
    trial: Option<Trial>,
}

/// What a line still lacks, if every card that is marked with one face has that face. Wrong marks
/// can make either figure negative.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Lack {
    pub(crate) sum: i32,
    /// The number cards that must make up that sum.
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

    /// Empty when there is no supposition.
    pub(crate) fn trial_marks(&self, at: Position) -> Marks {
        self.trial.map_or(Marks::default(), |trial| trial.marks[at.index()])
    }

    /// The marks that count now: the card's trial marks if it has any, and else its real ones.
    pub(crate) fn marks(&self, at: Position) -> Marks {
        let trial = self.trial_marks(at);
        if trial.is_empty() { self.real_marks(at) } else { trial }
    }

    /// The marks that [`Notes::set`] would replace.
    pub(crate) fn editable_marks(&self, at: Position) -> Marks {
        if self.trial.is_some() { self.trial_marks(at) } else { self.real_marks(at) }
    }

    pub(crate) fn supposition(&self) -> Option<Supposition> {
        Some(self.trial?.supposition)
    }

    /// Sets a card's trial marks during a supposition, and else its real marks.
    pub(crate) fn set(&mut self, at: Position, marks: Marks) {
        let layer = self.trial.as_mut().map_or(&mut self.marks, |trial| &mut trial.marks);
        layer[at.index()] = marks;
    }

    pub(crate) fn suppose(&mut self, supposition: Supposition) {
        self.trial = Some(Trial { supposition, marks: Default::default() });
        self.set(supposition.at, Marks::only(supposition.face));
    }

    /// Discards the trial marks, and returns what was supposed.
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

    /// The line's Voltorbs, less the cards that are marked as nothing else.
    pub(crate) fn voltorbs_to_find(&self, puzzle: &Puzzle, line: Line) -> u8 {
        let found =
            line.positions().iter().filter(|&at| self.marks(at) == Marks::only(Card::Voltorb));
        puzzle.clues().get(line).voltorbs.saturating_sub(found.count() as u8)
    }

    pub(crate) fn has_trial_marks_in(&self, line: Line) -> bool {
        line.positions().iter().any(|at| !self.trial_marks(at).is_empty())
    }

    /// Why the marks of `line` can't fit its clue. `None` if they can.
    pub(crate) fn breach(&self, puzzle: &Puzzle, line: Line) -> Option<Breach> {
        let marked = puzzle.hidden().iter().filter(|&at| !self.marks(at).is_empty());
        let faces = marked.fold(Faces::of(puzzle), |faces, at| faces.with(at, self.marks(at)));
        Breach::find(puzzle, faces, line)
    }

    pub(crate) fn breaches(&self, puzzle: &Puzzle) -> Vec<Breach> {
        Line::all().filter_map(|line| self.breach(puzzle, line)).collect()
    }

    /// A line that the trial marks break. A line that the real marks break by themselves says nothing
    /// about the supposition, so it doesn't count.
    pub(crate) fn line_broken_by_trial(&self, puzzle: &Puzzle) -> Option<Line> {
        let real = Self { trial: None, ..*self };
        Line::all()
            .find(|&it| self.breach(puzzle, it).is_some() && real.breach(puzzle, it).is_none())
    }

    /// Whether the card has real marks, and none of them is among the `possible` faces.
    pub(crate) fn contradicts(&self, at: Position, possible: Marks) -> bool {
        let marks = self.real_marks(at);
        !marks.is_empty() && marks.without(possible) == marks
    }
}
