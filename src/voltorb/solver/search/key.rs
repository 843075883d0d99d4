//! Keys for the transposition table. A set of candidates is stored under two of them.
//!
//! The *survey key* hashes the faces that each card can still show. It is cheap, and finds the same
//! set when it is reached by flips in another order.
//!
//! The *canonical key* hashes the rows themselves, ignoring where on the board the cards lie. It
//! costs a pass over the rows, but also finds mirrored and shifted copies of the set.
//!
//! Two different sets can get the same key by chance. A lookup compares 58 bits with each of four
//! entries, so the chance of any mistake in a billion lookups is about 14 in a billion.

use super::cpu::{Cpu, fold};
use super::rows::{Row, Set, Survey, WIDTH, columns};

/// A column past the 25 real ones, which has the same cell in every row. It pads a list of columns
/// without affecting which rows hash alike.
const PADDING: u8 = WIDTH as u8 - 1;

/// A 128-bit hash of a set.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Key {
    /// Chooses the bucket in the table.
    pub(super) place: u64,
    /// Is stored in the entry, to tell apart the keys that share a bucket.
    pub(super) check: u64,
}

/// The columns to hash, in the order to hash them, followed by [`PADDING`].
struct Picks([u8; WIDTH]);

impl Picks {
    /// Sorts the `chosen` columns by how often they show each face. Mirrored sets then list their
    /// matching columns in the same order, unless two columns tie.
    #[inline(always)]
    fn by_signature(set: Set, chosen: u32) -> Self {
        // Each entry has the signature in its high bits and the column in its five low bits, so no
        // two entries are equal.
        let mut entries = [0i16; WIDTH];
        for ((entry, signature), column) in entries.iter_mut().zip(set.signatures()).zip(0..) {
            *entry = (signature << 5 | column).cast_signed();
        }
        // A column's rank is the number of chosen columns with a smaller entry. Counting those
        // compiles to vector code, which beats a real sort at this size.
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

    /// A hash of `seed` and of the cells of `row` in the first `MOST` of these columns.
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
    /// The survey key of a set. A survey identifies a set only within one puzzle, so `salt` must be
    /// different for each search.
    #[inline(always)]
    pub(crate) fn of_survey(cpu: impl Cpu, survey: Survey, salt: u64) -> Self {
        let [place, check] = cpu.hash(salt, survey.0.to_le_bytes());
        Self { place, check }
    }

    /// The canonical key of `set`. It depends on the weights and on the cells in the `chosen` columns,
    /// but not on the order of the rows or of the columns.
    #[inline(always)]
    pub(crate) fn canonical(cpu: impl Cpu, set: Set, chosen: u32) -> Self {
        if chosen.count_ones() <= 16 {
            Self::of_rows::<16>(cpu, set, chosen)
        } else {
            Self::of_rows::<WIDTH>(cpu, set, chosen)
        }
    }

    /// Like [`Key::canonical`], but it also depends on which rows have the same pattern of 2s and 3s.
    /// That matters when the `chosen` columns don't show the whole pattern.
    #[inline(always)]
    pub(crate) fn canonical_with_patterns(cpu: impl Cpu, set: Set, chosen: u32) -> Self {
        if chosen.count_ones() <= 16 {
            Self::of_patterns::<16>(cpu, set, chosen)
        } else {
            Self::of_patterns::<WIDTH>(cpu, set, chosen)
        }
    }

    /// A related key, which is different for each `salt`.
    #[inline(always)]
    pub(crate) fn salted(self, salt: u64) -> Self {
        let mixed = fold(salt ^ 0x8ebc_6af0_9c88_c6e3, 0xd134_2543_de82_ef95);
        Self { place: self.place.wrapping_add(mixed), check: self.check ^ mixed }
    }

    /// Sums a hash of each row. There are at most `MOST` `chosen` columns.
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

    /// Sums the rows' hashes within each pattern, and then sums a hash of each pattern's total.
    #[inline(always)]
    fn of_patterns<const MOST: usize>(cpu: impl Cpu, set: Set, chosen: u32) -> Self {
        let picks = Picks::by_signature(set, chosen);
        let mut key = Self::default();
        let mut total = 0u64;
        // No row has this pattern, so the first row adds an empty total. Every key does the same.
        let mut pattern = u64::MAX;
        set.for_each(
            #[inline(always)]
            |row| {
                // All ones if this row starts a new pattern, and zero otherwise.
                let is_new = u64::from(row.pattern == pattern).wrapping_sub(1);
                key.add_pattern(total, is_new);
                // Multiplying by the weight makes two equal rows hash like one row with the sum of
                // their weights, which has the same value.
                let weighted = picks.hash::<MOST>(cpu, 0, row)[0].wrapping_mul(row.weight);
                total = (total & !is_new).wrapping_add(weighted);
                pattern = row.pattern;
            },
        );
        key.add_pattern(total, u64::MAX);
        key
    }

    /// Adds a hash of `total` to the key if `mask` is all ones, and does nothing if it is zero. The
    /// mask replaces an `if` that the processor would often mispredict.
    #[inline(always)]
    fn add_pattern(&mut self, total: u64, mask: u64) {
        let once = fold(total ^ 0x8ebc_6af0_9c88_c6e3, 0x5899_65cc_7537_4cc3);
        self.place = self.place.wrapping_add(once & mask);
        self.check = self.check.wrapping_add(fold(once, total ^ 0xe703_7ed1_a0b4_28db) & mask);
    }
}
