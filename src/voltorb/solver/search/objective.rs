//! The part of the search that depends on what the player is playing for. It applies only once the
//! number of flips no longer affects the score.

use super::cpu::Cpu;
use super::key::Key;
use super::rows::{Set, Survey};
use super::stack::{Part, Stack};

/// The part of the search that depends on the player's goal. The search itself tries the
/// *informative* flips, which are flips of cards that could show two different numbers. This trait
/// scores the ways to end the round without another such flip.
///
/// The value of a set of candidate boards is the sum of a score for each board. A board on which
/// the player hits a Voltorb scores 0. Values are integers, so they don't depend on the order in
/// which threads add them.
pub(crate) trait Objective: Sync {
    /// Whether [`Objective::best_finish`] is slow. If so, its results are cached in the
    /// transposition table. If not, they are recomputed whenever they are needed.
    const IS_FINISH_SLOW: bool;

    /// Creates the empty working memory for one thread, with the features that this objective uses.
    fn new_stack(&self) -> Stack;

    /// Scores the best way to end the round on the boards in `part`, without flipping any card that
    /// could show two different numbers. The caller has already searched those flips, and passes
    /// their highest value as `best`. Returns the higher of the two values.
    fn best_finish(
        &self,
        cpu: impl Cpu,
        stack: &mut Stack,
        part: impl Part,
        survey: Survey,
        best: u64,
    ) -> u64;

    /// Returns the key under which the score of the boards in `set` is cached. Two sets may share a
    /// key only if their scores are equal. `salt` is a number that differs for each search. Mix it
    /// into the key if later searches must not reuse the cached score.
    fn canonical_key(&self, cpu: impl Cpu, set: Set, survey: Survey, salt: u64) -> Key;

    /// Returns the score of the boards in `part` if no further flip can improve that score. The
    /// search can then skip those boards.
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
