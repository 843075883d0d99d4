//! Cheap work on plain candidates: splitting on safe cards, and a quick strategy whose winnings
//! are a proven lower bound.

use super::search::Stopped;
use crate::voltorb::domain::{Card, Position, Positions};
use crate::voltorb::solver::candidates::Candidate;

/// Candidates handled between two looks at the stop signal.
const CHUNK: usize = 1 << 15;

/// What the cards of a set can be.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Outlook {
    pub(crate) weight: u64,
    /// For each card, the weight on which it is a Voltorb.
    risks: [u64; 25],
    /// The bits of a board that are set on some candidate, and those that are clear on some.
    some_have: u64,
    some_lack: u64,
}

impl Outlook {
    pub(crate) fn of(set: &[Candidate]) -> Self {
        let mut outlook = Self::default();
        outlook.include(set);
        outlook
    }

    /// The same, unless `should_stop` interrupts.
    pub(crate) fn watched(
        set: &[Candidate],
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Self, Stopped> {
        let mut outlook = Self::default();
        for chunk in set.chunks(CHUNK) {
            if chunk.len() > 256 && should_stop() {
                return Err(Stopped);
            }
            outlook.include(chunk);
        }
        Ok(outlook)
    }

    fn include(&mut self, set: &[Candidate]) {
        for Candidate { board, weight } in set {
            self.weight += weight;
            self.some_have |= board.bits();
            self.some_lack |= !board.bits();
            for voltorb in board.places_of(Card::Voltorb).iter() {
                self.risks[voltorb.index()] += weight;
            }
        }
    }

    /// The cards that are a 2 or a 3 on some candidate.
    pub(crate) fn multipliers(&self) -> Positions {
        Positions::from_bits((self.some_have >> 32) as u32)
    }

    /// Those of them whose face isn't certain.
    pub(crate) fn open(&self) -> Positions {
        let varying = self.some_have & self.some_lack;
        self.multipliers() & Positions::from_bits((varying | varying >> 32) as u32)
    }

    pub(crate) fn risk(&self, position: Position) -> u64 {
        self.risks[position.index()]
    }

    /// The open card with the least risk, or `None` when all the 2s and 3s are known.
    pub(crate) fn safest(&self) -> Option<Position> {
        self.open().iter().min_by_key(|&position| self.risk(position))
    }
}

/// A copy of `set`, unless `should_stop` interrupts.
pub(crate) fn copy(
    set: &[Candidate],
    should_stop: &dyn Fn() -> bool,
) -> Result<Vec<Candidate>, Stopped> {
    let mut copy = Vec::with_capacity(set.len());
    for chunk in set.chunks(CHUNK) {
        if chunk.len() == CHUNK && should_stop() {
            return Err(Stopped);
        }
        copy.extend_from_slice(chunk);
    }
    Ok(copy)
}

/// Reorders `set` into the parts on which `position` shows 1, 2 and 3.
pub(crate) fn split(mut set: &mut [Candidate], position: Position) -> [&mut [Candidate]; 3] {
    [Card::One, Card::Two, Card::Three].map(|card| {
        let mut count = 0;
        for index in 0..set.len() {
            let matches = set[index].board.card(position) == card;
            set.swap(count, index);
            count += usize::from(matches);
        }
        let (part, rest) = std::mem::take(&mut set).split_at_mut(count);
        set = rest;
        part
    })
}

/// The weight won by flipping `first`, and from then on always the safest open card.
pub(crate) fn winnings(
    set: &mut [Candidate],
    first: Position,
    should_stop: &dyn Fn() -> bool,
) -> Result<u64, Stopped> {
    let mut won = 0;
    for part in split(set, first) {
        let outlook = Outlook::watched(part, should_stop)?;
        won += match outlook.safest() {
            Some(next) => winnings(part, next, should_stop)?,
            None => outlook.weight,
        };
    }
    Ok(won)
}
