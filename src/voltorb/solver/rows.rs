//! A set of candidates as the search holds it: a row for each board, a column for each card.
//!
//! Rows are kept twice: as bytes, to be hashed, and as bit sets by column, to be split.

use std::array::from_fn;
use std::hint::select_unpredictable;

use crate::voltorb::solver::candidates::Candidate;
use crate::voltorb::solver::cpu::Cpu;

pub(super) const COLUMNS: usize = 25;
/// The columns, padded to whole vectors.
pub(super) const WIDTH: usize = 32;
/// The rows of a block: one for each bit of a word.
pub(super) const BLOCK: usize = 64;

/// One board.
#[derive(Debug, Clone, Copy)]
#[repr(C, align(16))]
pub(super) struct Row {
    /// For each column, bit 0 for a Voltorb, or else the bit of its number.
    pub(super) cells: [u8; WIDTH],
    pub(super) weight: u64,
    /// Names the layout of 2s and 3s. Rows with the same pattern are adjacent.
    pub(super) pattern: u64,
}

impl Row {
    #[inline(always)]
    pub(super) fn new(candidate: &Candidate) -> Self {
        // A board has the low bits of its cards in one half, and the high bits in the other.
        let bits = candidate.board.bits();
        let cells = from_fn(|column| 1 << (bits >> column & 1 | bits >> (column + 31) & 2));
        Self { cells, weight: candidate.weight, pattern: candidate.pattern() }
    }
}

/// The indices of the set bits of `mask`, lowest first.
#[inline(always)]
pub(super) fn columns(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let column = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        column
    })
}

#[derive(Debug, Clone)]
#[repr(C, align(64))]
pub(super) struct Block {
    /// By face and then by column, the rows that show it.
    showing: [u64; 4 * COLUMNS],
    pub(super) rows: [Row; BLOCK],
}

impl Block {
    pub(super) const BLANK: Self = Self {
        showing: [0; 4 * COLUMNS],
        rows: [Row { cells: [0; WIDTH], weight: 0, pattern: 0 }; BLOCK],
    };

    /// Makes the bit sets of the first `count` rows. Those of later rows are left arbitrary.
    #[inline(always)]
    pub(super) fn index(&mut self, cpu: impl Cpu, count: usize) {
        let mut halves = [[[0; WIDTH]; 4]; 2];
        for (faces, rows) in
            halves.iter_mut().zip(self.rows.as_chunks::<32>().0).take(count.div_ceil(32))
        {
            for side in 0..2 {
                cpu.transpose(
                    #[inline(always)]
                    |row| rows[row].cells.as_chunks().0[side],
                    #[inline(always)]
                    |column, face, rows| faces[face][side * 16 + column] = rows,
                );
            }
        }
        let [low, high] = &halves;
        for (face, words) in self.showing.as_chunks_mut::<COLUMNS>().0.iter_mut().enumerate() {
            for (at, word) in words.iter_mut().enumerate() {
                *word = u64::from(low[face][at]) | u64::from(high[face][at]) << 32;
            }
        }
    }

    #[inline(always)]
    pub(super) fn showing(&self, column: usize, face: usize) -> u64 {
        self.showing[face * COLUMNS + column]
    }
}

/// Some of the rows of one block.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Span {
    pub(super) block: usize,
    pub(super) members: u64,
}

/// Some of the rows of some blocks. Flips narrow a set without copying rows.
#[derive(Clone, Copy)]
pub(super) struct Set<'a> {
    pub(super) blocks: &'a [Block],
    pub(super) spans: &'a [Span],
}

impl<'a> Set<'a> {
    #[inline(always)]
    pub(super) fn for_each(self, mut visit: impl FnMut(&'a Row)) {
        for span in self.spans {
            let (rows, mut members) = (&self.blocks[span.block].rows, span.members);
            while members != 0 {
                visit(&rows[members.trailing_zeros() as usize]);
                members &= members - 1;
            }
        }
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        self.spans.iter().map(|span| span.members.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub(super) fn survey(self, cpu: impl Cpu) -> Survey {
        let mut faces = 0;
        for &Span { block, members } in self.spans {
            let (chunks, rest) = self.blocks[block].showing.as_chunks();
            for (index, words) in chunks.iter().enumerate() {
                faces |= u128::from(cpu.meeting(words, members)) << (32 * index);
            }
            let met =
                rest.iter().rev().fold(0, |met, word| met << 1 | u32::from(word & members != 0));
            faces |= u128::from(met) << (32 * chunks.len());
        }
        Survey(faces)
    }

    /// The `moves` without those that are a Voltorb whenever another is. Surviving such a flip
    /// proves the other safe, so flipping the other first is as good.
    #[inline(always)]
    pub(super) fn undominated(self, cpu: impl Cpu, mut moves: u32) -> u32 {
        for column in columns(moves) {
            let mut spared = 1 << column;
            for &Span { block, members } in self.spans {
                let block = &self.blocks[block];
                let numbers = from_fn(|other| !block.showing(other, 0));
                spared |= cpu.meeting(&numbers, members & block.showing(column, 0));
            }
            moves &= select_unpredictable(moves >> column & 1 == 1, spared, u32::MAX);
        }
        moves
    }

    /// A number that depends on how often `column` shows each face.
    #[inline(always)]
    pub(super) fn signature(self, column: usize) -> u16 {
        let mut sum = 0u32;
        for span in self.spans {
            let block = &self.blocks[span.block];
            let rows = |face| (span.members & block.showing(column, face)).count_ones();
            // The factors are arbitrary, and the count of 1s follows from the others.
            sum = sum.wrapping_add(rows(0) * 0x2c1b + rows(2) * 0x71d3 + rows(3) * 0xb66f);
        }
        sum as u16
    }

    /// The weight won by flipping the 2s and 3s of the likeliest pattern.
    #[inline(always)]
    pub(super) fn heaviest_pattern(self) -> u64 {
        let (mut heaviest, mut weight, mut pattern) = (0, 0, 0);
        self.for_each(
            #[inline(always)]
            |row| {
                weight = row.weight + select_unpredictable(row.pattern == pattern, weight, 0);
                pattern = row.pattern;
                heaviest = heaviest.max(weight);
            },
        );
        heaviest
    }

    /// Whether some pattern has no 2 or 3 in the `chosen` columns.
    #[inline(always)]
    pub(super) fn has_pattern_outside(self, chosen: u32) -> bool {
        self.spans.iter().any(|span| {
            let block = &self.blocks[span.block];
            let multipliers = |column| block.showing(column, 2) | block.showing(column, 3);
            columns(chosen).fold(span.members, |rows, column| rows & !multipliers(column)) != 0
        })
    }
}

/// For each face, the columns of a set that can show it.
///
/// Flips only rule out faces, so a set holds every candidate that its survey allows. Within one
/// puzzle, then, the survey names the set.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Survey(pub(super) u128);

impl Survey {
    #[inline(always)]
    pub(super) fn showing(self, face: usize) -> u32 {
        (self.0 >> (face * COLUMNS)) as u32 & ((1 << COLUMNS) - 1)
    }

    /// The columns that can show two different numbers. Only their flips teach anything.
    #[inline(always)]
    pub(super) fn informative(self) -> u32 {
        let (one, two, three) = (self.showing(1), self.showing(2), self.showing(3));
        one & two | one & three | two & three
    }

    /// The columns that show this number on every row.
    #[inline(always)]
    pub(super) fn certain(self, number: usize) -> u32 {
        self.showing(number) & !(self.risky() | self.informative())
    }

    /// The columns that can be a 2 or a 3.
    #[inline(always)]
    pub(super) fn multipliers(self) -> u32 {
        self.showing(2) | self.showing(3)
    }

    /// The columns that can be a Voltorb.
    #[inline(always)]
    pub(super) fn risky(self) -> u32 {
        self.showing(0)
    }
}
