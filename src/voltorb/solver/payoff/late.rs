//! The search past the horizon, where every loss pays the same. Values are *gains* over a loss, so
//! a Voltorb scores 0, as in the search for the win.

use std::hint::select_unpredictable;

use super::payoffs::{Multipliers, Payoffs};
use crate::voltorb::solver::Candidates;
use crate::voltorb::solver::search::cpu::Cpu;
use crate::voltorb::solver::search::{
    COLUMNS, Key, Objective, Part, Set, Stack, Survey, as_float, columns,
};

/// Counts the known 2s and 3s that are still face down too, since they cost no risk.
const EVERY_CARD: u32 = u32::MAX;

/// The search adds integers, so gains are multiplied by `scale`, the largest power of two that
/// can't overflow.
pub(super) struct LateGains<'a> {
    pub(super) payoffs: &'a Payoffs,
    /// How many moves are tried in each position, safest first.
    pub(super) width: usize,
    scale: f64,
    /// How much more a win pays than a loss, times `scale`. The index is the number of 3s on the
    /// board.
    win_gains: [f64; 32],
    /// The most by which cashing out can pay more than losing, times `scale`.
    most_without_winning: f64,
    /// Whether cashing out can score as much as the best win.
    can_settle: bool,
}

/// A plan to cash out, perhaps after *blind* flips: of cards with one possible number, which teach
/// nothing.
#[derive(Clone, Copy)]
struct Finish {
    flipped: Multipliers,
    /// A bit mask of the cards not yet tried that can only be a 2 or a Voltorb.
    blind_twos: u32,
    /// A bit mask of the cards not yet tried that can only be a 3 or a Voltorb.
    blind_threes: u32,
}

impl<'a> LateGains<'a> {
    pub(super) fn new(payoffs: &'a Payoffs, candidates: &Candidates) -> Self {
        let lost = payoffs.lost(payoffs.horizon());
        let largest_sum = (as_float(candidates.outlook.weight) * (payoffs.most - lost)).max(1.0);
        let scale = power_of_two_below(2f64.powi(62) / largest_sum);
        let mut gains = Self {
            payoffs,
            width: COLUMNS,
            scale,
            win_gains: [0.0; 32],
            most_without_winning: (payoffs.most_without_winning - lost) * scale,
            can_settle: payoffs.most_without_winning >= payoffs.most,
        };
        for threes in 0..=payoffs.surplus / 2 {
            let board = Multipliers { twos: payoffs.surplus - 2 * threes, threes };
            gains.win_gains[threes as usize] = gains.gain(board);
        }
        gains
    }

    /// Converts the search's integer `value` back to a payoff.
    #[inline(always)]
    pub(super) fn to_payoff(&self, value: u64, weight: f64) -> f64 {
        weight * self.payoffs.lost(self.payoffs.horizon()) + as_float(value) / self.scale
    }

    #[inline(always)]
    fn gain(&self, flipped: Multipliers) -> f64 {
        let horizon = self.payoffs.horizon();
        (self.payoffs.stopped(flipped, horizon) - self.payoffs.lost(horizon)) * self.scale
    }

    /// The best of `best`, cashing out now, and cashing out after blind flips.
    #[inline(always)]
    fn best_cash_out<P: Part>(
        &self,
        cpu: impl Cpu,
        stack: &mut Stack,
        part: P,
        weight: f64,
        finish: Finish,
        best: f64,
    ) -> f64 {
        let best = best.max(weight * self.gain(finish.flipped));
        if weight * self.cash_out_at_most(finish) <= best {
            return best;
        }
        self.best_after_blind_flip(cpu, stack, part, finish, best)
    }

    /// Returns an upper bound on the gain from cashing out.
    #[inline(always)]
    fn cash_out_at_most(&self, finish: Finish) -> f64 {
        let all = Multipliers {
            twos: finish.flipped.twos + finish.blind_twos.count_ones(),
            threes: finish.flipped.threes + finish.blind_threes.count_ones(),
        };
        if all.surplus() < self.payoffs.surplus {
            self.gain(all)
        } else {
            self.most_without_winning
        }
    }

    /// Returns the score of the best plan that risks at least one more card and then cashes out, or
    /// `best` if that is higher.
    fn best_after_blind_flip<P: Part>(
        &self,
        cpu: impl Cpu,
        stack: &mut Stack,
        part: P,
        mut finish: Finish,
        mut best: f64,
    ) -> f64 {
        cpu.run(
            #[inline(always)]
            || {
                let weight = stack.weight(part);
                // Removing each card keeps later turns from trying the same flips in another order.
                for column in columns(finish.blind_threes).chain(columns(finish.blind_twos)) {
                    let at_most = self.cash_out_at_most(finish);
                    if weight * at_most <= best {
                        break;
                    }
                    let is_three = finish.blind_threes != 0;
                    finish.blind_twos &= !(1 << column);
                    finish.blind_threes &= !(1 << column);
                    let height = stack.height;
                    let survivors = part.split(stack, column)[1 + usize::from(is_three)];
                    let surviving = stack.weight(survivors);
                    if surviving * at_most > best {
                        let mut next = finish;
                        next.flipped.twos += u32::from(!is_three);
                        next.flipped.threes += u32::from(is_three);
                        best = self.best_cash_out(cpu, stack, survivors, surviving, next, best);
                    }
                    stack.height = height;
                    // The card is safe on every board that is left, so no plan that skips it is
                    // better.
                    if surviving >= weight {
                        break;
                    }
                }
                best
            },
        )
    }

    /// Returns the score of the best all-or-nothing guess.
    #[inline(always)]
    fn best_guess(&self, set: Set) -> f64 {
        let mut best = 0.0;
        let mut weight = 0;
        let mut pattern = 0;
        set.for_each(
            #[inline(always)]
            |row| {
                weight = row.weight + select_unpredictable(row.pattern == pattern, weight, 0);
                pattern = row.pattern;
                // The low 32 bits of `pattern` have a bit set for each 3 on the board.
                let threes = (pattern as u32).count_ones() as usize;
                let value = as_float(weight) * self.win_gains[threes % 32];
                best = if value > best { value } else { best };
            },
        );
        best
    }
}

impl Objective for LateGains<'_> {
    const IS_FINISH_SLOW: bool = true;

    fn new_stack(&self) -> Stack {
        Stack::with_scales()
    }

    /// The best of `best`, guessing the whole pattern, and cashing out.
    #[inline(always)]
    fn best_finish(
        &self,
        cpu: impl Cpu,
        stack: &mut Stack,
        part: impl Part,
        survey: Survey,
        best: u64,
    ) -> u64 {
        let set = part.set(stack);
        let mut found = as_float(best);
        // `best` covers every guess that flips an informative card.
        if best == 0 || set.has_pattern_outside(survey.informative()) {
            found = found.max(self.best_guess(set));
        }
        let weight = stack.weight(part);
        if weight * self.most_without_winning > found {
            let blind = survey.risky() & !survey.informative();
            let finish = Finish {
                flipped: Multipliers::among(survey, EVERY_CARD),
                blind_twos: blind & survey.showing(2),
                blind_threes: blind & survey.showing(3),
            };
            found = self.best_cash_out(cpu, stack, part, weight, finish, found);
        }
        best.max(as_integer(found))
    }

    /// Sets share a key if they have the same known 2s and 3s, and match on the cards worth a
    /// gamble. `salt` keeps goals apart.
    #[inline(always)]
    fn canonical_key(&self, cpu: impl Cpu, set: Set, survey: Survey, salt: u64) -> Key {
        let flipped = Multipliers::among(survey, EVERY_CARD);
        let key = Key::canonical(cpu, set, survey.multipliers() & survey.risky());
        key.salted(salt ^ u64::from(flipped.twos << 8 | flipped.threes))
    }

    #[inline(always)]
    fn settled_value(&self, stack: &Stack, part: impl Part, survey: Survey) -> Option<u64> {
        if !self.can_settle {
            return None;
        }
        let flipped = Multipliers::among(survey, EVERY_CARD);
        if self.payoffs.stopped(flipped, self.payoffs.horizon()) < self.payoffs.most {
            return None;
        }
        Some(as_integer(stack.weight(part) * self.gain(flipped)))
    }

    #[inline(always)]
    fn moves_to_try(&self, stack: &Stack, part: impl Part, mut moves: u32) -> u32 {
        while moves.count_ones() as usize > self.width {
            let risks = stack.risks(part);
            let riskiest = columns(moves).max_by_key(|&column| risks[column]);
            moves &= !riskiest.map_or(moves, |column| 1 << column);
        }
        moves
    }
}

/// Truncates `value`, which is never negative, to an integer. The cast goes through `i64`, because
/// x86-64 converts a float to `i64` much faster than to `u64`.
#[inline(always)]
fn as_integer(value: f64) -> u64 {
    (value as i64).cast_unsigned()
}

/// The largest power of two that isn't above `number`, which must be positive.
fn power_of_two_below(number: f64) -> f64 {
    const MANTISSA_BITS: u64 = (1 << (f64::MANTISSA_DIGITS - 1)) - 1;
    f64::from_bits(number.to_bits() & !MANTISSA_BITS)
}
