//! Memo keys. A set has two: a cheap name, and a shape that it shares with like sets.
//!
//! The name is a hash of the set's survey, and finds a set that was reached by other flips.
//!
//! The shape ignores where cards lie. A set's value depends only on its informative columns, its
//! weights, and which rows share a pattern. The columns are put in the order of their signatures,
//! and the rows are hashed in a way that ignores their order, so mirrored and shifted sets get one
//! key.
//!
//! Collisions: a pattern hashes to 64 well-mixed bits and a set to 128. A lookup compares 58 bits
//! with four entries, so a billion lookups go wrong with a chance of about 14 in a billion.

use super::rows::{Row, Set, Survey, WIDTH, columns};
use crate::voltorb::solver::cpu::{Cpu, fold};

/// A column that is alike in all rows, so it can't pass for an informative one.
const PADDING: u8 = WIDTH as u8 - 1;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Key {
    pub(super) place: u64,
    pub(super) check: u64,
}

/// Some columns of a set, in some order, and then padding.
struct Picks([u8; WIDTH]);

impl Picks {
    /// The `chosen` columns, in an order that doesn't depend on their places, ties aside.
    #[inline(always)]
    fn by_signature(set: Set, chosen: u32) -> Self {
        // The column goes in the low bits, where it breaks ties.
        let mut order = [i16::MAX; WIDTH];
        for (entry, column) in order.iter_mut().zip(columns(chosen)) {
            *entry = (set.signature(column) & !31 | column as u16).cast_signed();
        }
        let mut picks = [PADDING; WIDTH];
        for &entry in &order[..chosen.count_ones() as usize] {
            let rank = order.iter().fold(0u16, |rank, &other| rank + u16::from(other < entry));
            picks[usize::from(rank) % WIDTH] = entry as u8 & 31;
        }
        Self(picks)
    }

    /// A hash of the first `16 * CHUNKS` picked cells of `row`.
    #[inline(always)]
    fn hash<const CHUNKS: usize>(&self, cpu: impl Cpu, row: &Row) -> u64 {
        let mut hash = 0;
        for &picks in &self.0.as_chunks().0[..CHUNKS] {
            [hash, _] = cpu.hash(hash, cpu.pick(&row.cells, picks));
        }
        hash
    }
}

impl Key {
    /// The name of the set with this survey, in the puzzle that `salt` stands for.
    #[inline(always)]
    pub(super) fn name(cpu: impl Cpu, survey: Survey, salt: u64) -> Self {
        let [place, check] = cpu.hash(salt, survey.0.to_le_bytes());
        Self { place, check }
    }

    /// The shape of `set`, of which only the `informative` columns matter.
    #[inline(always)]
    pub(super) fn shape(cpu: impl Cpu, set: Set, informative: u32) -> Self {
        let picks = Picks::by_signature(set, informative);
        if informative.count_ones() <= 16 {
            Self::of_rows::<1>(cpu, set, &picks)
        } else {
            Self::of_rows::<2>(cpu, set, &picks)
        }
    }

    #[inline(always)]
    fn of_rows<const CHUNKS: usize>(cpu: impl Cpu, set: Set, picks: &Picks) -> Self {
        // No row has this pattern, so every key starts with one empty group.
        let (mut key, mut group, mut pattern) = (Self::default(), 0u64, u64::MAX);
        set.for_each(
            #[inline(always)]
            |row| {
                let ended = u64::from(row.pattern == pattern).wrapping_sub(1);
                key.add_pattern(group, ended);
                // Being linear in the weights, it hashes two equal rows like one of their joint weight.
                let weighted = picks.hash::<CHUNKS>(cpu, row).wrapping_mul(row.weight);
                (group, pattern) = ((group & !ended).wrapping_add(weighted), row.pattern);
            },
        );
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
