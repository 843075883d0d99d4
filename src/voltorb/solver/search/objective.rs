//! What differs between the goals, once the number of flips no longer matters.

use super::cpu::Cpu;
use super::key::Key;
use super::rows::{Set, Survey};
use super::stack::{Part, Stack};

/// Tells the search what a set of candidates is worth when the player has finished learning.
///
/// Values are integers that add up over the rows of a set, and a row that hits a Voltorb adds 0.
/// Being integers, they don't depend on the order in which threads add them.
pub(crate) trait Objective: Sync {
    /// Whether [`Objective::best_finish`] is slow enough that sets with no informative card should
    /// go in the transposition table too.
    const IS_FINISH_SLOW: bool;

    /// An empty stack that supports what the other methods need.
    fn new_stack(&self) -> Stack;

    /// The best value that `part` can get without flipping any informative card. If that is less
    /// than `best`, the value of the best such flip, it returns `best`.
    fn best_finish(
        &self,
        cpu: impl Cpu,
        stack: &mut Stack,
        part: impl Part,
        survey: Survey,
        best: u64,
    ) -> u64;

    /// A key for `set` that it shares only with sets of the same value. `salt` is different for
    /// each search, and must be mixed in if the value holds only for this one.
    fn canonical_key(&self, cpu: impl Cpu, set: Set, survey: Survey, salt: u64) -> Key;

    /// The value of `part` if no further flip can improve it, so that it needs no search.
    #[inline(always)]
    fn settled_value(&self, _stack: &Stack, _part: impl Part, _survey: Survey) -> Option<u64> {
        None
    }

    /// Which of the columns in `moves` to search. Leaving one out makes values lower bounds.
    #[inline(always)]
    fn moves_to_try(&self, _stack: &Stack, _part: impl Part, moves: u32) -> u32 {
        moves
    }
}
