//! Scores positions for the search when the player only wants to win the round.

use crate::voltorb::solver::search::cpu::Cpu;
use crate::voltorb::solver::search::{Key, Objective, Part, Set, Stack, Survey};

/// The goal of winning the round. The score of a set of possible boards is the total weight
/// (relative probability) of those that the player wins.
pub(super) struct Winning;

impl Objective for Winning {
    const IS_FINISH_SLOW: bool = false;

    fn new_stack(&self) -> Stack {
        Stack::default()
    }

    /// Works out the score for finishing the round with one guess. The player picks the likeliest
    /// layout of the 2s and 3s, and flips all those cards. `best` is the best score found for any
    /// other move, and the higher of the two scores is returned.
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
        // A card is "informative" if it could show two different numbers. `best` is the best score
        // for flipping such a card next and then playing perfectly. If every board has a 2 or a 3
        // on some informative card, then every guess includes flipping one. `best` already covers
        // that play, so guessing can't beat it.
        if best > 0 && !set.has_pattern_outside(survey.informative()) {
            return best;
        }
        set.heaviest_pattern().max(best)
    }

    /// Returns the key under which the win chance of the boards in `set` is cached.
    ///
    /// Mixing `_salt` into the key would stop later searches from reusing the entry. Reuse is safe
    /// here, because the key covers everything that the win chance depends on, so `_salt` is
    /// ignored.
    #[inline(always)]
    fn canonical_key(&self, cpu: impl Cpu, set: Set, survey: Survey, _salt: u64) -> Key {
        Key::canonical_with_patterns(cpu, set, survey.informative())
    }
}
