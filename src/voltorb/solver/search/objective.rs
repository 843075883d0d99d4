//! The `Objective` trait, which tells the search how to score a round for the player's goal.

use super::cpu::Cpu;
use super::key::Key;
use super::rows::{Set, Survey};
use super::stack::{Part, Stack};

/// Scores the end of a round. A set's value is the sum of its boards', with 0 for a Voltorb, in
/// integers so that the threads' order changes nothing.
pub(crate) trait Objective: Sync {
    /// Whether [`Objective::best_finish`] is slow.
    const IS_FINISH_SLOW: bool;

    fn new_stack(&self) -> Stack;

    /// The higher of `best` and the best finish with no informative flip.
    fn best_finish(
        &self,
        cpu: impl Cpu,
        stack: &mut Stack,
        part: impl Part,
        survey: Survey,
        best: u64,
    ) -> u64;

    /// Returns the key under which the score of the boards in `set` is cached.
    fn canonical_key(&self, cpu: impl Cpu, set: Set, survey: Survey, salt: u64) -> Key;

    /// Returns the final score of the boards in `part` if it is already clear that no flip can
    /// improve it.
    #[inline(always)]
    fn settled_value(&self, _stack: &Stack, _part: impl Part, _survey: Survey) -> Option<u64> {
        None
    }

    /// Chooses which of the cards in the bit mask `moves` to search. If any is left out, the search
    /// finds only a lower bound on the score of best play.
    #[inline(always)]
    fn moves_to_try(&self, _stack: &Stack, _part: impl Part, moves: u32) -> u32 {
        moves
    }
}
