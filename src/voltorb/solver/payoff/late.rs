//! The value of a set once the count of flips no longer matters.
//!
//! Every Voltorb then costs the same, so values are counted as gains over that. As in the win
//! search, a flip that can show only one number teaches nothing, and can wait until the end.

use super::search::{Search, Value};
use super::table::Multipliers;
use crate::voltorb::solver::cpu::Cpu;
use crate::voltorb::solver::key::Key;
use crate::voltorb::solver::rows::{Survey, columns};
use crate::voltorb::solver::stack::{Packed, Part};

impl<C: Cpu> Search<'_, C> {
    #[inline(always)]
    pub(super) fn late_gain<P: Part>(&mut self, part: P) -> Value {
        self.late_gain_of(part, part.set(&self.stack).survey(self.cpu))
    }

    #[inline(always)]
    pub(super) fn late_gain_of<P: Part>(&mut self, part: P, survey: Survey) -> Value {
        let (flipped, informative) = (Multipliers::among(survey, u32::MAX), survey.informative());
        let for_stopping = self.payoffs.stopped(flipped, u32::MAX);
        if flipped.surplus() == self.payoffs.surplus || for_stopping >= self.payoffs.most {
            return Ok(part.set(&self.stack).weight() * self.gain(flipped));
        }
        if let Some(safe) = columns(informative & !survey.risky()).next() {
            return self.gain_after(part, safe);
        }
        let name = Key::name(self.cpu, survey, self.salt(0));
        self.recall(name).map_or_else(|| self.gamble(part, survey, name), Ok)
    }

    /// For stopping with these flipped.
    #[inline(always)]
    fn gain(&self, flipped: Multipliers) -> f64 {
        self.payoffs.stopped(flipped, u32::MAX) - self.payoffs.lost(u32::MAX)
    }

    fn gain_after<P: Part>(&mut self, part: P, column: usize) -> Value {
        self.cpu.run(
            #[inline(always)]
            || {
                let (height, mut gain) = (self.stack.height, 0.0);
                for part in part.split(&mut self.stack, column) {
                    if !part.is_empty() {
                        gain += self.late_gain(part)?;
                    }
                }
                self.stack.height = height;
                Ok(gain)
            },
        )
    }

    /// A set whose informative cards are all risky, and whose name isn't in the memo.
    fn gamble<P: Part>(&mut self, part: P, survey: Survey, name: Key) -> Value {
        self.cpu.run(
            #[inline(always)]
            || {
                let (set, flipped) = (part.set(&self.stack), Multipliers::among(survey, u32::MAX));
                let (rows, height) = (set.len(), self.stack.height);
                if survey.informative() == 0 {
                    let gain = self.best_ending(part, survey, 0.0);
                    return self.remember(name, gain, rows / 4);
                }
                let (shape, salt) = (
                    Key::shape(self.cpu, set, survey.multipliers() & survey.risky()),
                    self.salt(2 << 32 | u64::from(flipped.twos << 8 | flipped.threes)),
                );
                let shape =
                    Key { place: shape.place.wrapping_add(salt), check: shape.check ^ salt };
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
    fn best_gamble<P: Part>(&mut self, part: P, survey: Survey) -> Value {
        let set = part.set(&self.stack);
        let mut moves = set.undominated(self.cpu, survey.informative());
        while moves.count_ones() as usize > self.width {
            let riskiest = columns(moves).map(|column| (set.risk(column).to_bits(), column)).max();
            moves &= !riskiest.map_or(moves, |(_, column)| 1 << column);
        }
        let mut best = 0.0f64;
        while moves != 0 {
            let column = if self.is_reversed { moves.ilog2() } else { moves.trailing_zeros() };
            moves ^= 1 << column;
            best = best.max(self.gain_after(part, column as usize)?);
        }
        Ok(self.best_ending(part, survey, best))
    }

    /// The most that comes of flipping only cards that teach nothing and then stopping, or else `best`.
    #[inline(always)]
    fn best_ending<P: Part>(&mut self, part: P, survey: Survey, best: f64) -> f64 {
        let blind = survey.multipliers() & survey.risky() & !survey.informative();
        let (flipped, weight) =
            (Multipliers::among(survey, u32::MAX), part.set(&self.stack).weight());
        self.extend_ending(
            part,
            weight,
            flipped,
            [blind & survey.showing(2), blind & survey.showing(3)],
            best,
        )
    }

    /// Tries each way to go on with some of the cards that can only be a 2, or only a 3, or a Voltorb.
    fn extend_ending<P: Part>(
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
            let surviving = survivors.set(&self.stack).weight();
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
