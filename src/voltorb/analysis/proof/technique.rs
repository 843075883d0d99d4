//! Names the technique of each proof step, and finds the facts that the step depends on.

use serde::Deserialize;

use super::faces::{ANY_NUMBER, ONE_OR_VOLTORB, THREE, TWO_OR_THREE, VOLTORB};
use super::{Faces, Proof, Reading, Step};
use crate::voltorb::domain::{Card, Clue, Line, Marks, Position, Positions, Puzzle};

/// The kinds of step in a proof. Hints name them, and each has a lesson.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Technique {
    NoVoltorb,
    OnlyOnes,
    AllVoltorbsFound,
    SumNeedsCards,
    TooFewForThree,
    Suppose,
}

type Facts = Vec<(Position, Marks)>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Conflict {
    TooManyVoltorbs,
    TooFewVoltorbs,
    /// The line's hidden cards can't reach the sum that its clue needs. Holds their highest total.
    AtMost(u8),
    /// Even at their lowest, the line's hidden cards add up to more than its clue allows. Holds
    /// that lowest total.
    AtLeast(u8),
    NoExactSum,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Argument {
    /// This step of the proof needs only the number of Voltorbs in the line, and not the line's
    /// sum.
    Count,
    /// With `Some(most)`, a card is safe because the line could make only `most` without it.
    Sum(Option<u8>),
    /// The line can add up to its clue's sum only if these cards are Voltorbs.
    Pinned(Positions),
    Suppose(Position, Card),
    /// Ends a proof by contradiction.
    Refute(Position, Card, Conflict),
}

/// One step of a proof, as it is shown to the player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Stage {
    pub(crate) technique: Technique,
    pub(crate) argument: Argument,
    pub(crate) line: Line,
    pub(crate) premises: Facts,
    pub(crate) conclusions: Facts,
    pub(crate) faces: Faces,
    pub(crate) is_supposed: bool,
}

impl Proof {
    pub(crate) fn stages(&self, puzzle: &Puzzle) -> Vec<Stage> {
        let mut faces = Faces::of(puzzle);
        let mut stages = Vec::new();
        for step in &self.steps {
            match step {
                Step::Read(reading) => {
                    stages.push(read(puzzle, faces, reading));
                    faces = reading.apply(faces);
                }
                Step::Suppose { at, face, readings, breaks } => {
                    let mut supposed = faces.with(*at, Marks::only(*face));
                    let line = readings.first().map_or(*breaks, |first| first.line);
                    stages.push(Stage::about_supposition(
                        Argument::Suppose(*at, *face),
                        line,
                        supposed,
                    ));
                    for reading in readings {
                        stages.push(Stage { is_supposed: true, ..read(puzzle, supposed, reading) });
                        supposed = reading.apply(supposed);
                    }
                    stages.extend(Breach::find(puzzle, supposed, *breaks).map(|breach| {
                        let argument = Argument::Refute(*at, *face, breach.conflict);
                        let stage = Stage::about_supposition(argument, *breaks, supposed);
                        Stage { premises: breach.premises, ..stage }
                    }));
                    faces = faces.without(*at, Marks::only(*face));
                }
            }
        }
        stages
    }
}

impl Stage {
    /// What this step proves for good, which is nothing inside a supposition.
    pub(crate) fn findings(&self) -> Facts {
        match self.argument {
            Argument::Refute(at, face, _) => vec![(at, Marks::ALL.without(Marks::only(face)))],
            _ if self.is_supposed => Vec::new(),
            _ => self.conclusions.clone(),
        }
    }

    fn about_supposition(argument: Argument, line: Line, faces: Faces) -> Self {
        Self {
            technique: Technique::Suppose,
            argument,
            line,
            premises: Vec::new(),
            conclusions: Vec::new(),
            faces,
            is_supposed: true,
        }
    }
}

/// Weakens each fact about `line` for as long as `holds` stays true, and lists what is left.
fn needed(
    puzzle: &Puzzle,
    mut faces: Faces,
    line: Line,
    holds: impl Fn(Faces) -> bool,
) -> (Faces, Facts) {
    let hidden = puzzle.hidden() & line.positions();
    for part in [Marks::ALL, ANY_NUMBER, VOLTORB] {
        for at in hidden.iter() {
            let weaker = faces.with(at, Marks::from_bits(faces.get(at).bits() | part.bits()));
            faces = if holds(weaker) { weaker } else { faces };
        }
    }
    (
        faces,
        hidden.iter().map(|at| (at, faces.get(at))).filter(|&(_, it)| it != Marks::ALL).collect(),
    )
}

/// Describes one deduction from a line's clue: which technique it uses, and which earlier facts it
/// needs.
fn read(puzzle: &Puzzle, before: Faces, reading: &Reading) -> Stage {
    let line = reading.line;
    let after = reading.apply(before);
    let left = puzzle.left_in(line);
    // Ruling out a 1 proves "a Voltorb" only together with "a 1 or a Voltorb", so that fact must
    // stay.
    let says_enough = |faces: Faces| {
        reading
            .rules_out
            .iter()
            .all(|&(at, lost)| lost == VOLTORB || faces.get(at).without(lost) == after.get(at))
    };
    let (known, premises) = needed(puzzle, before, line, |it| {
        reading.follows_from(it, puzzle.clues()) && says_enough(it)
    });
    let conclusions: Facts =
        reading.rules_out.iter().map(|&(at, lost)| (at, known.get(at).without(lost))).collect();

    let count = |test: &dyn Fn(Marks) -> bool| (known.cards(test) & line.positions()).len();
    let only_rules_out =
        |faces| reading.rules_out.iter().all(|(_, lost)| lost.without(faces).is_empty());
    let finds_voltorbs = conclusions.iter().all(|&(_, faces)| faces == VOLTORB);
    let voltorbs =
        known.read(line, puzzle.clues().get(line)).unwrap_or(known).cards(|it| it == VOLTORB)
            & line.positions();
    let pinned =
        voltorbs & known.cards(|it| it != VOLTORB && it != Marks::ALL && it != ONE_OR_VOLTORB);
    let shows_safe = conclusions.iter().all(|(_, faces)| !faces.contains(Card::Voltorb));
    let (technique, argument) = if only_rules_out(VOLTORB) && left.voltorbs == 0 {
        (Technique::NoVoltorb, Argument::Count)
    } else if only_rules_out(VOLTORB) && count(&|it| it == VOLTORB) == left.voltorbs
        || finds_voltorbs && count(&|it| it.contains(Card::Voltorb)) == left.voltorbs
    {
        (Technique::AllVoltorbsFound, Argument::Count)
    } else if shows_safe && !pinned.is_empty() && voltorbs.len() == left.voltorbs {
        (Technique::AllVoltorbsFound, Argument::Pinned(pinned))
    } else if only_rules_out(THREE) && premises.is_empty() && left.has_multiplier() {
        (Technique::TooFewForThree, Argument::Sum(None))
    } else if only_rules_out(TWO_OR_THREE)
        && conclusions.iter().all(|(_, faces)| !faces.has_multiplier())
        || !left.has_multiplier()
    {
        (Technique::OnlyOnes, Argument::Sum(None))
    } else if only_rules_out(THREE) {
        (Technique::TooFewForThree, Argument::Sum(None))
    } else {
        let without =
            |&(at, _): &(Position, Marks)| sums(puzzle, known.with(at, VOLTORB), line).last();
        let most = reading.rules_out.iter().filter_map(without).max();
        (
            Technique::SumNeedsCards,
            Argument::Sum(most.filter(|&most| only_rules_out(VOLTORB) && most < left.sum)),
        )
    };
    Stage { technique, argument, line, premises, conclusions, faces: after, is_supposed: false }
}

/// A contradiction in one row or column: the faces still allowed for its cards can't satisfy its
/// clue.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Breach {
    pub(crate) line: Line,
    pub(crate) conflict: Conflict,
    pub(crate) premises: Facts,
}

impl Breach {
    pub(crate) fn find(puzzle: &Puzzle, faces: Faces, line: Line) -> Option<Self> {
        let is_broken = |faces: Faces| faces.read(line, puzzle.clues().get(line)).is_none();
        if !is_broken(faces) {
            return None;
        }
        let left = puzzle.left_in(line);
        let (known, premises) = needed(puzzle, faces, line, is_broken);
        let found = (known.cards(|it| it == VOLTORB) & line.positions()).len();
        let conflict = match (sums(puzzle, known, line).next(), sums(puzzle, known, line).last()) {
            (None, _) if found > left.voltorbs => Conflict::TooManyVoltorbs,
            (None, _) => Conflict::TooFewVoltorbs,
            (_, Some(most)) if most < left.sum => Conflict::AtMost(most),
            (Some(least), _) if least > left.sum => Conflict::AtLeast(least),
            _ => Conflict::NoExactSum,
        };
        Some(Self { line, conflict, premises })
    }
}

/// Returns every total that the hidden cards of `line` could add up to, lowest first.
fn sums(puzzle: &Puzzle, faces: Faces, line: Line) -> impl Iterator<Item = u8> {
    let clue = puzzle.clues().get(line);
    let flipped = clue.sum - puzzle.left_in(line).sum;
    (flipped..=15)
        .filter(move |&sum| faces.read(line, Clue { sum, ..clue }).is_some())
        .map(move |sum| sum - flipped)
}
