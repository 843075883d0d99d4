//! The value of a set once the count of flips no longer matters.
//!
//! Every Voltorb then costs the same, so values are counted as gains over that. As in the win
//! search, a flip that can show only one number teaches nothing, and can wait until the end.

use super::search::{Search, Value};
use super::table::Multipliers;
use crate::voltorb::solver::cpu::Cpu;
use crate::voltorb::solver::key::Key;
use crate::voltorb::solver::outcomes::{Outcome, Outcomes};
use crate::voltorb::solver::rows::{COLUMNS, Span};
use crate::voltorb::solver::rows::{Survey, columns};
use crate::voltorb::solver::stack::Spans;
use crate::voltorb::solver::stack::{Packed, Part};

/// The outcomes of all open levels that still lack a value, the deepest last.
#[derive(Default)]
pub(super) struct Pending<P> {
    outcomes: Outcomes<P>,
    list: Vec<(Outcome<P>, Key)>,
}

/// A kind of part, which has its own [`Pending`].
pub(super) trait Listed: Part {
    fn pending(both: &mut (Pending<Span>, Pending<Spans>)) -> &mut Pending<Self>;
}

impl Listed for Span {
    #[inline(always)]
    fn pending(both: &mut (Pending<Span>, Pending<Spans>)) -> &mut Pending<Self> {
        &mut both.0
    }
}

impl Listed for Spans {
    #[inline(always)]
    fn pending(both: &mut (Pending<Span>, Pending<Spans>)) -> &mut Pending<Self> {
        &mut both.1
    }
}

impl<C: Cpu> Search<'_, C> {
    #[inline(always)]
    pub(super) fn late_gain<P: Listed>(&mut self, part: P) -> Value {
        self.late_gain_of(part, part.set(&self.stack).survey(self.cpu))
    }

    #[inline(always)]
    pub(super) fn late_gain_of<P: Listed>(&mut self, part: P, survey: Survey) -> Value {
        if let Some(gain) = self.settled(part, survey) {
            return Ok(gain);
        }
        if let Some(safe) = columns(survey.informative() & !survey.risky()).next() {
            return self.cpu.run(
                #[inline(always)]
                || self.best_of(part, 1 << safe),
            );
        }
        let name = Key::name(self.cpu, survey, self.salt(0));
        self.recall(name).map_or_else(|| self.gamble(part, survey, name, None), Ok)
    }

    /// The gain of a set that is won, or that can gain no more.
    #[inline(always)]
    fn settled<P: Listed>(&self, part: P, survey: Survey) -> Option<f64> {
        let flipped = Multipliers::among(survey, u32::MAX);
        let is_settled = flipped.surplus() == self.payoffs.surplus
            || self.payoffs.stopped(flipped, u32::MAX) >= self.payoffs.most;
        if is_settled { Some(self.stack.weight(part) * self.gain(flipped)) } else { None }
    }

    /// For stopping with these flipped.
    #[inline(always)]
    fn gain(&self, flipped: Multipliers) -> f64 {
        self.payoffs.stopped(flipped, u32::MAX) - self.payoffs.lost(u32::MAX)
    }

    /// The gain of the best of `moves`. All their outcomes are listed first, so that the waits for the
    /// memo overlap.
    #[inline(always)]
    fn best_of<P: Listed>(&mut self, part: P, moves: u32) -> Value {
        let (height, salt, mut gains) = (self.stack.height, self.salt(0), [0.0; COLUMNS]);
        let Pending { outcomes, list } = P::pending(&mut self.pending);
        let first = list.len();
        outcomes.follow(self.cpu, &mut self.stack, part, moves);
        for outcome in outcomes.gambles().chain(outcomes.guesses()) {
            let name = Key::name(self.cpu, outcome.survey, salt);
            self.memo.prefetch(self.cpu, name);
            list.push((*outcome, name));
        }
        let (listed, mut end) = (list.len(), first);
        for index in first..listed {
            let (outcome, name) = P::pending(&mut self.pending).list[index];
            let known = match self.settled(outcome.part, outcome.survey) {
                None => self.recall(name),
                settled => settled,
            };
            gains[outcome.after as usize] += known.unwrap_or(0.0);
            P::pending(&mut self.pending).list[end] = (outcome, name);
            end += usize::from(known.is_none());
        }
        let list = &mut P::pending(&mut self.pending).list;
        list.truncate(end);
        if self.is_reversed {
            list[first..].reverse();
        }
        let mut next_shape = None;
        for index in first..end {
            let (outcome, name) = P::pending(&mut self.pending).list[index];
            let following = P::pending(&mut self.pending).list.get(index + 1).copied();
            let shape = next_shape.take();
            if let Some((following, name)) = following
                && following.informative != 0
                && self.recall(name).is_none()
            {
                next_shape = Some(self.shape(following.part, following.survey));
            }
            // An earlier outcome may have led here too.
            gains[outcome.after as usize] += match self.recall(name) {
                Some(gain) => gain,
                None => self.gamble(outcome.part, outcome.survey, name, shape)?,
            };
        }
        P::pending(&mut self.pending).list.truncate(first);
        self.stack.height = height;
        Ok(columns(moves).fold(0.0, |best, column| gains[column].max(best)))
    }

    /// Finds the shape, and starts to fetch its entry.
    #[inline(always)]
    fn shape<P: Listed>(&self, part: P, survey: Survey) -> Key {
        let flipped = Multipliers::among(survey, u32::MAX);
        let salt = self.salt(2 << 32 | u64::from(flipped.twos << 8 | flipped.threes));
        let shape =
            Key::shape(self.cpu, part.set(&self.stack), survey.multipliers() & survey.risky());
        let shape = Key { place: shape.place.wrapping_add(salt), check: shape.check ^ salt };
        self.memo.prefetch(self.cpu, shape);
        shape
    }

    /// A set whose informative cards are all risky, and whose name isn't in the memo.
    fn gamble<P: Listed>(
        &mut self,
        part: P,
        survey: Survey,
        name: Key,
        shape: Option<Key>,
    ) -> Value {
        self.cpu.run(
            #[inline(always)]
            || {
                let (rows, height) = (part.set(&self.stack).len(), self.stack.height);
                if survey.informative() == 0 {
                    let gain = self.best_ending(part, survey, 0.0);
                    return self.remember(name, gain, rows / 4);
                }
                let shape = match shape {
                    Some(shape) => shape,
                    None => self.shape(part, survey),
                };
                self.spend(rows)?;
                let gain = if let Some(gain) = self.recall(shape) {
                    gain
                } else {
                    let gain = match part.pack(self.cpu, &mut self.stack) {
                        Packed::Like(part) => self.best_gamble(part, survey)?,
                        Packed::Shrunk(span) => self.best_gamble(span, survey)?,
                    };
                    self.stack.height = height;
                    self.remember(shape, gain, rows)?
                };
                self.remember(name, gain, rows / 4)
            },
        )
    }

    #[inline(always)]
    fn best_gamble<P: Listed>(&mut self, part: P, survey: Survey) -> Value {
        let set = part.set(&self.stack);
        let mut moves = set.undominated(self.cpu, survey.informative());
        while moves.count_ones() as usize > self.width {
            let risks = self.stack.risks(part);
            moves &=
                !columns(moves).max_by_key(|&column| risks[column]).map_or(moves, |it| 1 << it);
        }
        let best = self.best_of(part, moves)?;
        Ok(self.best_ending(part, survey, best))
    }

    /// The most that comes of flipping only cards that teach nothing and then stopping, or else `best`.
    #[inline(always)]
    fn best_ending<P: Listed>(&mut self, part: P, survey: Survey, best: f64) -> f64 {
        let blind = survey.multipliers() & survey.risky() & !survey.informative();
        let (flipped, weight) = (Multipliers::among(survey, u32::MAX), self.stack.weight(part));
        self.extend_ending(
            part,
            weight,
            flipped,
            [blind & survey.showing(2), blind & survey.showing(3)],
            best,
        )
    }

    /// Tries each way to go on with some of the cards that can only be a 2, or only a 3, or a Voltorb.
    fn extend_ending<P: Listed>(
        &mut self,
        part: P,
        weight: f64,
        flipped: Multipliers,
        [mut twos, mut threes]: [u32; 2],
        mut best: f64,
    ) -> f64 {
        best = best.max(weight * self.gain(flipped));
        while let Some(column) = columns(if threes == 0 { twos } else { threes }).next() {
            let left = self.payoffs.surplus - flipped.surplus();
            let more_threes = threes.count_ones().min(left / 2);
            let more_twos = twos.count_ones();
            let at_most = if more_twos + 2 * more_threes >= left {
                self.payoffs.most - self.payoffs.lost(u32::MAX)
            } else {
                self.gain(Multipliers {
                    twos: flipped.twos + more_twos,
                    threes: flipped.threes + more_threes,
                })
            };
            if weight * at_most <= best {
                break;
            }
            let (is_three, height) = (threes != 0, self.stack.height);
            (twos, threes) = (twos & !(1 << column), threes & !(1 << column));
            let survivors = part.split(&mut self.stack, column)[1 + usize::from(is_three)];
            let surviving = self.stack.weight(survivors);
            if surviving * at_most > best {
                let more = Multipliers {
                    twos: flipped.twos + u32::from(!is_three),
                    threes: flipped.threes + u32::from(is_three),
                };
                best = self.extend_ending(survivors, surviving, more, [twos, threes], best);
            }
            self.stack.height = height;
            // A card that has become safe belongs in every ending from here.
            if surviving >= weight {
                break;
            }
        }
        best
    }
}
