//! Scores positions for the search when the player only wants to win the round.

use crate::voltorb::solver::search::cpu::Cpu;
use crate::voltorb::solver::search::{Key, Objective, Part, Set, Stack, Survey};

/// The goal of winning the round.
pub(super) struct Winning;

impl Objective for Winning {
    const IS_FINISH_SLOW: bool = false;

    fn new_stack(&self) -> Stack {
        Stack::default()
    }

    /// Works out the score for finishing the round with one guess.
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
        // If every guess flips an informative card, `best` covers them all.
        if best > 0 && !set.has_pattern_outside(survey.informative()) {
            return best;
        }
        set.heaviest_pattern().max(best)
    }

    /// The key covers all that the win chance depends on, so later searches may share it, unsalted.
    #[inline(always)]
    fn canonical_key(&self, cpu: impl Cpu, set: Set, survey: Survey, _salt: u64) -> Key {
        Key::canonical_with_patterns(cpu, set, survey.informative())
    }
}
