//! The 25 card faces of a round.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use super::{Card, Clues, Position, Positions};

/// A 5×5 grid of cards, written as five rows joined by `-`, with `0` or `X` for a Voltorb.
///
/// ```
/// use voltorb_bridge::voltorb::domain::{Board, Card};
///
/// let board: Board = "31X1X-112X3-1X11X-11211-111X1".parse()?;
/// assert_eq!(board.card("B5".parse()?), Card::Three);
/// assert_eq!(board.to_string(), "31010-11203-10110-11211-11101");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// Each card is stored as a two-bit number: 0 for a Voltorb, or 1 to 3. For the card with index `i`,
// the low bit is at bit `i` of the integer, and the high bit is at bit `i + 32`. Only 2s and 3s
// have their high bit set, so the upper half of the integer shows where they are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(u64);

/// Why a text isn't a [`Board`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// The text doesn't have five rows. Holds the number of rows that it has.
    #[error("a grid is 5 rows joined by '-', but this has {0}")]
    RowCount(usize),
    /// A row doesn't have five cards. Holds the row's letter, and the number of cards that it has.
    #[error("row {0} needs 5 cards, but has {1}")]
    RowLength(char, usize),
    /// This character doesn't stand for a card.
    #[error("{0:?} is not a card: use 1, 2, 3, and 0 or X for a Voltorb")]
    Symbol(char),
}

impl Board {
    /// The board on which every card is a Voltorb.
    pub(crate) const BLANK: Self = Self(0);

    /// The board with these cards, row by row.
    pub fn new(cards: [Card; 25]) -> Self {
        Position::all().zip(cards).fold(Self::BLANK, |board, (at, card)| board.with(at, card))
    }

    /// The card at `position`.
    pub fn card(self, position: Position) -> Card {
        let bits = self.0 >> position.index();
        Card::ALL[(bits & 1 | bits >> 31 & 2) as usize]
    }

    /// The sum and the Voltorb count of every row and column.
    pub fn clues(self) -> Clues {
        Clues::of(self)
    }

    pub(crate) fn with(self, position: Position, card: Card) -> Self {
        let number = u64::from(card.number());
        let others = self.only(!Positions::from(position));
        Self(others.0 | (number & 1 | (number & 2) << 31) << position.index())
    }

    pub(crate) fn only(self, positions: Positions) -> Self {
        let mask = u64::from(positions.bits());
        Self(self.0 & (mask | mask << 32))
    }

    /// No position may be filled on both.
    pub(crate) fn joined(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) fn bits(self) -> u64 {
        self.0
    }

    /// Where the 2s and 3s are.
    pub(crate) fn multipliers(self) -> Positions {
        Positions::from_bits((self.0 >> 32) as u32)
    }

    pub(crate) fn places_of(self, card: Card) -> Positions {
        let odd = Positions::from_bits(self.0 as u32);
        let high = self.multipliers();
        match card {
            Card::Voltorb => !(odd | high),
            Card::One => odd - high,
            Card::Two => high - odd,
            Card::Three => odd & high,
        }
    }

    pub(crate) fn sum(self, positions: Positions) -> u8 {
        let odd = Positions::from_bits(self.0 as u32);
        (odd & positions).len() + 2 * (self.multipliers() & positions).len()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Position::all().try_for_each(|at| {
            let joint = if at.column() == 0 && at.row() > 0 { "-" } else { "" };
            write!(f, "{joint}{}", self.card(at).number())
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rows = text.split('-').count();
        if rows != 5 {
            return Err(ParseBoardError::RowCount(rows));
        }
        let mut board = Self::BLANK;
        for (row, symbols) in super::Line::rows().zip(text.split('-')) {
            let length = symbols.chars().count();
            if length != 5 {
                return Err(ParseBoardError::RowLength(row.label(), length));
            }
            for (at, symbol) in row.positions().iter().zip(symbols.chars()) {
                let card = Card::from_symbol(symbol).ok_or(ParseBoardError::Symbol(symbol))?;
                board = board.with(at, card);
            }
        }
        Ok(board)
    }
}
