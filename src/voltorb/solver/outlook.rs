//! Helpers that summarise, copy and split a slice of candidate boards.

use super::candidates::Candidate;
use super::stop::{StopCheck, Stopped};
use crate::voltorb::domain::{Card, Position, Positions};

const CHUNK: usize = 1 << 14;

/// A summary of some candidate boards: their total weight (relative probability), and what each
/// card can be on them.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Outlook {
    pub(crate) weight: u64,
    /// For each card, the total weight of the boards that have a Voltorb there.
    risks: [u64; 25],
    /// The bitwise OR of all the boards, each packed into an integer by `Board::bits`.
    some_have: u64,
    /// The bitwise OR of every board's inverted `Board::bits`.
    some_lack: u64,
}

impl Outlook {
    pub(crate) fn of(set: &[Candidate]) -> Self {
        let mut outlook = Self::default();
        outlook.include(set);
        outlook
    }

    pub(crate) fn watched(set: &[Candidate], stop: &mut StopCheck) -> Result<Self, Stopped> {
        let mut outlook = Self::default();
        for chunk in set.chunks(CHUNK) {
            stop.spend(chunk.len())?;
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

    pub(crate) fn multipliers(&self) -> Positions {
        Positions::from_bits((self.some_have >> 32) as u32)
    }

    /// The cards that may be a 2 or a 3, and whose face isn't certain yet.
    pub(crate) fn open(&self) -> Positions {
        let varying = self.some_have & self.some_lack;
        self.multipliers() & Positions::from_bits((varying | varying >> 32) as u32)
    }

    /// The cards that aren't a Voltorb on any candidate board, including the face-up cards.
    pub(crate) fn safe(&self) -> Positions {
        Position::all().filter(|&at| self.risk(at) == 0).collect()
    }

    pub(crate) fn risk(&self, position: Position) -> u64 {
        self.risks[position.index()]
    }

    /// Returns the card least likely to be a Voltorb, among the uncertain cards that may be a 2 or
    /// a 3.
    pub(crate) fn safest(&self) -> Option<Position> {
        self.open().iter().min_by_key(|&position| self.risk(position))
    }
}

pub(crate) fn copy(set: &[Candidate], stop: &mut StopCheck) -> Result<Vec<Candidate>, Stopped> {
    let mut copy = Vec::with_capacity(set.len());
    for chunk in set.chunks(CHUNK) {
        // Copying a board is much faster than examining one, so count it as a quarter of the work.
        stop.spend(chunk.len() / 4)?;
        copy.extend_from_slice(chunk);
    }
    Ok(copy)
}

/// Groups the boards in `set` by their card at `position`.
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
