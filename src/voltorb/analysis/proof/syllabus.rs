//! Decides whether a proof uses only the techniques that the lessons have taught so far.

use super::{Proof, Prover, Technique};
use crate::voltorb::domain::{Positions, Puzzle};

#[derive(Debug, Clone)]
pub(crate) struct Syllabus {
    pub(crate) techniques: Vec<Technique>,
    /// Without chains, only a proof's last step may build on earlier ones.
    pub(crate) has_chains: bool,
}

impl Syllabus {
    pub(crate) fn covers(&self, proof: &Proof, puzzle: &Puzzle) -> bool {
        let stages = proof.stages(puzzle);
        let is_chain = stages.iter().rev().skip(1).any(|stage| !stage.premises.is_empty());
        stages.iter().all(|stage| self.techniques.contains(&stage.technique))
            && (self.has_chains || !is_chain)
    }

    /// Returns the easiest proof that one of `cards` is safe.
    pub(crate) fn easiest(&self, puzzle: &Puzzle, cards: Positions) -> Option<Proof> {
        let mut prover = Prover::new(puzzle);
        if !self.techniques.contains(&Technique::Counting) {
            prover = prover.without_counts();
        }
        let proofs = cards.iter().filter_map(|card| prover.easiest(card.into()));
        proofs.min_by_key(|proof| (!self.covers(proof, puzzle), proof.stages(puzzle).len()))
    }
}
