//! Scores positions for the search when the player only wants to win the round.

use crate::voltorb::solver::search::cpu::Cpu;
use crate::voltorb::solver::search::{Key, Objective, Part, Set, Stack, Survey};

/// Scores a set of candidate boards by the total weight (relative probability) of the boards on
/// which the player wins the round.
pub(super) struct Winning;

impl Objective for Winning {
    const IS_FINISH_SLOW: bool = false;

    fn new_stack(&self) -> Stack {
        Stack::default()
    }

    /// Scores ending the round with a guess: the player picks the likeliest layout of the 2s and
    /// 3s, and flips those cards. Returns that score or `best`, whichever is higher.
    #[inline(always)]
    fn best_finish(
        &self,
        _cpu: impl Cpu,
        stack: &mut Stack,
        part: impl Part,
        survey: Survey,
        best: u64,
    ) -> u64 {
        let set = part.set(stack);
        // An informative card is one that could show two different numbers, and `best` is the best
        // score for flipping such a card. If every board has a 2 or a 3 on an informative card,
        // then any guess must flip one too. So guessing can't beat `best`.
        if best > 0 && !set.has_pattern_outside(survey.informative()) {
            return best;
        }
        set.heaviest_pattern().max(best)
    }

    /// Returns the key under which the win chance of the boards in `set` is cached. The key covers
    /// everything that the win chance depends on, so later searches can safely reuse the entry.
    /// That is why it ignores `_salt`, a number that differs for each search.
    #[inline(always)]
    fn canonical_key(&self, cpu: impl Cpu, set: Set, survey: Survey, _salt: u64) -> Key {
        Key::canonical_with_patterns(cpu, set, survey.informative())
    }
}
