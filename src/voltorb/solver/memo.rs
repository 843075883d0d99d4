//! The memo that all threads share.

use std::hint::select_unpredictable;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::cpu::{Cpu, fold};
use super::key::Key;

/// The buckets cleared between two looks at the stop signal.
const STEP: usize = 1 << 14;
const CLAIMS: usize = 1 << 10;
/// The low bits of a stored check: how costly the entry was, and which search made it.
const COST_BITS: u64 = 0x07;
const AGE_BITS: u64 = 0x38;
const NOTE_BITS: u64 = COST_BITS | AGE_BITS;
/// Values are stored rotated, to keep their small differences out of the bits that lookups ignore.
const SEAL: u32 = NOTE_BITS.count_ones();

/// The check is stored exclusive-ored with the value, so an entry torn by two threads writing at
/// once matches no key. That needs no lock.
#[derive(Debug, Default)]
struct Entry {
    check: AtomicU64,
    value: AtomicU64,
}

impl Entry {
    #[inline(always)]
    fn read(&self) -> (u64, u64) {
        let sealed = self.value.load(Relaxed);
        (self.check.load(Relaxed) ^ sealed, sealed)
    }
}

/// One cache line.
#[derive(Debug, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

/// Tells other threads, until it is dropped, that a set is being solved. It is only a hint.
pub(super) struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

/// Exact values by key. A shape describes its whole problem, so it holds for later puzzles too.
#[derive(Debug, Default)]
pub(crate) struct Memo {
    buckets: Vec<Bucket>,
    /// A small search uses only the first buckets, which stay in the processor's cache.
    in_use: usize,
    most_buckets: usize,
    claims: Vec<AtomicU64>,
    searches: u64,
    salt: u64,
}

impl Memo {
    /// Gets ready for a search over this many candidates, unless `should_stop` interrupts.
    pub(super) fn reserve(
        &mut self,
        candidates: usize,
        most_bytes: usize,
        should_stop: impl Fn() -> bool,
    ) -> bool {
        self.searches += 1;
        self.salt = fold(self.searches, 0x9e37_79b9_7f4a_7c15);
        self.claims.resize_with(CLAIMS, AtomicU64::default);
        self.most_buckets = most_bytes / size_of::<Bucket>();
        // Room for what a hard search stores. More would cost as much in cache misses as it saves.
        let wanted = (candidates.saturating_mul(candidates.min(1024)) / 16)
            .clamp(256, self.most_buckets)
            .next_power_of_two();
        if wanted > self.buckets.capacity() {
            // Freeing a large memo takes too long to go unwatched, so it gets its whole room at
            // once. Memory that is never touched costs nothing.
            self.buckets =
                Vec::with_capacity(if wanted > STEP { self.most_buckets } else { wanted });
        }
        while self.buckets.len() < wanted {
            let step = wanted.min(self.buckets.len() + STEP);
            self.buckets.resize_with(step, Bucket::default);
            if step < wanted && should_stop() {
                return false;
            }
        }
        self.in_use = wanted;
        true
    }

    /// The stores after which a full memo mostly forgets what it is about to need.
    pub(super) fn store_limit(&self) -> u64 {
        self.most_buckets as u64 * 4 * 16
    }

    /// Differs with each search, so that names from other puzzles match nothing.
    pub(super) fn salt(&self) -> u64 {
        self.salt
    }

    #[inline(always)]
    fn bucket(&self, key: Key) -> &[Entry; 4] {
        let index = (u128::from(key.place) * self.in_use as u128) >> 64;
        &self.buckets[index as usize].0
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, cpu: impl Cpu, key: Key) {
        cpu.prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub(super) fn get(&self, key: Key) -> Option<u64> {
        // No set is worth nothing, and an empty entry is.
        let mut found = 0;
        for entry in self.bucket(key) {
            let (check, sealed) = entry.read();
            found = select_unpredictable(check ^ key.check <= NOTE_BITS, sealed, found);
        }
        (found != 0).then_some(found.rotate_right(SEAL))
    }

    /// Replaces an entry of an earlier search, or else the one that is cheapest to find again.
    #[inline(always)]
    pub(super) fn put(&self, key: Key, value: u64, cost: usize) {
        let (bucket, age) =
            (self.bucket(key), (self.searches % 7 + 1) << AGE_BITS.trailing_zeros());
        let mut least = u64::MAX;
        for (index, entry) in (0..).zip(bucket) {
            let (check, _) = entry.read();
            let worth = select_unpredictable(check & AGE_BITS == age, (check & COST_BITS) + 1, 0);
            least = least.min(worth << 2 | index);
        }
        let note = age | u64::from((cost / 2 + 1).ilog2()).min(COST_BITS);
        let entry = &bucket[least as usize % 4];
        let sealed = value.rotate_left(SEAL);
        entry.value.store(sealed, Relaxed);
        entry.check.store((key.check & !NOTE_BITS | note) ^ sealed, Relaxed);
    }

    pub(super) fn claim(&self, key: Key) -> Claim<'_> {
        let slot = &self.claims[key.place as usize % CLAIMS];
        slot.store(key.check, Relaxed);
        Claim(slot)
    }

    pub(super) fn is_claimed(&self, key: Key) -> bool {
        self.claims[key.place as usize % CLAIMS].load(Relaxed) == key.check
    }
}
