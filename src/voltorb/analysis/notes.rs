//! The player's marks, and what they say about each line. Nothing here looks at a hidden card.

use super::proof::{Breach, Faces};
use crate::voltorb::domain::{Card, Line, Marks, Position, Puzzle, Round};

/// A face that the player temporarily assumes for a card, to see what follows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Supposition {
    pub(crate) at: Position,
    pub(crate) face: Card,
}

/// A face that the player assumes for a card, and the temporary marks made under that assumption.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Trial {
    supposition: Supposition,
    marks: [Marks; 25],
}

/// The player's marks in a round. The player can test a guess, such as "B2 is a Voltorb". Marks
/// made during the test are kept in `trial`, and are shown in place of the permanent `marks` until
/// the test ends.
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

    /// Returns the temporary marks that the player put on the card `at` while testing a guess, such
    /// as "B2 is a Voltorb". Empty if no guess is being tested.
    pub(crate) fn trial_marks(&self, at: Position) -> Marks {
        self.trial.map_or(Marks::default(), |trial| trial.marks[at.index()])
    }

    /// Returns the marks to show on the card `at`. While testing a guess, the player can give a
    /// card temporary marks. Those are returned if there are any, and otherwise its permanent
    /// marks.
    pub(crate) fn marks(&self, at: Position) -> Marks {
        let trial = self.trial_marks(at);
        if trial.is_empty() { self.real_marks(at) } else { trial }
    }

    /// Returns the marks of the card `at` that an edit would change. While the player is testing a
    /// guess, such as "B2 is a Voltorb", these are the card's temporary marks. Otherwise they are
    /// its permanent marks.
    pub(crate) fn editable_marks(&self, at: Position) -> Marks {
        if self.trial.is_some() { self.trial_marks(at) } else { self.real_marks(at) }
    }

    pub(crate) fn supposition(&self) -> Option<Supposition> {
        Some(self.trial?.supposition)
    }

    /// Sets the marks of the card `at`. While the player is testing a guess, such as "B2 is a
    /// Voltorb", the new marks are temporary, and the card's permanent marks are left alone.
    pub(crate) fn set(&mut self, at: Position, marks: Marks) {
        let layer = self.trial.as_mut().map_or(&mut self.marks, |trial| &mut trial.marks);
        layer[at.index()] = marks;
    }

    pub(crate) fn suppose(&mut self, supposition: Supposition) {
        self.trial = Some(Trial { supposition, marks: Default::default() });
        self.set(supposition.at, Marks::only(supposition.face));
    }

    /// Ends the player's assumption about a card, and discards the temporary marks that depended on
    /// it. Returns the assumption.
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

    /// Why the marks of `line` can't fit its clue. `None` if they can.
    pub(crate) fn breach(&self, puzzle: &Puzzle, line: Line) -> Option<Breach> {
        let marked = puzzle.hidden().iter().filter(|&at| !self.marks(at).is_empty());
        let faces = marked.fold(Faces::of(puzzle), |faces, at| faces.with(at, self.marks(at)));
        Breach::find(puzzle, faces, line)
    }

    pub(crate) fn breaches(&self, puzzle: &Puzzle) -> Vec<Breach> {
        Line::all().filter_map(|line| self.breach(puzzle, line)).collect()
    }

    /// The player can assume a face for a card, and make temporary marks to see what follows.
    /// Returns a line whose clue those temporary marks contradict, which disproves the assumption.
    /// Lines that the permanent marks already contradict don't count.
    pub(crate) fn line_broken_by_trial(&self, puzzle: &Puzzle) -> Option<Line> {
        let real = Self { trial: None, ..*self };
        Line::all()
            .find(|&it| self.breach(puzzle, it).is_some() && real.breach(puzzle, it).is_none())
    }

    /// Whether the player's marks on the card `at` must be wrong, because none of the marked faces
    /// is in `possible`. Only permanent marks count, not temporary ones made while testing a guess.
    pub(crate) fn contradicts(&self, at: Position, possible: Marks) -> bool {
        let marks = self.real_marks(at);
        !marks.is_empty() && marks.without(possible) == marks
    }
}
