//! Weighs the rows of a block by counting them. A puzzle's boards have only a few different weights.

use super::rows::{Block, COLUMNS};

/// Each weight that occurs in one block, with the rows that have it.
#[derive(Debug, Clone, Default)]
pub(super) struct Scales(Vec<(u64, u64)>);

impl Scales {
    /// Starts over, with the first `count` rows of `block`.
    #[inline(always)]
    pub(super) fn fit(&mut self, block: &Block, count: usize) {
        self.0.clear();
        let mut left = u64::MAX >> (u64::BITS as usize - count);
        while left != 0 {
            let weight = block.rows[left.trailing_zeros() as usize].weight;
            let alike = block.rows[..count]
                .iter()
                .rev()
                .fold(0, |rows, row| rows << 1 | u64::from(row.weight == weight));
            self.0.push((weight, alike));
            left &= !alike;
        }
    }

    #[inline(always)]
    pub(super) fn weigh(&self, members: u64) -> u64 {
        let mut total = 0;
        for &(weight, rows) in &self.0 {
            total += weight * u64::from((members & rows).count_ones());
        }
        total
    }

    /// Adds, for each column, the weight of the `members` on which it is a Voltorb.
    #[inline(always)]
    pub(super) fn add_risks(&self, block: &Block, members: u64, risks: &mut [u64; COLUMNS]) {
        for &(weight, rows) in &self.0 {
            for (column, risk) in risks.iter_mut().enumerate() {
                *risk +=
                    weight * u64::from((members & rows & block.showing(column, 0)).count_ones());
            }
        }
    }
}
