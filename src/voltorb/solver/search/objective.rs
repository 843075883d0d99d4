//! The `Objective` trait, which tells the search how to score a round for the player's goal.
//!
//! Early in a round, a score can also depend on how many cards have been flipped. The trait is used
//! only for positions where that no longer matters.

use super::cpu::Cpu;
use super::key::Key;
use super::rows::{Set, Survey};
use super::stack::{Part, Stack};

/// Tells the search how to score the end of a round for the player's goal.
///
/// The search itself tries only cards that could show two different numbers, since those help to
/// locate the 2s and 3s. The player may instead end the round without flipping any more of them.
/// This trait scores that choice.
///
/// The score of a set of candidate boards is the sum of its boards' scores. A board on which the
/// player hits a Voltorb scores 0. Scores are integers, so the order in which threads add them
/// doesn't change the total.
pub(crate) trait Objective: Sync {
    /// Whether [`Objective::best_finish`] is slow. If so, its results are cached in the
    /// transposition table. If not, they are recomputed whenever they are needed.
    const IS_FINISH_SLOW: bool;

    /// Creates the empty [`Stack`] in which one thread stores the boards that it is searching.
    fn new_stack(&self) -> Stack;

    /// Scores the best way to end the round on the boards in `part` without flipping any more
    /// informative cards. A card is informative if it could show two different numbers.
    ///
    /// `best` is the best score that the caller found by flipping an informative card. Returns the
    /// higher of the two scores.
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

    /// Returns the final score of the boards in `part` if it is already clear that no flip can
    /// improve it. Returns `None` if the boards must be searched.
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
