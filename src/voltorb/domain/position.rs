//! Places on the board: one card, a row or column, and sets of cards.

use std::fmt;
use std::ops::{BitAnd, BitOr, Not, Sub};
use std::str::FromStr;

use thiserror::Error;

/// The place of a card, from A1 to E5.
///
/// ```
/// use voltorb_bridge::voltorb::domain::Position;
///
/// let position: Position = "c4".parse()?;
/// assert_eq!((position.row(), position.column()), (2, 3));
/// assert_eq!(position.to_string(), "C4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(u8);

/// The text names no place on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("a position must be from A1 to E5")]
#[non_exhaustive]
pub struct ParsePositionError;

impl Position {
    /// The position at a row and a column, both counted from 0.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row < 5 && column < 5).then(|| Self::wrapping(row, column))
    }

    pub(crate) fn wrapping(row: usize, column: usize) -> Self {
        Self((row % 5 * 5 + column % 5) as u8)
    }

    /// All 25 positions, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..25).map(Self)
    }

    /// The row, 0 for A to 4 for E.
    pub fn row(self) -> usize {
        self.index() / 5
    }

    /// The column, from 0 to 4.
    pub fn column(self) -> usize {
        self.index() % 5
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The row and the column that the card is in.
    pub fn lines(self) -> [Line; 2] {
        [Line(self.0 / 5), Line(5 + self.0 % 5)]
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [row, column] = self.lines();
        write!(f, "{}{}", row.label(), column.label())
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_ascii_uppercase().as_bytes() {
            &[row @ b'A'..=b'E', column @ b'1'..=b'5'] => {
                Ok(Self((row - b'A') * 5 + column - b'1'))
            }
            _ => Err(ParsePositionError),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Axis {
    Rows,
    Columns,
}

/// A row or a column.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line(u8);

impl Line {
    /// Rows A to E, then columns 1 to 5.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..10).map(Self)
    }

    pub(crate) fn rows() -> impl Iterator<Item = Self> {
        Self::all().take(5)
    }

    pub(crate) fn columns() -> impl Iterator<Item = Self> {
        Self::all().skip(5)
    }

    pub(crate) fn from_label(label: char) -> Option<Self> {
        Self::all().find(|line| line.label() == label.to_ascii_uppercase())
    }

    /// Whether the line is a row, not a column.
    pub fn is_row(self) -> bool {
        self.0 < 5
    }

    pub(crate) fn axis(self) -> Axis {
        if self.is_row() { Axis::Rows } else { Axis::Columns }
    }

    /// `A` to `E` for a row, `1` to `5` for a column.
    pub fn label(self) -> char {
        char::from(b"ABCDE12345"[self.index()])
    }

    /// The line's index in [`Line::all`], from 0 to 9.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The line's index among the rows, or among the columns, from 0 to 4.
    pub(crate) fn offset(self) -> usize {
        self.index() % 5
    }

    pub(crate) fn positions(self) -> Positions {
        const FIRST_ROW: u32 = 0b11111;
        const FIRST_COLUMN: u32 = 0b00001_00001_00001_00001_00001;
        let offset = self.offset();
        Positions(if self.is_row() { FIRST_ROW << (5 * offset) } else { FIRST_COLUMN << offset })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.is_row() { "row" } else { "column" }, self.label())
    }
}

/// A set of positions. Each is one bit, and A1 is the lowest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Positions(u32);

impl Positions {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self((1 << 25) - 1);

    pub(crate) fn from_bits(bits: u32) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub(crate) fn bits(self) -> u32 {
        self.0
    }

    pub(crate) fn contains(self, position: Position) -> bool {
        self.0 >> position.0 & 1 == 1
    }

    pub(crate) fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn first(self) -> Option<Position> {
        (self.0 != 0).then(|| Position(self.0.trailing_zeros() as u8))
    }

    pub(crate) fn iter(mut self) -> impl Iterator<Item = Position> {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl From<Position> for Positions {
    fn from(position: Position) -> Self {
        Self(1 << position.0)
    }
}

impl FromIterator<Position> for Positions {
    fn from_iter<I: IntoIterator<Item = Position>>(positions: I) -> Self {
        positions.into_iter().fold(Self::NONE, |set, position| set | position.into())
    }
}

impl BitOr for Positions {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Positions {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Positions {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for Positions {
    type Output = Self;
    fn not(self) -> Self {
        Self::ALL - self
    }
}
