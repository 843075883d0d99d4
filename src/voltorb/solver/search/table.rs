//! The transposition table: a cache of the values of solved sets of boards, shared by all threads.

use std::hint::select_unpredictable;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::cpu::{Cpu, fold};
use super::key::Key;
use crate::voltorb::solver::stop::Stopped;

/// The number of buckets to add at a time when the table grows.
const GROWTH_STEP: usize = 1 << 14;
const CLAIM_SLOTS: usize = 1 << 10;
const BUCKET_ENTRIES: usize = 4;

/// The bits of `Entry::check` that record how costly the entry was to compute, on a log scale.
const COST_BITS: u64 = 0x07;
/// The bits of `Entry::check` that tell which of the last few searches wrote the entry.
const AGE_BITS: u64 = 0x38;
/// The bits of `Entry::check` that hold the entry's cost and age instead of part of its key.
const NOTE_BITS: u64 = COST_BITS | AGE_BITS;
/// The number of bits by which a cached score is rotated left before it is stored.
///
/// If two threads write to one entry at once, it can end up with one thread's key and the other's
/// score. A lookup detects this, unless the two stored scores differ only in their lowest six bits.
/// Similar scores often differ only there, so the rotation moves those bits higher up.
const VALUE_ROTATION: u32 = NOTE_BITS.count_ones();

/// One entry of the table: a cached value, and 64 bits of its key to identify it.
///
/// `check` holds those key bits XOR-ed with `value`, so a lookup matches only if both fields come
/// from the same write. If two threads write at once and their fields get mixed, lookups simply
/// miss. So the table needs no lock.
#[derive(Debug, Default)]
struct Entry {
    check: AtomicU64,
    value: AtomicU64,
}

/// A small group of table entries. Each key belongs to one bucket, and may be stored in any of its
/// entries. A bucket fills exactly one CPU cache line.
#[derive(Debug, Default)]
#[repr(align(64))]
struct Bucket([Entry; BUCKET_ENTRIES]);

/// A guard that tells other threads that this thread is searching a position, so that they can
/// search something else first.
pub(crate) struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

/// A fixed-size cache from keys to values. It is kept from one search to the next.
#[derive(Debug, Default)]
pub(crate) struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// How many buckets this search uses. A small search uses few, so they stay in the CPU's cache.
    in_use: usize,
    most_buckets: usize,
    claims: Vec<AtomicU64>,
    searches: u64,
    salt: u64,
    /// Marks this search's entries, so that older ones are replaced first. 0 means empty.
    age: u64,
}

impl TranspositionTable {
    /// Grows the table to suit a search of this many candidate boards.
    pub(crate) fn start_search(
        &mut self,
        candidates: usize,
        most_bytes: usize,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<(), Stopped> {
        self.searches += 1;
        self.salt = fold(self.searches, 0x9e37_79b9_7f4a_7c15);
        self.age = (self.searches % 7 + 1) << AGE_BITS.trailing_zeros();
        self.claims.resize_with(CLAIM_SLOTS, AtomicU64::default);
        self.most_buckets = most_bytes / size_of::<Bucket>();
        // A larger table than needed would only miss the processor's cache more.
        let needed = (candidates.saturating_mul(candidates.min(1024)) / 17).max(200);
        let mut wanted = self.most_buckets;
        while wanted / 2 >= needed {
            wanted /= 2;
        }
        if wanted > self.buckets.capacity() {
            // Reserved once, since replacing a large table is slow. The system supplies pages as
            // they are used.
            let capacity = if wanted > GROWTH_STEP { self.most_buckets } else { wanted };
            self.buckets = Vec::with_capacity(capacity);
        }
        while self.buckets.len() < wanted {
            let length = wanted.min(self.buckets.len() + GROWTH_STEP);
            self.buckets.resize_with(length, Bucket::default);
            if length < wanted && should_stop() {
                return Err(Stopped);
            }
        }
        self.in_use = wanted;
        Ok(())
    }

    /// How many positions a search may solve before it gives up. The limit is 18 times the number
    /// of entries in the largest table allowed. A search that gets so far spends most of its time
    /// recomputing results that the table had no room to keep.
    pub(crate) fn solve_limit(&self) -> u64 {
        (self.most_buckets * BUCKET_ENTRIES) as u64 * 18
    }

    /// A number that is different for each search. Mixing it into a key keeps that key from
    /// matching the entries of earlier searches.
    #[inline(always)]
    pub(crate) fn salt(&self) -> u64 {
        self.salt
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> &[Entry; BUCKET_ENTRIES] {
        let index = (u128::from(key.place) * self.in_use as u128) >> 64;
        &self.buckets[index as usize].0
    }

    /// Starts to load the bucket for `key`, so that a later [`Self::get`] needn't wait for memory.
    #[inline(always)]
    pub(crate) fn prefetch(&self, cpu: impl Cpu, key: Key) {
        cpu.prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: Key) -> Option<u64> {
        // Zero means "not found": empty entries hold 0, and `put` adds 1.
        let mut found = 0;
        for entry in self.bucket(key) {
            let value = entry.value.load(Relaxed);
            let check = entry.check.load(Relaxed) ^ value;
            found = select_unpredictable(check ^ key.check <= NOTE_BITS, value, found);
        }
        found.rotate_right(VALUE_ROTATION).checked_sub(1)
    }

    /// Replaces an empty or old entry if it can, else the cheapest. `cost` is roughly the boards
    /// examined.
    #[inline(always)]
    pub(crate) fn put(&self, key: Key, value: u64, cost: usize) {
        let bucket = self.bucket(key);
        // The index rides in the low bits, so the minimum also names its entry.
        let mut least = u64::MAX;
        for (index, entry) in (0..).zip(bucket) {
            let check = entry.check.load(Relaxed) ^ entry.value.load(Relaxed);
            let is_current = check & AGE_BITS == self.age;
            let priority = select_unpredictable(is_current, (check & COST_BITS) + 1, 0);
            least = least.min(priority << 2 | index);
        }
        let entry = &bucket[least as usize % BUCKET_ENTRIES];
        let note = self.age | u64::from((cost / 2 + 1).ilog2()).min(COST_BITS);
        let value = (value + 1).rotate_left(VALUE_ROTATION);
        entry.value.store(value, Relaxed);
        entry.check.store((key.check & !NOTE_BITS | note) ^ value, Relaxed);
    }

    pub(crate) fn claim(&self, key: Key) -> Claim<'_> {
        let slot = &self.claims[key.place as usize % CLAIM_SLOTS];
        slot.store(key.check, Relaxed);
        Claim(slot)
    }

    pub(crate) fn is_claimed(&self, key: Key) -> bool {
        self.claims[key.place as usize % CLAIM_SLOTS].load(Relaxed) == key.check
    }
}
