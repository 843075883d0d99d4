//! Quickly adds up the weights (relative probabilities) of candidate boards.
//!
//! A puzzle's boards have only a few different weights. So counting the boards that have each
//! weight is faster than visiting every board.

use super::rows::{Block, COLUMNS};

/// The boards that share one weight (relative probability), within a block of up to 64 boards.
/// `rows` has a bit set for each of them.
#[derive(Debug, Clone, Copy)]
struct WeightClass {
    weight: u64,
    rows: u64,
}

/// A block of up to 64 boards, grouped by weight (relative probability) for fast summing.
#[derive(Debug, Clone, Default)]
pub(crate) struct Scales(Vec<WeightClass>);

impl Scales {
    /// Groups the first `count` boards of `block` by weight (relative probability), replacing the
    /// earlier groups.
    #[inline(always)]
    pub(crate) fn fit(&mut self, block: &Block, count: usize) {
        self.0.clear();
        let mut left = u64::MAX >> (u64::BITS as usize - count);
        while left != 0 {
            let weight = block.rows[left.trailing_zeros() as usize].weight;
            let alike = block.rows[..count]
                .iter()
                .rev()
                .fold(0, |rows, row| rows << 1 | u64::from(row.weight == weight));
            self.0.push(WeightClass { weight, rows: alike });
            left &= !alike;
        }
    }

    /// Sums the weights (relative probabilities) of the boards whose bits are set in `members`.
    #[inline(always)]
    pub(crate) fn weigh(&self, members: u64) -> u64 {
        let mut total = 0;
        for &WeightClass { weight, rows } in &self.0 {
            total += weight * u64::from((members & rows).count_ones());
        }
        total
    }

    /// Adds to each card's entry in `risks` the total weight (relative probability) of the boards
    /// on which that card is a Voltorb. `members` is a bit mask that selects which of the boards in
    /// `block` to count.
    #[inline(always)]
    pub(crate) fn add_risks(&self, block: &Block, members: u64, risks: &mut [u64; COLUMNS]) {
        for &WeightClass { weight, rows } in &self.0 {
            for (column, risk) in risks.iter_mut().enumerate() {
                *risk +=
                    weight * u64::from((members & rows & block.showing(column, 0)).count_ones());
            }
        }
    }
}
