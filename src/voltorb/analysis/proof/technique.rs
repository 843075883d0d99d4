//! Names the technique of each proof step, and finds the facts that the step depends on.

use serde::Deserialize;

use super::Scope;
use super::faces::{ANY_NUMBER, ONE_OR_VOLTORB, THREE, TWO_OR_THREE, VOLTORB};
use super::{Faces, Proof, Reading, Step};

use crate::voltorb::domain::{Card, Clue, Line, Marks, Position, Positions, Puzzle};

/// The kinds of step in a proof. Hints name them, and each has a lesson.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Technique {
    NoVoltorb,
    OnlyOnes,
    AllVoltorbsFound,
    SumNeedsCards,
    TooFewForThree,
    Counting,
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
    /// The step needs only the counts of Voltorbs, and no sum.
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
    pub(crate) scope: Scope,
    pub(crate) premises: Facts,
    pub(crate) conclusions: Facts,
    /// What is known after this step.
    pub(crate) faces: Faces,
    /// The same, without what is only supposed.
    pub(crate) certain: Faces,
}

impl Proof {
    /// The steps to show. Those that the player's marks show already are left out, but for the last.
    pub(crate) fn stages(&self, puzzle: &Puzzle) -> Vec<Stage> {
        let is_marked = |&(at, faces): &(Position, Marks)| {
            self.marked.is_some_and(|marked| marked.get(at).without(faces).is_empty())
        };
        let mut faces = Faces::of(puzzle);
        let mut shown = Vec::new();
        for (step, number) in self.steps.iter().zip(1..) {
            let stages = step.stages(puzzle, faces);
            faces = step.apply(faces);
            let is_known = stages.iter().flat_map(Stage::findings).all(|it| is_marked(&it));
            if !is_known || number == self.steps.len() {
                shown.extend(stages);
            }
        }
        shown
    }
}

impl Step {
    pub(crate) fn apply(&self, faces: Faces) -> Faces {
        match self {
            Self::Read(reading) => reading.apply(faces),
            Self::Suppose { at, face, .. } => faces.without(*at, Marks::only(*face)),
        }
    }

    fn stages(&self, puzzle: &Puzzle, certain: Faces) -> Vec<Stage> {
        let (at, face, readings, breaks) = match self {
            Self::Read(reading) => return vec![describe(puzzle, certain, reading)],
            Self::Suppose { at, face, readings, breaks } => (*at, *face, readings, *breaks),
        };
        let mut faces = certain.with(at, Marks::only(face));
        let opening = Stage {
            technique: Technique::Suppose,
            argument: Argument::Suppose(at, face),
            scope: readings.first().map_or(Scope::Line(breaks), |first| first.scope),
            premises: Vec::new(),
            conclusions: Vec::new(),
            faces,
            certain,
        };
        let mut stages = vec![opening.clone()];
        for reading in readings {
            stages.push(Stage { certain, ..describe(puzzle, faces, reading) });
            faces = reading.apply(faces);
        }
        stages.extend(Breach::find(puzzle, faces, breaks).map(|breach| Stage {
            argument: Argument::Refute(at, face, breach.conflict),
            scope: Scope::Line(breaks),
            premises: breach.premises,
            faces,
            ..opening
        }));
        stages
    }
}

impl Stage {
    /// What this step proves for good, which is nothing inside a supposition.
    pub(crate) fn findings(&self) -> Facts {
        match self.argument {
            Argument::Refute(at, face, _) => vec![(at, Marks::ALL.without(Marks::only(face)))],
            _ if self.is_supposed() => Vec::new(),
            _ => self.conclusions.clone(),
        }
    }

    pub(crate) fn is_supposed(&self) -> bool {
        self.faces != self.certain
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

fn describe(puzzle: &Puzzle, before: Faces, reading: &Reading) -> Stage {
    match reading.scope {
        Scope::Line(line) => describe_reading(puzzle, before, reading, line),
        Scope::Pair(_) => {
            let after = reading.apply(before);
            let lost = reading.rules_out.iter();
            let left = |lost| if lost == VOLTORB { ANY_NUMBER } else { VOLTORB };
            Stage {
                technique: Technique::Counting,
                argument: Argument::Count,
                scope: reading.scope,
                premises: Vec::new(),
                conclusions: lost.map(|&(at, lost)| (at, left(lost))).collect(),
                faces: after,
                certain: after,
            }
        }
    }
}

/// Finds a reading's technique, and the earlier facts that it needs.
fn describe_reading(puzzle: &Puzzle, before: Faces, reading: &Reading, line: Line) -> Stage {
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
    Stage {
        technique,
        argument,
        scope: reading.scope,
        premises,
        conclusions,
        faces: after,
        certain: after,
    }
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
