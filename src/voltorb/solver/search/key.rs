//! Keys for the transposition table, which is the search's cache of scores. The score of a set of
//! candidate boards is stored under two keys.
//!
//! The *survey key* is a hash of the faces that each card can still show. It is quick to compute.
//! It finds the score when the search reaches the same set again by flipping the cards in another
//! order.
//!
//! The *canonical key* is a hash of the boards themselves, and ignores the order of their cards. It
//! is slower, because it reads every board. But it also finds the score of a mirrored or shifted
//! copy of the set.
//!
//! Two different sets can get the same key by chance. A lookup compares 58 bits of the key with
//! each of four entries, so the chance of any mistake in a billion lookups is about 14 in a
//! billion.

use super::cpu::{Cpu, fold};
use super::rows::{Row, Set, Survey, WIDTH, columns};

/// A dummy card index, used to pad a list of card indices to a fixed length. A board is stored as
/// `WIDTH` bytes, and this is the index of the last one, which isn't a card. That byte is the same
/// on every board, so hashing it can't make two boards look different.
const PADDING: u8 = WIDTH as u8 - 1;

/// A 128-bit hash of a set of candidate boards, used to look the set up in the transposition table.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Key {
    /// Chooses the bucket in the table.
    pub(super) place: u64,
    /// Stored in the table entry, to tell apart the keys that share a bucket.
    pub(super) check: u64,
}

/// The cards that go into a cache key for a set of boards. Holds their indices, in the order in
/// which they are hashed. The unused places at the end hold [`PADDING`].
struct Picks([u8; WIDTH]);

impl Picks {
    /// Puts the cards in the bit mask `chosen` into the order in which they are hashed for a cache
    /// key.
    ///
    /// The order depends on how often each card is a Voltorb, a 1, a 2 and a 3 on the boards of
    /// `set`. The cards are sorted by a hash of those counts, and their positions only break ties.
    /// So a set of boards and its mirror image usually get the same key, and share a cached score.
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

    /// Hashes the faces that the listed cards have on one board, `row`, starting from `seed`. Only
    /// the first `MOST` cards in the list are hashed.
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

    /// Makes a cache key for the boards of `set`. For each board, it hashes the board's weight
    /// (relative probability) and its faces on the cards in the bit mask `chosen`.
    ///
    /// The order of the boards doesn't affect the key, and the cards' positions usually don't
    /// either. So a set of boards and its mirror image usually share one cached score.
    #[inline(always)]
    pub(crate) fn canonical(cpu: impl Cpu, set: Set, chosen: u32) -> Self {
        if chosen.count_ones() <= 16 {
            Self::of_rows::<16>(cpu, set, chosen)
        } else {
            Self::of_rows::<WIDTH>(cpu, set, chosen)
        }
    }

    /// Makes a cache key for the boards of `set`, from their faces on the cards in the bit mask
    /// `chosen`. Unlike [`Key::canonical`], the key also depends on which boards have the same
    /// layout of 2s and 3s as each other. Use it when the 2s and 3s outside `chosen` affect the
    /// score too.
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

    /// Makes a cache key for the boards in `set`, hashing only the cards in the bit mask `chosen`.
    ///
    /// Boards with the same layout of 2s and 3s form a group. The hashes of a group's boards are
    /// summed, and the sum is hashed again before it is added to the key. So the key also depends
    /// on which boards are grouped together.
    #[inline(always)]
    fn of_patterns<const MOST: usize>(cpu: impl Cpu, set: Set, chosen: u32) -> Self {
        let picks = Picks::by_signature(set, chosen);
        let mut key = Self::default();
        let mut total = 0u64;
        // `pattern` is the previous board's layout of 2s and 3s. When the layout changes, the loop
        // adds the finished group to `key` and starts a new group. No real layout equals
        // `u64::MAX`, so the first board counts as a change, and an empty group is added. That is
        // harmless, because every key gets the same empty group.
        let mut pattern = u64::MAX;
        set.for_each(
            #[inline(always)]
            |row| {
                // `is_new` is a bit mask. Every bit is set if this board has a different layout of
                // 2s and 3s from the previous board. Otherwise it is zero.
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
