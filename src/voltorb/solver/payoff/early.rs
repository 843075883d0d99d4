//! The search before the horizon, where any card may be best, even a 1 or Voltorb. Most moves are
//! cut by a bound that pretends that the horizon has been passed.
//!
//! Values are sums of weight times payoff. One above its `floor` is exact, and any other is an
//! upper bound.

use std::hint::select_unpredictable;

use super::late::LateGains;
use super::payoffs::{FlipNeeds, Multipliers};
use crate::voltorb::solver::search::cpu::Cpu;
use crate::voltorb::solver::search::{
    COLUMNS, Key, Packed, Part, Search, Searchable, Survey, as_float, columns,
};
use crate::voltorb::solver::stop::Stopped;

pub(super) type Value = Result<f64, Stopped>;

/// Makes every result exact, since no value is negative.
pub(super) const NO_FLOOR: f64 = -1.0;

#[derive(Clone, Copy)]
struct Node {
    survey: Survey,
    flipped: u32,
    weight: f64,
}

#[derive(Clone, Copy)]
enum Known {
    Exactly(f64),
    AtMost(f64),
}

impl Known {
    /// Values are never negative, so the sign marks an upper bound.
    #[inline(always)]
    fn to_bits(self) -> u64 {
        match self {
            Self::Exactly(value) => value.abs().to_bits(),
            Self::AtMost(value) => (-value.abs()).to_bits(),
        }
    }

    #[inline(always)]
    fn from_bits(bits: u64) -> Self {
        let value = f64::from_bits(bits);
        if value.is_sign_positive() { Self::Exactly(value) } else { Self::AtMost(-value) }
    }
}

impl<C: Cpu> Search<'_, C, LateGains<'_>> {
    /// Returns the score of best play on the boards in `part`, with the cards in `flipped` face up.
    pub(super) fn early_value<P: Searchable>(
        &mut self,
        part: P,
        flipped: u32,
        floor: f64,
    ) -> Value {
        self.cpu.run(
            #[inline(always)]
            || {
                let payoffs = self.objective.payoffs;
                let set = part.set(&self.stack);
                let survey = set.survey(self.cpu);
                let weight = self.stack.weight(part);
                let is_won = |flipped: u32| survey.multipliers() & !flipped == 0;
                let flipped = if is_won(flipped) {
                    flipped
                } else {
                    flipped | certain_cards_to_flip(survey, flipped, payoffs.flip_needs)
                };
                let flips = flipped.count_ones();
                if is_won(flipped) {
                    return Ok(weight * payoffs.stopped(Multipliers::among(survey, flipped), flips));
                }
                if flips >= payoffs.horizon() {
                    return Ok(self.objective.to_payoff(self.value(part, survey)?, weight));
                }
                let node = Node { survey, flipped, weight };
                if payoffs.is_survival && flips + 1 == payoffs.horizon() {
                    return Ok(self.last_flip(part, node));
                }
                let key = self.key_of(node);
                match self.table.get(key).map(Known::from_bits) {
                    Some(Known::Exactly(value)) => return Ok(value),
                    Some(Known::AtMost(bound)) if bound <= floor => return Ok(bound),
                    _ => {}
                }
                let height = self.stack.height;
                let rows = set.len();
                self.spend(rows + 8)?;
                let value = match part.pack(self.cpu, &mut self.stack) {
                    Packed::Same(part) => self.best_early_move(part, node, floor)?,
                    Packed::OneSpan(span) => self.best_early_move(span, node, floor)?,
                };
                self.stack.height = height;
                let known =
                    if value > floor { Known::Exactly(value) } else { Known::AtMost(value) };
                self.store(key, known.to_bits(), 4 * rows)?;
                Ok(value)
            },
        )
    }

    /// Before the horizon, the value depends on which cards are face up too.
    #[inline(always)]
    fn key_of(&self, node: Node) -> Key {
        Key::of_survey(self.cpu, node.survey, self.table.salt()).salted(node.flipped.into())
    }

    /// Scores a position where the player needs to survive just one more flip to earn the highest
    /// payoff.
    #[inline(always)]
    fn last_flip(&self, part: impl Part, Node { survey, flipped, weight }: Node) -> f64 {
        let payoffs = self.objective.payoffs;
        let flips = flipped.count_ones();
        let mut least_risk = u64::MAX >> 1;
        for (column, risk) in self.stack.risks(part).into_iter().enumerate() {
            // Give each face-up card a risk of `u64::MAX`, so that it is never the safest.
            least_risk = least_risk.min(risk | u64::from(flipped >> column & 1).wrapping_neg());
        }
        let cashing_out = weight * payoffs.stopped(Multipliers::among(survey, flipped), flips);
        cashing_out.max(payoffs.gamble_at_most(weight, as_float(least_risk), flips))
    }

    /// An upper bound that pretends that the horizon has been passed.
    #[inline(always)]
    fn ceiling<P: Searchable>(&mut self, part: P, weight: f64) -> Value {
        if self.objective.payoffs.is_survival {
            return Ok(weight * self.objective.payoffs.most);
        }
        let survey = part.set(&self.stack).survey(self.cpu);
        Ok(self.objective.to_payoff(self.value(part, survey)?, weight))
    }

    /// Returns a bit mask of the cards that are worth searching as the next flip.
    #[inline(always)]
    pub(super) fn early_moves(
        &self,
        part: impl Part,
        survey: Survey,
        passed_over: u32,
        needs: FlipNeeds,
    ) -> u32 {
        let moves = survey.numbers() & !passed_over;
        // A dominating card can be flipped first, unless it may win too soon.
        let harmless =
            if needs.may_win_early(survey) { moves & !survey.multipliers() } else { moves };
        moves & !harmless | part.set(&self.stack).undominated(self.cpu, harmless)
    }

    #[inline(always)]
    fn best_early_move<P: Searchable>(&mut self, part: P, node: Node, floor: f64) -> Value {
        let Node { survey, flipped, weight } = node;
        let payoffs = self.objective.payoffs;
        let flips = flipped.count_ones();
        if let Some(column) = free_column(survey, flipped, payoffs.flip_needs) {
            return self.early_flip(part, flipped, column, floor);
        }
        let ceiling = self.ceiling(part, weight)?;
        if ceiling <= floor {
            return Ok(ceiling);
        }

        let risks = self.stack.risks(part);
        // `ceiling` assumes a late loss. A loss on this flip pays `early_loss` less.
        let early_loss = payoffs.lost(payoffs.horizon()) - payoffs.lost(flips);
        let at_most = |column: usize| {
            let risk = as_float(risks[column]);
            (ceiling - risk * early_loss).min(payoffs.gamble_at_most(weight, risk, flips))
        };
        // The margin is for rounding error.
        let may_beat = |column: usize, floor: f64| at_most(column) > floor * (1.0 + 1e-13);

        // Cards that can beat neither cashing out nor `floor` needn't be sorted.
        let mut best = weight * payoffs.stopped(Multipliers::among(survey, flipped), flips);
        let to_beat = floor.max(best);
        let mut passed_over = flipped;
        for column in columns(survey.numbers() & !flipped) {
            let is_hopeless = !may_beat(column, to_beat);
            passed_over |= u32::from(is_hopeless) << column;
            best = best.max(select_unpredictable(is_hopeless, at_most(column).min(to_beat), 0.0));
        }
        let moves = self.early_moves(part, survey, passed_over, payoffs.flip_needs);
        // Cards are tried from safest to riskiest. A card that can't be a 2 or a 3 doesn't help to
        // win, so it is moved later in that order.
        let unpromising = if payoffs.is_survival { 0 } else { !survey.multipliers() };
        let mut order = MoveOrder::new(moves, &risks, unpromising, 2 * self.objective.width);
        let is_shared = self.is_worth_claiming(part.set(&self.stack).len());
        while let Some(column) = order.next() {
            let floor = floor.max(best);
            if !may_beat(column, floor) {
                best = best.max(at_most(column).min(floor));
                continue;
            }
            let claim_key = is_shared.then(|| self.key_of(node).salted(column as u64));
            if claim_key.is_some_and(|key| self.table.is_claimed(key)) && order.put_off(column) {
                continue;
            }
            let _claim = claim_key.map(|key| self.table.claim(key));
            best = best.max(self.early_flip(part, flipped, column, floor)?);
        }
        Ok(best)
    }

    /// Returns the score of flipping the card with index `column` next, on the boards in `part`.
    #[inline(always)]
    pub(super) fn early_flip<P: Searchable>(
        &mut self,
        part: P,
        flipped: u32,
        column: usize,
        floor: f64,
    ) -> Value {
        let payoffs = self.objective.payoffs;
        let height = self.stack.height;
        let parts = part.split(&mut self.stack, column);
        let mut weights = [0.0; 3];
        let mut values = [0.0; 3];
        for index in 0..3 {
            weights[index] = self.stack.weight(parts[index]);
            values[index] = weights[index] * payoffs.most;
        }
        let risk = (self.stack.weight(part) - weights.iter().sum::<f64>()).max(0.0);
        let lost = risk * payoffs.lost(flipped.count_ones());
        let total = |values: &[f64; 3]| lost + values.iter().sum::<f64>();

        // First tighten each number's bound, then make it exact, stopping once `floor` is out of
        // reach.
        for index in 0..3 {
            if floor > lost && total(&values) > floor && !parts[index].is_empty() {
                values[index] = self.ceiling(parts[index], weights[index])?;
            }
        }
        for index in 0..3 {
            let slack = total(&values) - floor;
            if slack > 0.0 && !parts[index].is_empty() {
                let own_floor = values[index] - slack;
                values[index] = self.early_value(parts[index], flipped | 1 << column, own_floor)?;
                if values[index] <= own_floor {
                    self.stack.height = height;
                    return Ok(total(&values).min(floor));
                }
            }
        }
        self.stack.height = height;
        Ok(total(&values))
    }
}

#[inline(always)]
fn certain_cards_to_flip(survey: Survey, flipped: u32, needs: FlipNeeds) -> u32 {
    let mut multipliers = (survey.certain(2) | survey.certain(3)) & !flipped;
    if needs.may_win_early(survey) {
        // One known 2 or 3 stays face down, so that the player chooses when to win.
        multipliers &= multipliers.wrapping_sub(1);
    }
    survey.certain(1) | multipliers
}

/// Returns the index of a hidden card that is sure to be a best move, if it finds one.
#[inline(always)]
fn free_column(survey: Survey, flipped: u32, needs: FlipNeeds) -> Option<usize> {
    let safe = survey.numbers() & !survey.risky() & !flipped;
    let held_back = safe & (survey.certain(2) | survey.certain(3));
    let could_end_too_early = needs.may_win_early(survey) && held_back == 0;
    if could_end_too_early { None } else { columns(safe & !held_back).next() }
}

struct MoveOrder {
    /// One entry for each move, with its risk in the high bits and its card's index in the five low
    /// bits, so that the entries sort by risk.
    ranks: [u64; COLUMNS],
    count: usize,
    given: usize,
    put_off: u32,
}

impl MoveOrder {
    /// Sorts the cards in the bit mask `moves` by risk, and keeps the first `most`. The risk of a
    /// card in `unpromising` is multiplied by 1.5, so that it is tried later.
    #[inline(always)]
    fn new(moves: u32, risks: &[u64; COLUMNS], unpromising: u32, most: usize) -> Self {
        let mut ranks = [u64::MAX; COLUMNS];
        for (rank, column) in ranks.iter_mut().zip(columns(moves)) {
            let risk = risks[column] + risks[column] / 2 * u64::from(unpromising >> column & 1);
            *rank = as_float(risk).to_bits() & !31 | column as u64;
        }
        let count = moves.count_ones() as usize;
        ranks[..count].sort_unstable();
        Self { ranks, count: count.min(most), given: 0, put_off: 0 }
    }

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        self.given += 1;
        if self.given <= self.count {
            return Some((self.ranks[self.given - 1] & 31) as usize);
        }
        let column = columns(self.put_off).next()?;
        self.put_off &= !(1 << column);
        Some(column)
    }

    /// Postpones the card that `next` has just returned, at most once. The first move is never put
    /// off, since its value cuts the others.
    #[inline(always)]
    fn put_off(&mut self, column: usize) -> bool {
        let can_wait = (2..=self.count).contains(&self.given);
        self.put_off |= u32::from(can_wait) << column;
        can_wait
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A real search postpones a move only when two threads happen to reach it at once, which a
    /// test can't arrange. So this test drives `MoveOrder` directly.
    #[test]
    fn every_move_that_is_put_off_comes_back_once_and_the_first_never_waits() {
        let mut risks = [0; COLUMNS];
        risks[..4].copy_from_slice(&[40, 10, 30, 20]);
        let mut order = MoveOrder::new(0b1111, &risks, 0, COLUMNS);
        let mut searched = Vec::new();
        while let Some(column) = order.next() {
            let is_claimed = column != 2;
            if !(is_claimed && order.put_off(column)) {
                searched.push(column);
            }
        }
        assert_eq!(searched, [1, 2, 0, 3]);
    }
}
