//! The sums and Voltorb counts beside the board.

use std::fmt;

use thiserror::Error;

use super::{Board, Card, Line};

/// What a row or column shows: the sum of its numbers and its count of Voltorbs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Clue {
    /// The sum of the line's numbers.
    pub sum: u8,
    /// The line's count of Voltorbs.
    pub voltorbs: u8,
}

impl Clue {
    /// Whether some line of five cards has this sum and this count of Voltorbs.
    pub(crate) fn is_possible(self) -> bool {
        5u8.checked_sub(self.voltorbs)
            .is_some_and(|numbers| (numbers..=3 * numbers).contains(&self.sum))
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.sum, self.voltorbs)
    }
}

/// The ten clues of a board. Each clue can be met by some five cards, and the row clues add up to
/// the same totals as the column clues.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Clues([Clue; 10]);

/// Why ten clues can't belong to one board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ClueError {
    /// No five cards give this line's clue.
    #[error("no line can have the clue {1} of {0}")]
    Impossible(Line, Clue),
    /// The sums of the rows and of the columns differ.
    #[error("the row sums add up to {rows}, but the column sums to {columns}")]
    SumsDiffer {
        /// The total of the rows.
        rows: u8,
        /// The total of the columns.
        columns: u8,
    },
    /// The Voltorb counts of the rows and of the columns differ.
    #[error("the rows' Voltorbs add up to {rows}, but the columns' to {columns}")]
    VoltorbsDiffer {
        /// The total of the rows.
        rows: u8,
        /// The total of the columns.
        columns: u8,
    },
}

impl Clues {
    /// Creates a board's clues from those of rows A to E, followed by those of columns 1 to 5.
    /// Fails if a clue is impossible, or if the rows and the columns have different totals.
    pub fn new(clues: [Clue; 10]) -> Result<Self, ClueError> {
        if let Some((line, clue)) = Line::all().zip(clues).find(|(_, clue)| !clue.is_possible()) {
            return Err(ClueError::Impossible(line, clue));
        }
        let rows = total(&clues[..5]);
        let columns = total(&clues[5..]);
        if rows.sum != columns.sum {
            return Err(ClueError::SumsDiffer { rows: rows.sum, columns: columns.sum });
        }
        if rows.voltorbs != columns.voltorbs {
            return Err(ClueError::VoltorbsDiffer {
                rows: rows.voltorbs,
                columns: columns.voltorbs,
            });
        }
        Ok(Self(clues))
    }

    pub(super) fn of(board: Board) -> Self {
        let mut clues = [Clue::default(); 10];
        for (clue, line) in clues.iter_mut().zip(Line::all()) {
            clue.sum = board.sum(line.positions());
            clue.voltorbs = (board.places_of(Card::Voltorb) & line.positions()).len();
        }
        Self(clues)
    }

    /// The clue of one line.
    pub fn get(&self, line: Line) -> Clue {
        self.0[line.index()]
    }

    /// The sum and the Voltorb count of the whole board.
    pub(crate) fn total(&self) -> Clue {
        total(&self.0[..5])
    }
}

fn total(clues: &[Clue]) -> Clue {
    Clue {
        sum: clues.iter().map(|clue| clue.sum).sum(),
        voltorbs: clues.iter().map(|clue| clue.voltorbs).sum(),
    }
}
