//! Random numbers that a seed fixes for ever.
//!
//! rand may change its shuffles and ranges between releases, so only the generator's raw output
//! is used.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Debug, Clone)]
pub(crate) struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// The stream for one use of a seed. Different `labels` give unrelated streams.
    pub(crate) fn new(seed: u64, labels: &[u64]) -> Self {
        let start = Xoshiro256PlusPlus::seed_from_u64;
        Self(labels.iter().fold(start(seed), |mut source, label| start(source.next_u64() ^ label)))
    }

    /// A uniform number in `0..bound`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let unbiased = u64::MAX - u64::MAX % bound;
        loop {
            let draw = self.0.next_u64();
            if draw < unbiased {
                return (draw % bound) as usize;
            }
        }
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
