//! The value of a position while the count of flips still matters.
//!
//! Here any card can be the best move, so bounds must cut most of them off. The bound is the value
//! that the position would have if flips had stopped mattering, which `late` finds quickly.

use super::late::{Listed, Pending};
use super::table::{Multipliers, PayoffTable};
use crate::voltorb::solver::cpu::{Cpu, fold};
use crate::voltorb::solver::key::Key;
use crate::voltorb::solver::memo::Memo;
use crate::voltorb::solver::rows::Span;
use crate::voltorb::solver::rows::{COLUMNS, Survey, columns};
use crate::voltorb::solver::stack::Spans;
use crate::voltorb::solver::stack::{Packed, Part, Stack};
use crate::voltorb::solver::win::search::{Allowance, Stopped};

/// Rows visited between two looks at the stop signal.
const POLL_INTERVAL: usize = 1 << 14;

/// The sum over a set's rows of weight times payoff.
pub(super) type Value = Result<f64, Stopped>;

/// Below every value, so that a search with it as its floor is exact.
pub(super) const NO_FLOOR: f64 = -1.0;

/// One thread's search.
pub(super) struct Search<'a, C> {
    pub(super) cpu: C,
    pub(super) memo: &'a Memo,
    pub(super) payoffs: &'a PayoffTable,
    pub(super) should_stop: &'a dyn Fn() -> bool,
    pub(super) allowance: Allowance,
    /// Twice this many of the safest moves are tried. With fewer than all, values are lower bounds.
    pub(super) width: usize,
    /// It tries moves from the other end, so that two threads solve different sets.
    pub(super) is_reversed: bool,
    pub(super) stack: Stack,
    pub(super) pending: (Pending<Span>, Pending<Spans>),
    pub(super) work: usize,
}

/// A set with the cards that are flipped, once all that cost nothing are.
#[derive(Clone, Copy)]
struct Node {
    survey: Survey,
    flipped: u32,
    weight: f64,
}

impl<'a, C: Cpu> Search<'a, C> {
    /// One that nothing stops but its `allowance`.
    pub(super) fn new(
        cpu: C,
        memo: &'a Memo,
        payoffs: &'a PayoffTable,
        allowance: Allowance,
        width: usize,
    ) -> Self {
        Self {
            cpu,
            memo,
            payoffs,
            should_stop: &|| false,
            allowance,
            width,
            is_reversed: false,
            stack: Stack::with_scales(),
            pending: Default::default(),
            work: 0,
        }
    }

    /// Keeps apart the entries of different searches, and of different kinds in one.
    #[inline(always)]
    pub(super) fn salt(&self, kind: u64) -> u64 {
        fold(self.memo.salt() ^ (self.width as u64) << 40 ^ kind, 0xd134_2543_de82_ef95)
    }

    #[inline(always)]
    pub(super) fn spend(&mut self, rows: usize) -> Result<(), Stopped> {
        self.work += rows + 8;
        if self.work < POLL_INTERVAL {
            return Ok(());
        }
        self.work = 0;
        if self.stack.bytes() > self.allowance.bytes || (self.should_stop)() {
            Err(Stopped)
        } else {
            Ok(())
        }
    }

    /// A value that is only an upper bound is stored negative.
    #[inline(always)]
    pub(super) fn recall(&self, key: Key) -> Option<f64> {
        self.memo.get(key).map(|bits| f64::from_bits(bits - 1))
    }

    #[inline(always)]
    pub(super) fn remember(&mut self, key: Key, value: f64, cost: usize) -> Value {
        self.allowance.stores = self.allowance.stores.checked_sub(1).ok_or(Stopped)?;
        self.memo.put(key, value.to_bits() + 1, cost);
        Ok(value.abs())
    }

    /// Whether the round could still be won with too few flips. Then a 2 or a 3 may be worth holding back.
    #[inline(always)]
    pub(super) fn may_win_early(&self, survey: Survey) -> bool {
        survey.certain(1).count_ones() < self.payoffs.ones_needed
    }

    /// The value of `part` with these cards flipped, if that is above `floor`. Otherwise some upper
    /// bound that isn't.
    pub(super) fn value<P: Listed>(&mut self, part: P, flipped: u32, floor: f64) -> Value {
        self.cpu.run(
            #[inline(always)]
            || {
                let set = part.set(&self.stack);
                let (survey, weight, payoffs) =
                    (set.survey(self.cpu), self.stack.weight(part), self.payoffs);
                let won = |flipped: u32| {
                    (survey.multipliers() & !flipped == 0).then(|| {
                        weight
                            * payoffs
                                .stopped(Multipliers::among(survey, flipped), flipped.count_ones())
                    })
                };
                let mut sure = (survey.certain(2) | survey.certain(3)) & !flipped;
                if self.may_win_early(survey) {
                    // One is held back: while it is hidden, no other flip can end the round.
                    sure &= sure.wrapping_sub(1);
                }
                let node = Node { survey, flipped: flipped | survey.certain(1) | sure, weight };
                if let Some(value) = won(flipped).or_else(|| won(node.flipped)) {
                    return Ok(value);
                }
                if node.flipped.count_ones() >= payoffs.horizon {
                    return Ok(
                        weight * payoffs.lost(payoffs.horizon) + self.late_gain_of(part, survey)?
                    );
                }
                if payoffs.is_survival && node.flipped.count_ones() + 1 == payoffs.horizon {
                    return Ok(self.last_flip(part, node));
                }
                let name =
                    Key::name(self.cpu, survey, self.salt(1 << 32 | u64::from(node.flipped)));
                let known = self.recall(name);
                if let Some(value) = known.filter(|it| it.is_sign_positive() || -it <= floor) {
                    return Ok(value.abs());
                }
                let (height, rows) = (self.stack.height, set.len());
                self.spend(rows)?;
                let value = match part.pack(self.cpu, &mut self.stack) {
                    Packed::Like(part) => self.best_move(part, node, floor)?,
                    Packed::Shrunk(span) => self.best_move(span, node, floor)?,
                };
                self.stack.height = height;
                self.remember(name, if value > floor { value } else { -value }, 4 * rows)
            },
        )
    }

    /// In a search for survival, the value of a node that needs one more flip.
    #[inline(always)]
    fn last_flip<P: Listed>(&self, part: P, Node { survey, flipped, weight }: Node) -> f64 {
        let (risks, flips) = (self.stack.risks(part), flipped.count_ones());
        let mut least = u64::MAX >> 1;
        for (column, &risk) in risks.iter().enumerate() {
            least = least.min(risk | u64::from(flipped >> column & 1).wrapping_neg());
        }
        let risk = least.cast_signed() as f64;
        let stopping = weight * self.payoffs.stopped(Multipliers::among(survey, flipped), flips);
        stopping.max(risk * self.payoffs.lost(flips) + (weight - risk) * self.payoffs.most)
    }

    #[inline(always)]
    fn upper_bound<P: Listed>(&mut self, part: P, weight: f64) -> Value {
        if self.payoffs.is_survival {
            return Ok(weight * self.payoffs.most);
        }
        Ok(weight * self.payoffs.lost(self.payoffs.horizon) + self.late_gain(part)?)
    }

    /// The cards worth trying, in a set where none is free.
    #[inline(always)]
    pub(super) fn moves(&self, part: impl Part, survey: Survey, flipped: u32) -> u32 {
        let moves = (survey.showing(1) | survey.multipliers()) & !flipped;
        // Flipping another card first is as good only if that can't end the round too early.
        let harmless =
            if self.may_win_early(survey) { moves & !survey.multipliers() } else { moves };
        moves & !harmless | part.set(&self.stack).undominated(self.cpu, harmless)
    }

    #[inline(always)]
    fn best_move<P: Listed>(
        &mut self,
        part: P,
        Node { survey, flipped, weight }: Node,
        floor: f64,
    ) -> Value {
        let (payoffs, flips, may_win_early) =
            (self.payoffs, flipped.count_ones(), self.may_win_early(survey));
        let moves = (survey.showing(1) | survey.multipliers()) & !flipped;
        let (safe, held) =
            (moves & !survey.risky(), moves & (survey.certain(2) | survey.certain(3)));
        let free = if !may_win_early || held != 0 { safe & !held } else { 0 };
        if let Some(column) = columns(free).next() {
            return self.flip(part, flipped, column, floor);
        }
        let ceiling = self.upper_bound(part, weight)?;
        if ceiling <= floor {
            return Ok(ceiling);
        }

        let moves = self.moves(part, survey, flipped);
        let (risks, mut ranks) = (self.stack.risks(part), [u64::MAX; COLUMNS]);
        // A card that can only be a 1 brings no win nearer, so it is tried as if it were riskier.
        let ones = if payoffs.is_survival { 0 } else { !survey.multipliers() };
        for (rank, column) in ranks.iter_mut().zip(columns(moves)) {
            let risk = risks[column] + risks[column] / 2 * u64::from(ones >> column & 1);
            // The column goes in the low bits.
            *rank = (risk.cast_signed() as f64).to_bits() & !31 | column as u64;
        }
        let ranks = &mut ranks[..moves.count_ones() as usize];
        ranks.sort_unstable();

        let mut best = weight * payoffs.stopped(Multipliers::among(survey, flipped), flips);
        let (lost, lost_late) = (payoffs.lost(flips), payoffs.lost(payoffs.horizon));
        for rank in ranks.iter().take(self.width * 2) {
            let column = (rank & 31) as usize;
            let risk = risks[column].cast_signed() as f64;
            let at_most = (ceiling - risk * (lost_late - lost))
                .min(risk * lost + (weight - risk) * payoffs.most);
            let floor = floor.max(best);
            // Sums that are equal may differ in their last digits.
            let value = if at_most <= floor * (1.0 + 1e-13) {
                at_most.min(floor)
            } else {
                self.flip(part, flipped, column, floor)?
            };
            best = best.max(value);
        }
        Ok(best)
    }

    /// The value of flipping the card in `column` next, with `floor` as for [`Search::value`].
    #[inline(always)]
    pub(super) fn flip<P: Listed>(
        &mut self,
        part: P,
        flipped: u32,
        column: usize,
        floor: f64,
    ) -> Value {
        let height = self.stack.height;
        let (weight, parts) = (self.stack.weight(part), part.split(&mut self.stack, column));
        let (mut weights, mut values) = ([0.0; 3], [0.0; 3]);
        for index in 0..3 {
            weights[index] = self.stack.weight(parts[index]);
            values[index] = weights[index] * self.payoffs.most;
        }
        let lost = (weight - weights.iter().sum::<f64>()).max(0.0)
            * self.payoffs.lost(flipped.count_ones());
        let total = |values: &[f64; 3]| lost + values.iter().sum::<f64>();
        // Each part's bound is tightened, and then replaced by its value, until the sum is too low.
        for step in if self.payoffs.is_survival { 3..6 } else { 0..6 } {
            let (is_exact, index) = (step >= 3, step % 3);
            let (part, slack) = (parts[index], total(&values) - floor);
            if slack <= 0.0 {
                break;
            }
            if is_exact && !part.is_empty() {
                let own_floor = values[index] - slack;
                values[index] = self.value(part, flipped | 1 << column, own_floor)?;
                if values[index] <= own_floor {
                    self.stack.height = height;
                    return Ok(total(&values).min(floor));
                }
            } else if floor > lost && !part.is_empty() {
                values[index] = self.upper_bound(part, weights[index])?;
            }
        }
        self.stack.height = height;
        Ok(total(&values))
    }
}
