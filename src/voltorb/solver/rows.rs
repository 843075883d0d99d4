//! A set of candidates as the search holds it: a row for each board, a byte for each card.
//!
//! The loops over a row's bytes compile to vector instructions.

use std::hint::select_unpredictable;

use super::candidates::Candidate;
use crate::voltorb::domain::Position;

/// The low half of a cell has one bit for its face, so that an or over rows lists the faces. The
/// high half is arbitrary, and spreads the sums that put columns in order.
const CELLS: [u8; 4] = [0x01, 0x12, 0x54, 0xe8];
const VOLTORB: u8 = CELLS[0];
pub(super) const FACE_BITS: u8 = 0x0f;

/// Rows with room for every card, and rows for at most 16 cards, which are twice as fast.
pub(super) const WIDE: usize = 32;
pub(super) const NARROW: usize = 16;

/// One or more boards that agree on every card that still matters.
#[derive(Debug, Clone, Copy)]
#[repr(C, align(16))]
pub(super) struct Row<const N: usize> {
    pub(super) cells: [u8; N],
    pub(super) weight: u64,
    /// Names the layout of 2s and 3s. Rows with the same pattern are adjacent.
    pub(super) pattern: u64,
}

impl<const N: usize> Row<N> {
    pub(super) const BLANK: Self = Self { cells: [0; N], weight: 0, pattern: 0 };
}

impl From<&Candidate> for Row<WIDE> {
    fn from(candidate: &Candidate) -> Self {
        let mut cells = [0; WIDE];
        for (cell, position) in cells.iter_mut().zip(Position::all()) {
            *cell = CELLS[usize::from(candidate.board.card(position).number())];
        }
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

/// Bit number `bit` of each byte.
#[inline(always)]
fn bits_at<const N: usize>(bytes: [u8; N], bit: u32) -> u32 {
    let gather = |word: [u8; 8]| {
        let ones = u64::from_le_bytes(word) >> bit & 0x0101_0101_0101_0101;
        (ones.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
    };
    bytes.as_chunks().0.iter().rev().fold(0, |bits, &word| bits << 8 | gather(word))
}

/// Some of the rows of a table. Flips narrow a set by listing members, without copying rows.
#[derive(Clone, Copy)]
pub(super) struct Set<'a, const N: usize> {
    pub(super) rows: &'a [Row<N>],
    pub(super) members: &'a [u32],
}

impl<'a, const N: usize> Set<'a, N> {
    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = &'a Row<N>> {
        self.members.iter().map(move |&member| &self.rows[member as usize])
    }

    /// Lists in `out` the members that have `cell` in `column`, and counts them.
    #[inline(always)]
    pub(super) fn select(self, column: usize, cell: u8, out: &mut [u32]) -> usize {
        let mut count = 0;
        for (&member, row) in self.members.iter().zip(self.iter()) {
            // Writing always and counting sometimes leaves no branch to mispredict.
            out[count] = member;
            count += usize::from(row.cells[column % N] == cell);
        }
        count
    }

    #[inline(always)]
    pub(super) fn survey(self) -> Survey<N> {
        let (mut faces, mut weight) = ([0; N], 0);
        for row in self.iter() {
            faces = std::array::from_fn(|column| faces[column] | row.cells[column]);
            weight += row.weight;
        }
        Survey { faces, weight }
    }

    /// For each column, a weighted sum of its cells, which no reordering or merging of rows changes.
    #[inline(always)]
    pub(super) fn sums(self) -> [u16; N] {
        self.iter().fold([0; N], |sums, row| {
            let weighted =
                |column: usize| u16::from(row.cells[column]).wrapping_mul(row.weight as u16);
            std::array::from_fn(|column| sums[column].wrapping_add(weighted(column)))
        })
    }

    /// The weight won by flipping the 2s and 3s of the likeliest pattern.
    #[inline(always)]
    pub(super) fn heaviest_pattern(self) -> u64 {
        let (mut heaviest, mut weight, mut pattern) = (0, 0, 0);
        for row in self.iter() {
            weight = row.weight + select_unpredictable(row.pattern == pattern, weight, 0);
            pattern = row.pattern;
            heaviest = heaviest.max(weight);
        }
        heaviest
    }

    /// For each column, the weight on which it is a Voltorb.
    #[inline(always)]
    pub(super) fn risks(self) -> [u64; N] {
        self.iter().fold([0; N], |risks, row| {
            let lost =
                |column: usize| row.weight & u64::from(row.cells[column] & VOLTORB).wrapping_neg();
            std::array::from_fn(|column| risks[column] + lost(column))
        })
    }

    /// The columns that are a Voltorb whenever `column` is, itself included. None is a better flip.
    #[inline(always)]
    pub(super) fn dominated_by(self, column: usize) -> u32 {
        let shared = self.iter().fold([VOLTORB; N], |shared, row| {
            let spared = (row.cells[column % N] & VOLTORB).wrapping_sub(1);
            std::array::from_fn(|other| shared[other] & (row.cells[other] | spared))
        });
        bits_at(shared, 0)
    }
}

/// The faces that each column of a set can show, and the set's weight.
pub(super) struct Survey<const N: usize> {
    faces: [u8; N],
    pub(super) weight: u64,
}

impl<const N: usize> Survey<N> {
    /// The columns that can show two different numbers. Only their flips teach anything.
    #[inline(always)]
    pub(super) fn informative(&self) -> u32 {
        let [one, two, three] = [1, 2, 3].map(|bit| bits_at(self.faces, bit));
        one & two | one & three | two & three
    }

    /// The columns that can be a Voltorb.
    #[inline(always)]
    pub(super) fn risky(&self) -> u32 {
        bits_at(self.faces, 0)
    }

    /// The numbers that `column` can show.
    #[inline(always)]
    pub(super) fn numbers(&self, column: usize) -> impl Iterator<Item = u8> {
        columns(u32::from(self.faces[column % N] & FACE_BITS) >> 1).map(|number| CELLS[number + 1])
    }
}
