//! Parses one position: a board written as a grid of 25 cards or as ten clues.

use std::fmt;

use thiserror::Error;

use super::readings::{Reading, Shape, diagnose, readings};
use super::tokens::{NamedCard, Tokens, without_fraction};
use crate::i18n::{Phrase, Say, quoted, say};
use crate::lines::BadLine;
use crate::voltorb::analysis::prior;
use crate::voltorb::domain::{
    Board, Card, ClueError, Clues, Level, Line, ParseBoardError, Position, Puzzle, RevealError,
    Rules,
};
use crate::voltorb::solver::{Candidates, Prior};

pub(crate) const EXAMPLE_CLUES: &str = "7/1 6/0 3/3 7/2 3/2 5/2 2/3 7/1 6/2 6/0 4";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct TypedPuzzle {
    pub(crate) puzzle: Puzzle,
    /// The board's level, or `None` if it is unknown.
    pub(crate) level: Option<Level>,
}

impl fmt::Display for TypedPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Line::all().try_for_each(|line| write!(f, "{} ", self.puzzle.clues().get(line)))?;
        f.write_str(&self.level.map_or("?".to_owned(), |level| level.to_string()))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
pub(crate) enum PositionError {
    BadLine(#[from] BadLine),
    UnknownWord(String),
    SpreadsheetDate(String),
    Board(#[from] ParseBoardError),
    Run(usize),
    ClueCount(usize),
    NumberCount(usize),
    HeaderOrder,
    Stray(String),
    Clues(#[from] ClueError),
    Level(String, Level),
    Flip(String),
    NotOnGrid(Position, Card, Card),
    Reveal(#[from] RevealError),
    Ambiguous(String, String),
    NotText,
    Label(String),
    PartKnownGrid(String),
    SeveralLines(usize),
}

impl Say for PositionError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::BadLine(error) => error.phrase(),
            Self::Board(error) => error.phrase(),
            Self::Clues(error) => error.phrase(),
            Self::Reveal(error) => error.phrase(),
            Self::UnknownWord(word) => say!(position_unknown_word, word),
            Self::SpreadsheetDate(word) => say!(position_spreadsheet_date, word),
            Self::HeaderOrder => say!(position_header_order),
            Self::Run(digits) => say!(position_run, digits),
            Self::NumberCount(count) => say!(position_number_count, count),
            Self::Stray(word) => say!(position_stray, word),
            Self::Ambiguous(first, second) => say!(position_ambiguous, first, second),
            Self::NotText => say!(position_not_text, example = EXAMPLE_CLUES),
            Self::Label(label) => say!(position_label, label, example = EXAMPLE_CLUES),
            Self::PartKnownGrid(cards) => say!(position_part_known_grid, cards),
            Self::SeveralLines(lines) => say!(position_several_lines, lines),
            Self::ClueCount(count) => say!(position_clue_count, count),
            Self::Level(word, top) => say!(position_level, word, top),
            Self::Flip(word) => say!(position_flip, word),
            Self::NotOnGrid(at, actual, given) => say!(position_not_on_grid, at, actual, given),
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct PositionParser {
    pub(crate) rules: Rules,
    pub(crate) clues_only: bool,
}

impl PositionParser {
    /// Parses a board written as a grid or as ten clues, with its level and known cards if given.
    pub(crate) fn parse(self, text: &str) -> Result<Option<TypedPuzzle>, PositionError> {
        let tokens = Tokens::of(text)?;
        if tokens.is_empty() {
            return Ok(None);
        }
        let mut valid = Vec::new();
        let mut errors = Vec::new();
        for reading in readings(&tokens) {
            match self.resolve(&reading, &tokens) {
                Ok(typed) if valid.contains(&typed) => {}
                Ok(typed) => valid.push(typed),
                Err(error) => errors.push(error),
            }
        }
        // Drops the readings that fit no board, unless that is all of them.
        if valid.len() > 1 && valid.iter().any(|typed| self.has_candidates(typed)) {
            valid.retain(|typed| self.has_candidates(typed));
        }
        match valid[..] {
            [only] => Ok(Some(only)),
            [first, second, ..] => {
                Err(PositionError::Ambiguous(first.to_string(), second.to_string()))
            }
            [] => Err(likeliest_error(errors, &tokens)),
        }
    }

    fn has_candidates(self, typed: &TypedPuzzle) -> bool {
        Candidates::new(&typed.puzzle, self.prior(typed.level)).is_ok()
    }

    pub(crate) fn prior(self, level: Option<Level>) -> Prior {
        if self.clues_only { Prior::CluesAlone } else { prior(self.rules, level) }
    }

    fn resolve(self, reading: &Reading, tokens: &Tokens) -> Result<TypedPuzzle, PositionError> {
        let (board, clues) = match reading.shape {
            Shape::Grid(board) => (Some(board), board.clues()),
            Shape::Clues(clues) => (None, Clues::new(clues)?),
        };
        let level = match reading.level.as_ref().or(tokens.level.as_ref()) {
            Some(text) => self.level(text)?,
            None => None,
        };
        let mut puzzle = Puzzle::new(clues);
        for &card in &tokens.cards {
            puzzle = with_card(puzzle, card, board)?;
        }
        Ok(TypedPuzzle { puzzle, level })
    }

    /// Reads a level. `?` and 0 mean that it is unknown, and give `None`.
    pub(crate) fn level(self, text: &str) -> Result<Option<Level>, PositionError> {
        let number = if text == "?" { Some(0) } else { without_fraction(text).parse().ok() };
        let number = number.filter(|&number| number <= self.rules.top_level().get());
        number
            .map(Level::new)
            .ok_or_else(|| PositionError::Level(quoted(text), self.rules.top_level()))
    }
}

/// Records in `puzzle` that the card `at` is known to be `face`.
fn with_card(
    puzzle: Puzzle,
    (at, face): NamedCard,
    board: Option<Board>,
) -> Result<Puzzle, PositionError> {
    let on_board = board.map(|board| board.card(at));
    match (on_board, face) {
        (Some(actual), Some(given)) if actual != given => {
            Err(PositionError::NotOnGrid(at, actual, given))
        }
        (_, Some(Card::Voltorb)) => Ok(puzzle.with_voltorb(at)?),
        (Some(card), _) | (_, Some(card)) => Ok(puzzle.reveal(at, card)?),
        (None, None) => Err(PositionError::Flip(quoted(&at.to_string()))),
    }
}

fn likeliest_error(errors: Vec<PositionError>, tokens: &Tokens) -> PositionError {
    let closest = errors.into_iter().min_by_key(distance_from_valid);
    match (closest, diagnose(tokens)) {
        // A run of the wrong length nearly always splits into ten clues that nobody meant.
        (Some(PositionError::Clues(ClueError::Impossible(..))), run @ PositionError::Run(_)) => run,
        (closest, diagnosis) => closest.unwrap_or(diagnosis),
    }
}

/// The reading that passed the most checks was probably the one meant.
fn distance_from_valid(error: &PositionError) -> u8 {
    match error {
        PositionError::Clues(ClueError::Impossible(..)) => 3,
        PositionError::Clues(_) => 2,
        PositionError::Level(..) => 1,
        _ => 0,
    }
}
