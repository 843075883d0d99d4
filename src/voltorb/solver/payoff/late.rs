//! What the search core needs to know in order to play for a goal past its horizon.
//!
//! Past the horizon every Voltorb has the same payoff, so a value is counted as the *gain* over that.
//! Then a Voltorb adds 0, just as it does in a search to win.

use std::hint::select_unpredictable;

use super::payoffs::{Multipliers, Payoffs};
use crate::voltorb::solver::Candidates;
use crate::voltorb::solver::search::cpu::Cpu;
use crate::voltorb::solver::search::{
    COLUMNS, Key, Objective, Part, Set, Stack, Survey, as_float, columns,
};

/// Every column, for [`Multipliers::among`]. Past the horizon, certain cards count as flipped.
const EVERY_CARD: u32 = u32::MAX;

/// Values a set by the sum over its rows of weight times gain.
///
/// The core adds up integers. So gains are multiplied by a power of two, as large as can't overflow,
/// and each product is cut to an integer. That keeps more digits than an `f64` has.
pub(super) struct LateGains<'a> {
    pub(super) payoffs: &'a Payoffs,
    /// How many of the safest moves are tried in each set. Below `COLUMNS`, values are lower bounds.
    pub(super) width: usize,
    scale: f64,
    /// The scaled gain of a win, by the number of 3s on the board.
    win_gains: [f64; 32],
    /// The highest scaled gain of any cash-out.
    most_without_winning: f64,
    /// Whether some cash-out pays as much as any win, as one that reaches a target does.
    can_settle: bool,
}

/// The state of a player who will cash out, perhaps after some *blind* flips. A blind flip is of a
/// card that can only be one number or a Voltorb, so that surviving it reveals nothing else.
#[derive(Clone, Copy)]
struct Finish {
    flipped: Multipliers,
    /// The columns, not yet tried, that can only be a 2 or a Voltorb.
    blind_twos: u32,
    /// The columns, not yet tried, that can only be a 3 or a Voltorb.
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

    /// Turns a `value` from the core, for a set of this `weight`, into a sum of weight times payoff.
    #[inline(always)]
    pub(super) fn to_payoff(&self, value: u64, weight: f64) -> f64 {
        weight * self.payoffs.lost(self.payoffs.horizon()) + as_float(value) / self.scale
    }

    /// The scaled gain for stopping with these 2s and 3s flipped.
    #[inline(always)]
    fn gain(&self, flipped: Multipliers) -> f64 {
        let horizon = self.payoffs.horizon();
        (self.payoffs.stopped(flipped, horizon) - self.payoffs.lost(horizon)) * self.scale
    }

    /// The better of `best` and the value of cashing out after any choice of blind flips. `weight`
    /// is the weight of `part`.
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

    /// An upper bound on the scaled gain of cashing out after any choice of blind flips.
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

    /// Like [`Self::best_cash_out`], but with at least one blind flip.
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
                // Each turn tries the choices that include one card. Later turns leave that card out.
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
                    // The earlier flips have made this card safe, so leaving it out can't be better.
                    if surviving >= weight {
                        break;
                    }
                }
                best
            },
        )
    }

    /// The value of picking the best pattern of 2s and 3s in `set`, and flipping just those cards.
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
                // The low half of a pattern has a bit for each 3.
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

    /// A player who has finished learning either guesses a whole pattern, or cashes out, perhaps after
    /// flipping some cards that can only be one number or a Voltorb.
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
        // If every pattern needs an informative flip, `best` already covers all the guesses.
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

    /// The value also depends on the cards that can only be one multiplier or a Voltorb, on the 2s
    /// and 3s that are already certain, and on this search's payoffs.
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

/// Cuts a scaled value to an integer. It is never negative, and x86-64 converts to a signed integer
/// much faster.
#[inline(always)]
fn as_integer(value: f64) -> u64 {
    (value as i64).cast_unsigned()
}

/// The largest power of two that isn't above `number`, which must be positive.
fn power_of_two_below(number: f64) -> f64 {
    const MANTISSA_BITS: u64 = (1 << (f64::MANTISSA_DIGITS - 1)) - 1;
    f64::from_bits(number.to_bits() & !MANTISSA_BITS)
}
