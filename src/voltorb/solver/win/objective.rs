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

    /// Scores a final guess: the player picks the likeliest placement of the 2s and 3s, and flips
    /// those cards. Returns `best` instead if that is higher.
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
        // The caller has already searched the cards that could show two different numbers, and
        // `best` is the best result. If every board has a 2 or a 3 on one of those cards, then
        // every guess includes such a flip, and so can't beat `best`.
        if best > 0 && !set.has_pattern_outside(survey.informative()) {
            return best;
        }
        set.heaviest_pattern().max(best)
    }

    /// Returns a table key that covers everything that the chance of winning depends on. A value
    /// stored under this key is right for any puzzle, so later searches may reuse it. That is why
    /// `_salt`, which keeps different searches' keys apart, is ignored.
    #[inline(always)]
    fn canonical_key(&self, cpu: impl Cpu, set: Set, survey: Survey, _salt: u64) -> Key {
        Key::canonical_with_patterns(cpu, set, survey.informative())
    }
}
