//! Quickly adds up the weights (relative probabilities) of candidate boards.

use super::rows::{Block, COLUMNS};

#[derive(Debug, Clone, Copy)]
struct WeightClass {
    weight: u64,
    rows: u64,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Scales(Vec<WeightClass>);

impl Scales {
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

    #[inline(always)]
    pub(crate) fn weigh(&self, members: u64) -> u64 {
        let mut total = 0;
        for &WeightClass { weight, rows } in &self.0 {
            total += weight * u64::from((members & rows).count_ones());
        }
        total
    }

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
