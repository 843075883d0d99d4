//! Tells the kinds of step apart, and finds the facts that each one rests on.

use serde::Deserialize;

use super::{Faces, Proof, Reading, Step};
use crate::voltorb::domain::{Card, Clue, Line, Marks, Position, Positions, Puzzle};

/// The names that hints and lessons share.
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

/// Cards, each with the faces that it may have.
type Facts = Vec<(Position, Marks)>;

/// Why a line has no filling.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Conflict {
    TooManyVoltorbs,
    TooFewVoltorbs,
    /// Its hidden cards add up to at most this.
    AtMost(u8),
    /// Its hidden cards add up to at least this.
    AtLeast(u8),
    NoExactSum,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Argument {
    /// The line's count of Voltorbs settles it, with no adding.
    Count,
    /// The line's sum settles it. If it shows cards safe, the most that it could reach without one.
    Sum(Option<u8>),
    /// The sum leaves these cards only Voltorbs, which are the last of the line's.
    Pinned(Positions),
    Suppose(Position, Card),
    /// The supposition that this card has this face fails.
    Refute(Position, Card, Conflict),
}

/// One sentence of a proof, with the board as it leaves it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Stage {
    pub(crate) technique: Technique,
    pub(crate) argument: Argument,
    pub(crate) line: Line,
    /// What earlier steps found in this line, as far as this one needs it.
    pub(crate) premises: Facts,
    pub(crate) conclusions: Facts,
    pub(crate) faces: Faces,
    /// It holds only under a supposition.
    pub(crate) is_supposed: bool,
}

impl Proof {
    pub(crate) fn stages(&self, puzzle: &Puzzle) -> Vec<Stage> {
        let (mut faces, mut stages) = (Faces::of(puzzle), Vec::new());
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
    /// The cards that it narrows for good, each with the faces that it may still have.
    pub(crate) fn findings(&self) -> Facts {
        match self.argument {
            Argument::Refute(at, face, _) => vec![(at, Marks::ALL.without(Marks::only(face)))],
            _ if self.is_supposed => Vec::new(),
            _ => self.conclusions.clone(),
        }
    }

    fn about_supposition(argument: Argument, line: Line, faces: Faces) -> Self {
        let (premises, conclusions) = Default::default();
        Self {
            technique: Technique::Suppose,
            argument,
            line,
            premises,
            conclusions,
            faces,
            is_supposed: true,
        }
    }
}

/// `faces`, less whatever `holds` can do without in `line`, and the facts that remain there.
fn needed(
    puzzle: &Puzzle,
    mut faces: Faces,
    line: Line,
    holds: impl Fn(Faces) -> bool,
) -> (Faces, Facts) {
    let hidden = puzzle.hidden() & line.positions();
    for part in [0b1111, 0b1110, 0b0001] {
        for at in hidden.iter() {
            let weaker = faces.with(at, Marks::from_bits(faces.get(at).bits() | part));
            faces = if holds(weaker) { weaker } else { faces };
        }
    }
    (
        faces,
        hidden.iter().map(|at| (at, faces.get(at))).filter(|&(_, it)| it != Marks::ALL).collect(),
    )
}

fn read(puzzle: &Puzzle, before: Faces, reading: &Reading) -> Stage {
    let (line, after, voltorb) = (reading.line, reading.apply(before), Marks::only(Card::Voltorb));
    let left = puzzle.left_in(line);
    // What a card was known to be before this step may add to what the step says of it.
    let says_enough = |faces: Faces| {
        reading
            .rules_out
            .iter()
            .all(|&(at, lost)| lost == voltorb || faces.get(at).without(lost) == after.get(at))
    };
    let (known, premises) = needed(puzzle, before, line, |it| {
        reading.follows_from(it, puzzle.clues()) && says_enough(it)
    });
    let conclusions: Facts =
        reading.rules_out.iter().map(|&(at, lost)| (at, known.get(at).without(lost))).collect();

    let count = |test: &dyn Fn(Marks) -> bool| (known.cards(test) & line.positions()).len();
    let only_rules_out =
        |faces: u8| reading.rules_out.iter().all(|(_, lost)| lost.bits() & !faces == 0);
    let finds_voltorbs = conclusions.iter().all(|&(_, faces)| faces == voltorb);
    let voltorbs =
        known.read(line, puzzle.clues().get(line)).unwrap_or(known).cards(|it| it == voltorb)
            & line.positions();
    let pinned =
        voltorbs & known.cards(|it| it != voltorb && it != Marks::ALL && it.bits() != 0b0011);
    let shows_safe = conclusions.iter().all(|(_, faces)| !faces.contains(Card::Voltorb));
    let (technique, argument) = if only_rules_out(0b0001) && left.voltorbs == 0 {
        (Technique::NoVoltorb, Argument::Count)
    } else if only_rules_out(0b0001) && count(&|it| it == voltorb) == left.voltorbs
        || finds_voltorbs && count(&|it| it.contains(Card::Voltorb)) == left.voltorbs
    {
        (Technique::AllVoltorbsFound, Argument::Count)
    } else if shows_safe && !pinned.is_empty() && voltorbs.len() == left.voltorbs {
        (Technique::AllVoltorbsFound, Argument::Pinned(pinned))
    } else if only_rules_out(0b1000) && premises.is_empty() && left.has_multiplier() {
        (Technique::TooFewForThree, Argument::Sum(None))
    } else if only_rules_out(0b1100) && conclusions.iter().all(|(_, faces)| !faces.has_multiplier())
        || !left.has_multiplier()
    {
        (Technique::OnlyOnes, Argument::Sum(None))
    } else if only_rules_out(0b1000) {
        (Technique::TooFewForThree, Argument::Sum(None))
    } else {
        let without =
            |&(at, _): &(Position, Marks)| sums(puzzle, known.with(at, voltorb), line).last();
        let most = reading.rules_out.iter().filter_map(without).max();
        (
            Technique::SumNeedsCards,
            Argument::Sum(most.filter(|&most| only_rules_out(0b0001) && most < left.sum)),
        )
    };
    Stage { technique, argument, line, premises, conclusions, faces: after, is_supposed: false }
}

/// A line that no filling fits, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Breach {
    pub(crate) line: Line,
    pub(crate) conflict: Conflict,
    /// The cards that cause the conflict, each with the faces that it may have.
    pub(crate) premises: Facts,
}

impl Breach {
    /// `None` if `line` has a filling that keeps to `faces`.
    pub(crate) fn find(puzzle: &Puzzle, faces: Faces, line: Line) -> Option<Self> {
        let is_broken = |faces: Faces| faces.read(line, puzzle.clues().get(line)).is_none();
        if !is_broken(faces) {
            return None;
        }
        let left = puzzle.left_in(line);
        let (known, premises) = needed(puzzle, faces, line, is_broken);
        let found = (known.cards(|it| it == Marks::only(Card::Voltorb)) & line.positions()).len();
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

/// What the hidden cards of `line` can add up to, with its count of Voltorbs, from the least.
fn sums(puzzle: &Puzzle, faces: Faces, line: Line) -> impl Iterator<Item = u8> {
    let clue = puzzle.clues().get(line);
    let flipped = clue.sum - puzzle.left_in(line).sum;
    (flipped..=15)
        .filter(move |&sum| faces.read(line, Clue { sum, ..clue }).is_some())
        .map(move |sum| sum - flipped)
}
