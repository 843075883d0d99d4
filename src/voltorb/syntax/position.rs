//! One position, as a grid or as ten clues, in any form that can mean only one thing.

use std::fmt;

use thiserror::Error;

use super::readings::{Reading, Shape, diagnose, readings};
use super::tokens::{Tokens, without_fraction};
use crate::i18n::quoted;
use crate::lines::BadLine;
use crate::voltorb::analysis::prior;
use crate::voltorb::domain::{
    Card, ClueError, Clues, Level, Line, ParseBoardError, Position, Puzzle, RevealError, Rules,
};
use crate::voltorb::solver::{Candidates, Prior};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct TypedPosition {
    pub(crate) puzzle: Puzzle,
    /// `None` when it is unknown.
    pub(crate) level: Option<Level>,
}

/// The clues and the level, in the form that the manual teaches.
impl fmt::Display for TypedPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Line::all().try_for_each(|line| write!(f, "{} ", self.puzzle.clues().get(line)))?;
        f.write_str(&self.level.map_or("?".to_owned(), |level| level.to_string()))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum PositionError {
    #[error(transparent)]
    BadLine(#[from] BadLine),
    #[error("{0} is neither a grid such as 31010-11203-10110-11211-11101 nor a clue such as 7/1")]
    UnknownWord(String),
    #[error(
        "{0} is a date: a spreadsheet turns a clue such as 7/1 into one. Format the cells as text before typing, or give each number a cell of its own"
    )]
    SpreadsheetDate(String),
    #[error(transparent)]
    Board(#[from] ParseBoardError),
    #[error("a run of {0} digits is neither a grid, which has 25, nor ten clues")]
    Run(usize),
    #[error("ten clues are needed, five for the rows and five for the columns, but there are {0}")]
    ClueCount(usize),
    #[error("ten clues take 20 numbers and a grid 25, besides the level, but there are {0}")]
    NumberCount(usize),
    #[error(
        "the header has the clues in another order than the one that is read: rows A to E, then columns 1 to 5"
    )]
    HeaderOrder,
    #[error("{0} is left over after the clues and the level")]
    Stray(String),
    #[error(transparent)]
    Clues(#[from] ClueError),
    #[error("{0} is not a level: give 1 to {1}, or ? if it is unknown")]
    Level(String, Level),
    #[error("{0} is not a flipped card: write it as in A3=2, with a position from A1 to E5")]
    Flip(String),
    #[error("{0} is {1} on the grid, not {2}")]
    NotOnGrid(Position, Card, Card),
    #[error(transparent)]
    Reveal(#[from] RevealError),
    #[error("this can be read as '{0}' or as '{1}': write the one that you mean")]
    Ambiguous(String, String),
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct PositionParser {
    pub(crate) rules: Rules,
    /// Any grid that fits the clues will do, even one that the rules don't deal.
    pub(crate) clues_only: bool,
}

impl PositionParser {
    /// `None` for text that is blank or only a comment.
    pub(crate) fn parse(self, text: &str) -> Result<Option<TypedPosition>, PositionError> {
        let tokens = Tokens::of(text)?;
        if tokens.is_empty() {
            return Ok(None);
        }
        let (mut valid, mut errors) = (Vec::new(), Vec::new());
        for reading in readings(&tokens) {
            match self.resolve(reading, &tokens) {
                Ok(position) if valid.contains(&position) => {}
                Ok(position) => valid.push(position),
                Err(error) => errors.push(error),
            }
        }
        // A reading that no board can have isn't what was meant, if another is.
        if valid.len() > 1 {
            let possible: Vec<_> = valid
                .iter()
                .copied()
                .filter(|it| Candidates::new(&it.puzzle, self.prior(it.level)).is_ok())
                .collect();
            valid = if possible.is_empty() { valid } else { possible };
        }
        match valid[..] {
            [only] => Ok(Some(only)),
            [first, second, ..] => {
                Err(PositionError::Ambiguous(first.to_string(), second.to_string()))
            }
            [] => {
                Err(match (errors.into_iter().min_by_key(distance_from_valid), diagnose(&tokens)) {
                    // A long run can be cut into impossible clues in many ways, and none was meant.
                    (
                        Some(PositionError::Clues(ClueError::Impossible(..))),
                        run @ PositionError::Run(_),
                    ) => run,
                    (closest, diagnosis) => closest.unwrap_or(diagnosis),
                })
            }
        }
    }

    pub(crate) fn prior(self, level: Option<Level>) -> Prior {
        if self.clues_only { Prior::CluesAlone } else { prior(self.rules, level) }
    }

    fn resolve(
        self,
        (shape, level): Reading,
        tokens: &Tokens,
    ) -> Result<TypedPosition, PositionError> {
        let (board, clues) = match shape {
            Shape::Grid(board) => (Some(board), board.clues()),
            Shape::Clues(clues) => (None, Clues::new(clues)?),
        };
        let level =
            level.as_ref().or(tokens.level.as_ref()).map_or(Ok(None), |text| self.level(text))?;
        let add = |puzzle: Puzzle, &(at, given): &(Position, Option<Card>)| match (
            board.map(|board| board.card(at)),
            given,
        ) {
            (Some(actual), Some(given)) if actual != given => {
                Err(PositionError::NotOnGrid(at, actual, given))
            }
            (_, Some(Card::Voltorb)) => Ok(puzzle.with_voltorb(at)?),
            (Some(card), _) | (_, Some(card)) => Ok(puzzle.reveal(at, card)?),
            (None, None) => Err(PositionError::Flip(quoted(&at.to_string()))),
        };
        Ok(TypedPosition { puzzle: tokens.cards.iter().try_fold(Puzzle::new(clues), add)?, level })
    }

    /// `None` for `?` and 0, which mean that it is unknown.
    pub(crate) fn level(self, text: &str) -> Result<Option<Level>, PositionError> {
        let number = if text == "?" { Some(0) } else { without_fraction(text).parse().ok() };
        let number = number.filter(|&number| number <= self.rules.top_level().get());
        number
            .map(Level::new)
            .ok_or_else(|| PositionError::Level(quoted(text), self.rules.top_level()))
    }
}

/// The reading that got furthest is most likely the one that was meant, so its error is told.
fn distance_from_valid(error: &PositionError) -> u8 {
    match error {
        PositionError::Clues(ClueError::Impossible(..)) => 3,
        PositionError::Clues(_) => 2,
        PositionError::Level(..) => 1,
        _ => 0,
    }
}
