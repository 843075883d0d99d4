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
        // Skip the final guess if it can't beat `best`. To guess, the player picks one board and
        // flips all its 2s and 3s. `best` already covers every plan that flips an *informative*
        // card, which is a card that could show two different numbers. So a guess can do better
        // only if some board has no 2 or 3 on any informative card.
        if best > 0 && !set.has_pattern_outside(survey.informative()) {
            return best;
        }
        set.heaviest_pattern().max(best)
    }

    /// Returns the key under which the win chance of these boards is cached. The key covers
    /// everything that the win chance depends on, so later searches can safely reuse the entry.
    /// `_salt` would prevent that reuse, so it is ignored.
    #[inline(always)]
    fn canonical_key(&self, cpu: impl Cpu, set: Set, survey: Survey, _salt: u64) -> Key {
        Key::canonical_with_patterns(cpu, set, survey.informative())
    }
}
