//! Memo keys that ignore where cards lie.
//!
//! A set's value depends only on its informative columns, its weights, and which rows share a
//! pattern. The columns are put in the order of their sums, and the rows are hashed in a way that
//! ignores their order, so mirrored and shifted sets get one key.
//!
//! Collisions: a pattern hashes to 64 well-mixed bits and a set to 128. A lookup compares 60 bits
//! with four entries, so a billion lookups go wrong with a chance of about 4 in a billion.

use super::cpu::{Cpu, fold};
use super::rows::{NARROW, Row, Set, columns};

/// A pick that names no column.
const NOTHING: u8 = 0x80;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Key {
    pub(super) place: u64,
    pub(super) check: u64,
}

/// A hash of one row's cells.
#[inline(always)]
pub(super) fn hash<const N: usize>(cpu: impl Cpu, cells: [u8; N]) -> u64 {
    cells.as_chunks().0.iter().fold(0, |hash, &chunk| cpu.hash(hash, chunk))
}

/// Some columns of a set, in some order.
pub(super) struct Picks<const N: usize>([u8; N]);

impl<const N: usize> Picks<N> {
    /// The `chosen` columns, from left to right.
    #[inline(always)]
    pub(super) fn in_place(chosen: u32) -> Self {
        let mut picks = [NOTHING; N];
        picks.iter_mut().zip(columns(chosen)).for_each(|(pick, column)| *pick = column as u8);
        Self(picks)
    }

    /// The `chosen` columns, in an order that doesn't depend on their places, ties aside.
    #[inline(always)]
    fn by_sum(sums: [u16; N], chosen: u32) -> Self {
        let sums: [i16; N] =
            std::array::from_fn(|column| (sums[column] & !31 | column as u16).cast_signed());
        let mut ranks = [0u16; N];
        for column in columns(chosen) {
            let sum = sums[column % N];
            ranks = std::array::from_fn(|other| ranks[other] + u16::from(sums[other] > sum));
        }
        let mut picks = [NOTHING; N];
        columns(chosen).for_each(|column| picks[usize::from(ranks[column % N]) % N] = column as u8);
        Self(picks)
    }

    /// These columns of `row`, followed by zeros.
    #[inline(always)]
    pub(super) fn of<const M: usize>(&self, cpu: impl Cpu, row: &Row<N>) -> [u8; M] {
        if let ([cells], [picks]) = (row.cells.as_chunks().0, self.0.as_chunks().0) {
            let picked = cpu.shuffle(*cells, *picks);
            return std::array::from_fn(|index| picked[index % NARROW]);
        }
        std::array::from_fn(|index| row.cells.get(usize::from(self.0[index])).copied().unwrap_or(0))
    }
}

impl Key {
    /// The key of `set`, of which only the `informative` columns matter.
    #[inline(always)]
    pub(super) fn new<const N: usize>(cpu: impl Cpu, set: Set<N>, informative: u32) -> Self {
        let picks = Picks::by_sum(set.sums(), informative);
        let (mut key, mut group, mut pattern) =
            (Self { place: 0, check: 0 }, 0u64, set.iter().next().map_or(0, |row| row.pattern));
        for row in set.iter() {
            let ended = u64::from(row.pattern == pattern).wrapping_sub(1);
            key.add_pattern(group, ended);
            // Being linear in the weights, it hashes two equal rows like the one they merge into.
            let weighted = hash::<N>(cpu, picks.of(cpu, row)).wrapping_mul(row.weight);
            (group, pattern) = ((group & !ended).wrapping_add(weighted), row.pattern);
        }
        key.add_pattern(group, u64::MAX);
        key
    }

    /// `mask` stands in for a branch that couldn't be predicted.
    #[inline(always)]
    fn add_pattern(&mut self, group: u64, mask: u64) {
        let once = fold(group ^ 0x8ebc_6af0_9c88_c6e3, 0x5899_65cc_7537_4cc3);
        self.place = self.place.wrapping_add(once & mask);
        self.check = self.check.wrapping_add(fold(once, group ^ 0xe703_7ed1_a0b4_28db) & mask);
    }
}
