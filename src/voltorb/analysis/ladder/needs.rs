//! What a board asks of a player who always takes the easiest proof.

use std::collections::BTreeSet;

use super::Rung;
use crate::voltorb::analysis::{Difficulty, Prover, Step, Technique};
use crate::voltorb::domain::{Board, Positions, Puzzle};

#[derive(Debug, Default)]
pub(crate) struct Needs {
    pub(crate) techniques: BTreeSet<Technique>,
    suppositions: usize,
    /// The length of each flip's proof.
    pub(super) lengths: Vec<usize>,
    difficulty: Option<Difficulty>,
}

impl Needs {
    /// `None` if a flip has no proof.
    pub(crate) fn of(board: Board) -> Option<Self> {
        let mut needs = Self { difficulty: Difficulty::of(board), ..Self::default() };
        let mut flipped = Positions::NONE;
        while !(board.multipliers() - flipped).is_empty() {
            let puzzle = Puzzle::showing(board, flipped);
            let proof = Prover::new(&puzzle).most_useful(puzzle.hidden())?;
            let stages = proof.stages(&puzzle);
            needs.techniques.extend(stages.iter().map(|stage| stage.technique));
            needs.lengths.push(stages.len());
            needs.suppositions +=
                proof.steps.iter().filter(|it| matches!(it, Step::Suppose { .. })).count();
            flipped = flipped | proof.card.into();
        }
        Some(needs)
    }

    pub(crate) fn rung(&self) -> Rung {
        let longest = self.lengths.iter().copied().max().unwrap_or(0);
        let uses = |technique| self.techniques.contains(&technique);
        Rung(match (self.suppositions, longest) {
            (3.., _) => 10,
            (2, _) => 9,
            (1, _) => 8,
            _ if uses(Technique::Counting) => 7,
            (_, 6..) => 6,
            (_, 5) => 5,
            (_, 4) => 4,
            _ if uses(Technique::TooFewForThree) => 3,
            _ if self.difficulty > Some(Difficulty::Easy) || longest == 3 => 2,
            _ => 1,
        })
    }
}
