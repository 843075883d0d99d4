//! Keys for the transposition table. A set of candidate boards is stored under two keys.
//!
//! The *survey key* hashes the faces that each card can still show. It is cheap, and finds the same
//! set when it is reached by flips in another order.
//!
//! The *canonical key* hashes the boards themselves, ignoring the order of their cards. It costs a
//! pass over the boards, but also finds mirrored and shifted copies of the set.
//!
//! Two different sets can get the same key by chance. A lookup compares 58 bits with each of four
//! entries, so the chance of any mistake in a billion lookups is about 14 in a billion.

use super::cpu::{Cpu, fold};
use super::rows::{Row, Set, Survey, WIDTH, columns};

/// A dummy card index that pads a list of card indices to a fixed length. It lies past the 25 real
/// cards. Every board stores the same byte there, so the padding hashes alike for all boards.
const PADDING: u8 = WIDTH as u8 - 1;

/// A 128-bit hash of a set of candidate boards, used to look the set up in the transposition table.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Key {
    /// Chooses the bucket in the table.
    pub(super) place: u64,
    /// Stored in the table entry, to tell apart the keys that share a bucket.
    pub(super) check: u64,
}

/// The indices of the cards to hash, in the order to hash them. [`PADDING`] fills the rest.
struct Picks([u8; WIDTH]);

impl Picks {
    /// Sorts the cards in the bit mask `chosen` by a hash of how often each is a Voltorb, a 1, a 2
    /// and a 3 on the boards of `set`. A card's position is used only to break ties.
    ///
    /// Hashing the cards in this order usually gives a set of boards the same cache key as its
    /// mirror image, so the two can share a cached score.
    #[inline(always)]
    fn by_signature(set: Set, chosen: u32) -> Self {
        // Build a sort key for each card. The high bits are a hash of how often the card shows each
        // face. The five low bits are the card's index, so no two keys are equal.
        let mut entries = [0i16; WIDTH];
        for ((entry, signature), column) in entries.iter_mut().zip(set.signatures()).zip(0..) {
            *entry = (signature << 5 | column).cast_signed();
        }
        // Work out `ranks`, each card's place in the sorted order, by counting the chosen cards
        // that have a smaller sort key in `entries`. This counting compiles to vector instructions,
        // and is faster than a real sort for so few cards.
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

    /// Hashes the board `row`, starting from `seed`. `self` lists the indices of the cards to hash,
    /// and only the first `MOST` of them are used.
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
    /// Makes a cheap key for a set of boards by hashing `survey`, which lists the faces that each
    /// card can still show. Sets from different puzzles can have equal surveys. To keep their keys
    /// apart, each search must pass a different `salt`.
    #[inline(always)]
    pub(crate) fn of_survey(cpu: impl Cpu, survey: Survey, salt: u64) -> Self {
        let [place, check] = cpu.hash(salt, survey.0.to_le_bytes());
        Self { place, check }
    }

    /// Makes a cache key for the boards of `set`. It hashes each board's weight (relative
    /// probability) and the faces of the cards in the bit mask `chosen`. It ignores the order of
    /// the boards and of the cards, so mirror images usually get the same key.
    #[inline(always)]
    pub(crate) fn canonical(cpu: impl Cpu, set: Set, chosen: u32) -> Self {
        if chosen.count_ones() <= 16 {
            Self::of_rows::<16>(cpu, set, chosen)
        } else {
            Self::of_rows::<WIDTH>(cpu, set, chosen)
        }
    }

    /// Hashes the boards of `set` by their faces on the `chosen` cards. The hash also records which
    /// boards have the same layout of 2s and 3s. Use this instead of [`Key::canonical`] when the 2s
    /// and 3s on the other cards affect the score too.
    #[inline(always)]
    pub(crate) fn canonical_with_patterns(cpu: impl Cpu, set: Set, chosen: u32) -> Self {
        if chosen.count_ones() <= 16 {
            Self::of_patterns::<16>(cpu, set, chosen)
        } else {
            Self::of_patterns::<WIDTH>(cpu, set, chosen)
        }
    }

    /// Mixes `salt` into this key, so that each salt gives a different key.
    #[inline(always)]
    pub(crate) fn salted(self, salt: u64) -> Self {
        let mixed = fold(salt ^ 0x8ebc_6af0_9c88_c6e3, 0xd134_2543_de82_ef95);
        Self { place: self.place.wrapping_add(mixed), check: self.check ^ mixed }
    }

    /// Makes a key by summing a hash of each board in `set`, so that their order doesn't matter.
    /// `chosen` is a bit mask of the cards to hash, and holds at most `MOST` cards.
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

    /// Makes a cache key that reflects which boards of `set` have the same layout of 2s and 3s. The
    /// boards are grouped by that layout, and the hashes of the boards in each group are summed.
    /// Each group's sum is then hashed again and added to the key.
    #[inline(always)]
    fn of_patterns<const MOST: usize>(cpu: impl Cpu, set: Set, chosen: u32) -> Self {
        let picks = Picks::by_signature(set, chosen);
        let mut key = Self::default();
        let mut total = 0u64;
        // `pattern` is the previous board's layout of 2s and 3s, and a change of layout starts a
        // new group. No board has `u64::MAX`, so the first board starts a group. This also adds an
        // empty group to `key`, which is harmless because it happens for every key.
        let mut pattern = u64::MAX;
        set.for_each(
            #[inline(always)]
            |row| {
                // All ones if this board's 2s and 3s differ from the previous board's, else zero.
                let is_new = u64::from(row.pattern == pattern).wrapping_sub(1);
                key.add_pattern(total, is_new);
                // Multiply the board's hash by its weight (relative probability). Two equivalent
                // boards of weight 1 then give the same key as one such board of weight 2, which is
                // right because they have the same score.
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
