//! The memo that all threads share.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::key::Key;

/// 128 MiB of buckets.
const MOST_BUCKETS: usize = 1 << 21;
/// The low bits of a stored check hold the size class of the entry's set.
const SIZE_BITS: u64 = 0xf;

/// The check is stored exclusive-ored with the value, so an entry torn by two threads writing at
/// once matches no key. That needs no lock.
#[derive(Debug, Default)]
struct Entry {
    check: AtomicU64,
    value: AtomicU64,
}

impl Entry {
    fn read(&self) -> (u64, u64) {
        let value = self.value.load(Relaxed);
        (self.check.load(Relaxed) ^ value, value)
    }
}

/// One cache line.
#[derive(Debug, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

/// Exact values by key. A key describes its whole problem, so entries hold for later puzzles too.
#[derive(Debug, Default)]
pub(super) struct Table {
    buckets: Vec<Bucket>,
    /// A small search uses only the first buckets, which stay in the processor's cache.
    in_use: usize,
}

impl Table {
    /// Grows to suit a search over this many candidates, unless `should_stop` interrupts.
    pub(super) fn reserve(&mut self, candidates: usize, should_stop: impl Fn() -> bool) -> bool {
        // Searches store about a tenth of the square of their candidates, at the most.
        let wanted = (candidates.saturating_mul(candidates) / 16)
            .clamp(256, MOST_BUCKETS)
            .next_power_of_two();
        if wanted > self.buckets.len() {
            // Freed first, so that two tables never exist at once.
            self.buckets = Vec::new();
            self.buckets.reserve_exact(wanted);
        }
        while self.buckets.len() < wanted {
            let step = wanted.min(self.buckets.len() + (1 << 14));
            self.buckets.resize_with(step, Bucket::default);
            if step < wanted && should_stop() {
                return false;
            }
        }
        self.in_use = wanted;
        true
    }

    /// The stores after which a full table mostly forgets what it is about to need.
    pub(super) fn store_limit() -> u64 {
        MOST_BUCKETS as u64 * 4 * 16
    }

    fn bucket(&self, key: Key) -> &[Entry; 4] {
        let index = (u128::from(key.place) * self.in_use as u128) >> 64;
        &self.buckets[index as usize].0
    }

    pub(super) fn get(&self, key: Key) -> Option<u64> {
        let mut entries = self.bucket(key).iter().map(Entry::read);
        entries
            .find(|(check, _)| check | SIZE_BITS == key.check | SIZE_BITS)
            .map(|(_, value)| value)
    }

    /// Replaces the bucket's smallest set, which is the cheapest to solve again.
    pub(super) fn put(&self, key: Key, value: u64, rows: usize) {
        let size = u64::from(rows.ilog2()).min(SIZE_BITS);
        if let Some(entry) = self.bucket(key).iter().min_by_key(|entry| entry.read().0 & SIZE_BITS)
        {
            entry.value.store(value, Relaxed);
            entry.check.store((key.check & !SIZE_BITS | size) ^ value, Relaxed);
        }
    }
}
