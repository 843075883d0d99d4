//! Decides whether a proof uses only the techniques that the lessons have taught so far.

use super::{Proof, Prover, Technique};
use crate::voltorb::domain::{Positions, Puzzle};

/// The ways of proving a card safe that the lessons have taught so far.
#[derive(Debug, Clone)]
pub(crate) struct Syllabus {
    pub(crate) techniques: Vec<Technique>,
    /// Whether the lessons have taught chained proofs, such as one where step 2 builds on step 1,
    /// and step 3 on step 2. If not, only a proof's last step may build on earlier steps.
    pub(crate) has_chains: bool,
}

impl Syllabus {
    pub(crate) fn covers(&self, proof: &Proof, puzzle: &Puzzle) -> bool {
        let stages = proof.stages(puzzle);
        let is_chain = stages.iter().rev().skip(1).any(|stage| !stage.premises.is_empty());
        stages.iter().all(|stage| self.techniques.contains(&stage.technique))
            && (self.has_chains || !is_chain)
    }

    /// Returns the easiest proof that one of `cards` is safe. It prefers proofs that use only what
    /// the lessons have taught so far. After that, it prefers the proof with the fewest steps.
    pub(crate) fn easiest(&self, puzzle: &Puzzle, cards: Positions) -> Option<Proof> {
        let prover = Prover::new(puzzle);
        let proofs = cards.iter().filter_map(|card| prover.easiest(card.into()));
        proofs.min_by_key(|proof| (!self.covers(proof, puzzle), proof.stages(puzzle).len()))
    }
}
