//! The part of the search that depends on what the player is playing for. It applies only once the
//! number of flips no longer affects the score.

use super::cpu::Cpu;
use super::key::Key;
use super::rows::{Set, Survey};
use super::stack::{Part, Stack};

/// Scores a set of candidate boards once the player stops making *informative* flips. A flip is
/// informative if the card could show two different numbers.
///
/// A set's value is a sum over its boards, in which a board where the player hits a Voltorb adds 0.
/// Values are integers, so they don't depend on the order in which threads add them.
pub(crate) trait Objective: Sync {
    /// Whether [`Objective::best_finish`] is slow enough that its results should be cached in the
    /// transposition table, even when there is no informative card to search.
    const IS_FINISH_SLOW: bool;

    /// Creates the empty working memory for one thread, with the features that this objective uses.
    fn new_stack(&self) -> Stack;

    /// Returns the best value that the boards in `part` can get without flipping any informative
    /// card (one that could show two different numbers). `best` is the value of the best
    /// informative flip, and is returned instead if it is higher.
    fn best_finish(
        &self,
        cpu: impl Cpu,
        stack: &mut Stack,
        part: impl Part,
        survey: Survey,
        best: u64,
    ) -> u64;

    /// Returns a transposition table key for the boards in `set`. Two sets may share a key only if
    /// their values are equal. `salt` is different for each search, and must be mixed in if the
    /// value holds only for the current search.
    fn canonical_key(&self, cpu: impl Cpu, set: Set, survey: Survey, salt: u64) -> Key;

    /// Returns the value of the boards in `part` if no further flip can improve it, so that the
    /// search can skip them.
    #[inline(always)]
    fn settled_value(&self, _stack: &Stack, _part: impl Part, _survey: Survey) -> Option<u64> {
        None
    }

    /// Chooses which of the cards in the bit mask `moves` to search. If any is left out, the search
    /// finds only a lower bound on the value.
    #[inline(always)]
    fn moves_to_try(&self, _stack: &Stack, _part: impl Part, moves: u32) -> u32 {
        moves
    }
}
