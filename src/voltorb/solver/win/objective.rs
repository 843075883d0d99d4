//! What the search core needs to know in order to play for a win.

use crate::voltorb::solver::search::cpu::Cpu;
use crate::voltorb::solver::search::{Key, Objective, Part, Set, Stack, Survey};

/// Values a set by the total weight of the rows on which the round is won.
pub(super) struct Winning;

impl Objective for Winning {
    const IS_FINISH_SLOW: bool = false;

    fn new_stack(&self) -> Stack {
        Stack::default()
    }

    /// A player who has finished learning picks the likeliest pattern of 2s and 3s, and flips it.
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
        // If every pattern needs an informative flip, `best` already covers all the guesses.
        if best > 0 && !set.has_pattern_outside(survey.informative()) {
            return best;
        }
        set.heaviest_pattern().max(best)
    }

    /// The key needs no salt, because it covers all that the value depends on. So its entry also
    /// serves later searches.
    #[inline(always)]
    fn canonical_key(&self, cpu: impl Cpu, set: Set, survey: Survey, _salt: u64) -> Key {
        Key::canonical_with_patterns(cpu, set, survey.informative())
    }
}
