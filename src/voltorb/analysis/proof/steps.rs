//! The steps of a proof that a card is safe.

use super::Faces;
use super::faces::{ONE, TWO, TWO_OR_THREE, VOLTORB};
use crate::voltorb::analysis::ParallelLines;
use crate::voltorb::domain::{Card, Clues, Line, Marks, Position, Positions};

/// One step of a proof that a card is safe, in the short form used while searching for proofs.
#[derive(Debug, Clone)]
pub(super) enum Move {
    Read(Scope),
    Suppose(Position, Card, Vec<Line>),
}

/// What one step looks at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scope {
    Line(Line),
    /// Counting across lines.
    Pair(ParallelLines),
}

impl Scope {
    /// `None` if a line has no filling.
    pub(super) fn read(self, faces: Faces, clues: &Clues) -> Option<Faces> {
        match self {
            Self::Line(line) => faces.read(line, clues.get(line)),
            Self::Pair(pair) => Some(pair.count(clues, faces)),
        }
    }

    pub(crate) fn lines(self) -> Vec<Line> {
        match self {
            Self::Line(line) => vec![line],
            Self::Pair(pair) => pair.lines().collect(),
        }
    }
}

impl Move {
    pub(super) fn length(&self) -> usize {
        match self {
            Self::Read(_) => 1,
            Self::Suppose(.., lines) => 1 + lines.len(),
        }
    }

    pub(super) fn apply(&self, faces: Faces, clues: &Clues) -> Faces {
        let read = |faces: Faces, &line: &Line| faces.read(line, clues.get(line));
        match self {
            Self::Read(scope) => scope.read(faces, clues).unwrap_or(faces),
            Self::Suppose(at, face, lines) => {
                match lines.iter().try_fold(faces.with(*at, Marks::only(*face)), read) {
                    Some(_) => faces,
                    None => faces.without(*at, Marks::only(*face)),
                }
            }
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Reading {
    pub(crate) scope: Scope,
    pub(super) rules_out: Vec<(Position, Marks)>,
}

impl Reading {
    fn in_full(scope: Scope, faces: Faces, clues: &Clues) -> Option<Self> {
        let after = scope.read(faces, clues)?;
        let lost = Position::all().map(|at| (at, faces.get(at).without(after.get(at))));
        Some(Self { scope, rules_out: lost.filter(|(_, lost)| !lost.is_empty()).collect() })
    }

    pub(crate) fn cards(&self) -> Positions {
        self.rules_out.iter().map(|&(at, _)| at).collect()
    }

    pub(crate) fn apply(&self, faces: Faces) -> Faces {
        self.rules_out.iter().fold(faces, |faces, &(at, lost)| faces.without(at, lost))
    }

    pub(super) fn follows_from(&self, faces: Faces, clues: &Clues) -> bool {
        self.scope.read(faces, clues).is_some_and(|after| self.apply(after) == after)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Step {
    Read(Reading),
    /// A proof by contradiction: if the card `at` had `face`, the deductions in `readings` would
    /// make the clue of the line `breaks` impossible to meet.
    Suppose {
        at: Position,
        face: Card,
        readings: Vec<Reading>,
        breaks: Line,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Proof {
    pub(crate) card: Position,
    pub(crate) steps: Vec<Step>,
    /// What the player has rightly marked, and needn't be told.
    pub(in crate::voltorb::analysis) marked: Option<Faces>,
}

impl Proof {
    pub(super) fn new(clues: &Clues, start: Faces, card: Position, moves: &[Move]) -> Self {
        let mut proof = Self { card, steps: Vec::new(), marked: None };
        let mut faces = start;
        for next in moves {
            proof.steps.extend(match next {
                Move::Read(scope) => Reading::in_full(*scope, faces, clues).map(Step::Read),
                Move::Suppose(at, face, lines) => supposition(*at, *face, lines, faces, clues),
            });
            faces = next.apply(faces, clues);
        }
        proof.say_less(clues, start);
        proof.round_off(clues, start);
        proof
    }

    fn readings_mut(&mut self) -> impl Iterator<Item = &mut Reading> {
        self.steps.iter_mut().flat_map(|step| match step {
            Step::Read(reading) => std::slice::from_mut(reading),
            Step::Suppose { readings, .. } => readings,
        })
    }

    /// Removes the conclusions that the proof doesn't need, so that its explanation is shorter.
    fn say_less(&mut self, clues: &Clues, start: Faces) {
        // Never the 3 alone: "B2 isn't a 2" is harder to follow than "isn't a 2 or a 3".
        let parts = [Marks::ALL, TWO_OR_THREE, ONE, VOLTORB, TWO];
        for index in (0..self.readings_mut().count()).rev() {
            let Some(reading) = self.readings_mut().nth(index) else { continue };
            let cards = reading.cards();
            // A count makes a card a Voltorb or safe, and nothing between.
            let parts = if matches!(reading.scope, Scope::Pair(_)) { &parts[..1] } else { &parts };
            for (part, card) in
                parts.iter().flat_map(|&part| cards.iter().map(move |card| (part, card)))
            {
                let mut shorter = self.clone();
                if let Some(reading) = shorter.readings_mut().nth(index) {
                    reading.rules_out.retain_mut(|(at, lost)| {
                        *lost = if *at == card { lost.without(part) } else { *lost };
                        !lost.is_empty()
                    });
                }
                if shorter.holds(clues, start) {
                    *self = shorter;
                }
            }
        }
        self.steps.retain_mut(|step| match step {
            Step::Read(reading) => !reading.rules_out.is_empty(),
            Step::Suppose { readings, .. } => {
                readings.retain(|it| !it.rules_out.is_empty());
                true
            }
        });
    }

    /// Adds what a glance at the line shows anyway, so that "can't be a 3" becomes "can't be a 2 or
    /// a 3" where three cards make 3.
    fn round_off(&mut self, clues: &Clues, start: Faces) {
        for Reading { scope, rules_out } in self.readings_mut() {
            let glance = scope.read(start, clues).unwrap_or(start);
            for (at, lost) in rules_out.iter_mut().filter(|(_, lost)| *lost != VOLTORB) {
                *lost = Marks::from_bits(
                    lost.bits() | Marks::ALL.without(glance.get(*at)).without(VOLTORB).bits(),
                );
            }
        }
    }

    fn holds(&self, clues: &Clues, start: Faces) -> bool {
        let read = |faces, reading: &Reading| {
            reading.follows_from(faces, clues).then(|| reading.apply(faces))
        };
        let end = self.steps.iter().try_fold(start, |faces, step| match step {
            Step::Read(reading) => read(faces, reading),
            Step::Suppose { at, face, readings, breaks } => {
                let supposed =
                    readings.iter().try_fold(faces.with(*at, Marks::only(*face)), read)?;
                supposed
                    .read(*breaks, clues.get(*breaks))
                    .is_none()
                    .then(|| faces.without(*at, Marks::only(*face)))
            }
        });
        end.is_some_and(|faces| !faces.get(self.card).contains(Card::Voltorb))
    }
}

fn supposition(
    at: Position,
    face: Card,
    lines: &[Line],
    faces: Faces,
    clues: &Clues,
) -> Option<Step> {
    let mut faces = faces.with(at, Marks::only(face));
    let mut readings = Vec::new();
    for &line in lines {
        let Some(reading) = Reading::in_full(Scope::Line(line), faces, clues) else {
            return Some(Step::Suppose { at, face, readings, breaks: line });
        };
        faces = reading.apply(faces);
        readings.push(reading);
    }
    None
}
