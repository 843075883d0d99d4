//! Stores a set of candidate boards as a table. In the search, a *row* is one whole board, and a
//! *column* is one of the 25 cards.
//!
//! Each board is stored in two forms. The first has a byte for each card, and is quick to hash. The
//! second uses bit masks with one bit per board. There is a mask for each card and face, such as
//! "the boards where B2 is a 3". Finding the boards that fit a flip then takes a single AND.

use std::array::from_fn;
use std::hint::select_unpredictable;

use super::cpu::Cpu;
use crate::voltorb::solver::candidates::Candidate;

pub(crate) const COLUMNS: usize = 25;
/// The number of cards on a board, 25, rounded up to fill a 32-byte vector.
pub(crate) const WIDTH: usize = 32;
/// The number of boards in a [`Block`], chosen so that a `u64` has one bit for each.
pub(crate) const BLOCK: usize = 64;

/// The bytes that encode a Voltorb, a 1, a 2 and a 3, in that order. The low four bits identify the
/// face, with one bit for each.
///
/// The search adds up one card's bytes over many boards, and uses the sum as a hash of how often
/// that card has each face. The high four bits are chosen to make collisions in that hash rare.
const CELLS: [u8; 4] = [0x11, 0x02, 0xf4, 0x68];

#[derive(Debug, Clone, Copy)]
#[repr(C, align(16))]
pub(crate) struct Row {
    /// For each card, the byte from [`CELLS`] that stands for its face.
    pub(crate) cells: [u8; WIDTH],
    pub(crate) weight: u64,
    /// Where the board's 2s and 3s lie, as bits. Boards are sorted so that those with equal
    /// patterns are next to each other.
    pub(crate) pattern: u64,
}

impl Row {
    #[inline(always)]
    pub(crate) fn new(candidate: &Candidate) -> Self {
        // A face's low bit is at `column`, and its high bit at `column + 32`.
        let bits = candidate.board.bits();
        let cells =
            from_fn(|column| CELLS[(bits >> column & 1 | bits >> (column + 31) & 2) as usize]);
        Self { cells, weight: candidate.weight, pattern: candidate.pattern() }
    }
}

#[inline(always)]
pub(crate) fn columns(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let column = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        column
    })
}

/// Up to 64 candidate boards (`rows`), with bit masks that tell which of them have a given face on
/// a given card.
#[derive(Debug, Clone)]
#[repr(C, align(64))]
pub(crate) struct Block {
    /// Entry `face * COLUMNS + card` has a bit set for each board on which that card has that face.
    showing: [u64; 4 * COLUMNS],
    pub(crate) rows: [Row; BLOCK],
}

impl Block {
    pub(crate) const BLANK: Self = Self {
        showing: [0; 4 * COLUMNS],
        rows: [Row { cells: [0; WIDTH], weight: 0, pattern: 0 }; BLOCK],
    };

    #[inline(always)]
    pub(crate) fn index(&mut self, cpu: impl Cpu, count: usize) {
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
    pub(crate) fn showing(&self, column: usize, face: usize) -> u64 {
        self.showing[face * COLUMNS + column]
    }
}

/// A subset of the up to 64 candidate boards that one [`Block`] stores.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Span {
    pub(crate) block: usize,
    /// Bit `i` is set if board `i` of the block is in the subset.
    pub(crate) members: u64,
}

/// A set of candidate boards.
#[derive(Clone, Copy)]
pub(crate) struct Set<'a> {
    pub(crate) blocks: &'a [Block],
    pub(crate) spans: &'a [Span],
}

impl<'a> Set<'a> {
    #[inline(always)]
    pub(crate) fn for_each(self, mut visit: impl FnMut(&'a Row)) {
        for span in self.spans {
            let rows = &self.blocks[span.block].rows;
            let mut members = span.members;
            while members != 0 {
                visit(&rows[members.trailing_zeros() as usize]);
                members &= members - 1;
            }
        }
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.spans.iter().map(|span| span.members.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub(crate) fn survey(self, cpu: impl Cpu) -> Survey {
        let mut faces = 0;
        for &Span { block, members } in self.spans {
            let (chunks, rest) = self.blocks[block].showing.as_chunks();
            for (index, words) in chunks.iter().enumerate() {
                faces |= u128::from(cpu.overlapping(words, members)) << (32 * index);
            }
            let met =
                rest.iter().rev().fold(0, |met, word| met << 1 | u32::from(word & members != 0));
            faces |= u128::from(met) << (32 * chunks.len());
        }
        Survey(faces)
    }

    /// Removes the dominated cards from the bit mask `moves`, since they needn't be searched.
    ///
    /// Card A is dominated by card B if B is safe on every board where A is safe. A player who
    /// wants to flip A can then flip B first at no extra risk.
    #[inline(always)]
    pub(crate) fn undominated(self, cpu: impl Cpu, mut moves: u32) -> u32 {
        for column in columns(moves) {
            let mut spared = 1 << column;
            for &Span { block, members } in self.spans {
                let block = &self.blocks[block];
                let numbers = from_fn(|other| !block.showing(other, 0));
                spared |= cpu.overlapping(&numbers, members & block.showing(column, 0));
            }
            moves &= select_unpredictable(moves >> column & 1 == 1, spared, u32::MAX);
        }
        moves
    }

    /// Returns a hash for each card, of how often that card shows each face on these boards.
    #[inline(always)]
    pub(crate) fn signatures(self) -> [u16; WIDTH] {
        let mut sums = [0u16; WIDTH];
        self.for_each(
            #[inline(always)]
            |row| {
                for (sum, &cell) in sums.iter_mut().zip(&row.cells) {
                    *sum = sum.wrapping_add(cell.into());
                }
            },
        );
        sums
    }

    #[inline(always)]
    pub(crate) fn heaviest_pattern(self) -> u64 {
        let mut heaviest = 0;
        let mut weight = 0;
        let mut pattern = 0;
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

    /// Whether there is a board in this set on which every card in the bit mask `chosen` is a 1 or
    /// a Voltorb.
    #[inline(always)]
    pub(crate) fn has_pattern_outside(self, chosen: u32) -> bool {
        self.spans.iter().any(|span| {
            let block = &self.blocks[span.block];
            let multipliers = |column| block.showing(column, 2) | block.showing(column, 3);
            columns(chosen).fold(span.members, |rows, column| rows & !multipliers(column)) != 0
        })
    }
}

/// The faces that each card can still show, given a set of candidate boards. Bit `face * COLUMNS +
/// card` is set if that card has that face on some board.
///
/// Within one puzzle, two different sets never have the same survey, so a survey can serve as a
/// cache key. This is because a flip only rules out faces of a card. The set is always all of the
/// puzzle's boards that have none of the ruled-out faces.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Survey(pub(crate) u128);

impl Survey {
    /// A bit mask of the cards that can show `face`, where 0 is the Voltorb.
    #[inline(always)]
    pub(crate) fn showing(self, face: usize) -> u32 {
        (self.0 >> (face * COLUMNS)) as u32 & ((1 << COLUMNS) - 1)
    }

    /// A bit mask of the cards that can show two different numbers.
    #[inline(always)]
    pub(crate) fn informative(self) -> u32 {
        let one = self.showing(1);
        let two = self.showing(2);
        let three = self.showing(3);
        one & two | one & three | two & three
    }

    /// A bit mask of the cards that are `number` on every candidate board.
    #[inline(always)]
    pub(crate) fn certain(self, number: usize) -> u32 {
        self.showing(number) & !(self.risky() | self.informative())
    }

    /// A bit mask of the cards that can be a 1, a 2 or a 3.
    #[inline(always)]
    pub(crate) fn numbers(self) -> u32 {
        self.showing(1) | self.multipliers()
    }

    /// A bit mask of the cards that can be a 2 or a 3.
    #[inline(always)]
    pub(crate) fn multipliers(self) -> u32 {
        self.showing(2) | self.showing(3)
    }

    /// A bit mask of the cards that can be a Voltorb.
    #[inline(always)]
    pub(crate) fn risky(self) -> u32 {
        self.showing(0)
    }
}
