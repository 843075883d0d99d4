//! Keys for the transposition table, which is the search's cache of scores. The score of a set of
//! candidate boards is stored under two keys.
//!
//! The *survey key* is a hash of the faces that each card can still show. It is quick to compute.
//! It finds the score when the search reaches the same set again by flipping the cards in another
//! order.
//!
//! The *canonical key* is a hash of the boards themselves, and ignores the order of their cards. It
//! is slower, because it reads every board. But it also finds the score of a mirrored or shifted
//! copy of the set. A perfect order for the cards would save a fifth of the sets, but costs more.
//!
//! Two different sets can get the same key by chance. A lookup compares 58 bits of the key with
//! each of four entries, so the chance of any mistake in a billion lookups is about 14 in a
//! billion.

use super::cpu::{Cpu, fold};
use super::rows::{Row, Set, Survey, WIDTH, columns};

/// The last byte of a row, which is no card and is the same on every board.
const PADDING: u8 = WIDTH as u8 - 1;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Key {
    /// Chooses the bucket in the table.
    pub(super) place: u64,
    /// Stored in the table entry, to tell apart the keys that share a bucket.
    pub(super) check: u64,
}

/// The cards that go into a cache key for a set of boards.
struct Picks([u8; WIDTH]);

impl Picks {
    /// Puts the cards in the bit mask `chosen` into the order in which they are hashed for a cache
    /// key.
    #[inline(always)]
    fn by_signature(set: Set, chosen: u32) -> Self {
        // The column in the low bits makes the entries differ.
        let mut entries = [0i16; WIDTH];
        for ((entry, signature), column) in entries.iter_mut().zip(set.signatures()).zip(0..) {
            *entry = (signature << 5 | column).cast_signed();
        }
        // Counting compiles to vector instructions, and beats a sort for so few cards.
        let mut ranks = [0u16; WIDTH];
        for other in columns(chosen) {
            let other = entries[other % WIDTH];
            for (rank, &entry) in ranks.iter_mut().zip(&entries) {
                *rank += u16::from(other < entry);
            }
        }
        let mut picks = [PADDING; WIDTH];
        for column in columns(chosen) {
            picks[usize::from(ranks[column % WIDTH]) % WIDTH] = column as u8;
        }
        Self(picks)
    }

    /// Hashes the faces that the listed cards have on one board, `row`, starting from `seed`.
    #[inline(always)]
    fn hash<const MOST: usize>(&self, cpu: impl Cpu, seed: u64, row: &Row) -> [u64; 2] {
        let mut hash = [seed, 0];
        for &picks in self.0[..MOST].as_chunks().0 {
            hash = cpu.hash(hash[0], cpu.pick(&row.cells, picks));
        }
        hash
    }
}

impl Key {
    /// Different puzzles can have equal surveys, so each search needs its own `salt`.
    #[inline(always)]
    pub(crate) fn of_survey(cpu: impl Cpu, survey: Survey, salt: u64) -> Self {
        let [place, check] = cpu.hash(salt, survey.0.to_le_bytes());
        Self { place, check }
    }

    /// Makes a cache key for the boards of `set`.
    #[inline(always)]
    pub(crate) fn canonical(cpu: impl Cpu, set: Set, chosen: u32) -> Self {
        if chosen.count_ones() <= 16 {
            Self::of_rows::<16>(cpu, set, chosen)
        } else {
            Self::of_rows::<WIDTH>(cpu, set, chosen)
        }
    }

    /// Also tells apart which boards share a pattern, for when the 2s and 3s outside `chosen`
    /// matter.
    #[inline(always)]
    pub(crate) fn canonical_with_patterns(cpu: impl Cpu, set: Set, chosen: u32) -> Self {
        if chosen.count_ones() <= 16 {
            Self::of_patterns::<16>(cpu, set, chosen)
        } else {
            Self::of_patterns::<WIDTH>(cpu, set, chosen)
        }
    }

    #[inline(always)]
    pub(crate) fn salted(self, salt: u64) -> Self {
        let mixed = fold(salt ^ 0x8ebc_6af0_9c88_c6e3, 0xd134_2543_de82_ef95);
        Self { place: self.place.wrapping_add(mixed), check: self.check ^ mixed }
    }

    /// Makes a key by summing a hash of each board in `set`, so that their order doesn't matter.
    #[inline(always)]
    fn of_rows<const MOST: usize>(cpu: impl Cpu, set: Set, chosen: u32) -> Self {
        let picks = Picks::by_signature(set, chosen);
        let mut sums = [0u64; 2];
        set.for_each(
            #[inline(always)]
            |row| {
                let hash = picks.hash::<MOST>(cpu, row.weight, row);
                sums = [sums[0].wrapping_add(hash[0]), sums[1].wrapping_add(hash[1])];
            },
        );
        Self { place: sums[0], check: sums[1] }
    }

    /// Makes a cache key for the boards in `set`, hashing only the cards in the bit mask `chosen`.
    #[inline(always)]
    fn of_patterns<const MOST: usize>(cpu: impl Cpu, set: Set, chosen: u32) -> Self {
        let picks = Picks::by_signature(set, chosen);
        let mut key = Self::default();
        let mut total = 0u64;
        // No pattern is `u64::MAX`, so every key starts with the same empty group.
        let mut pattern = u64::MAX;
        set.for_each(
            #[inline(always)]
            |row| {
                let is_new = u64::from(row.pattern == pattern).wrapping_sub(1);
                key.add_pattern(total, is_new);
                // Two equal boards of weight 1 then hash as one of weight 2, and they have the same
                // value.
                let weighted = picks.hash::<MOST>(cpu, 0, row)[0].wrapping_mul(row.weight);
                total = (total & !is_new).wrapping_add(weighted);
                pattern = row.pattern;
            },
        );
        key.add_pattern(total, u64::MAX);
        key
    }

    /// Adds a hash of `total` to the key if `mask` is all ones, and does nothing if it is zero.
    #[inline(always)]
    fn add_pattern(&mut self, total: u64, mask: u64) {
        let once = fold(total ^ 0x8ebc_6af0_9c88_c6e3, 0x5899_65cc_7537_4cc3);
        self.place = self.place.wrapping_add(once & mask);
        self.check = self.check.wrapping_add(fold(once, total ^ 0xe703_7ed1_a0b4_28db) & mask);
    }
}
