//! Positions written on one line, in board form or in clue form.

use thiserror::Error;

use crate::i18n::quoted;
use crate::voltorb::analysis::{Depth, Query, prior};
use crate::voltorb::domain::{
    Board, Card, Clue, ClueError, Clues, Level, ParseBoardError, Position, Puzzle, RevealError,
    Rules,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct TypedPosition {
    pub(crate) puzzle: Puzzle,
    /// `None` when it is unknown.
    pub(crate) level: Option<Level>,
}

impl TypedPosition {
    pub(crate) fn query(self, rules: Rules) -> Query {
        Query {
            puzzle: self.puzzle,
            rules,
            prior: prior(rules, self.level),
            depth: Depth::BestCard,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum PositionError {
    #[error("{0} is neither a grid such as 31010-11203-10110-11211-11101 nor a clue such as 7/1")]
    UnknownForm(String),
    #[error(transparent)]
    Board(#[from] ParseBoardError),
    #[error("{0} is not a clue: write the sum and the Voltorbs as in 7/1")]
    Clue(String),
    #[error("ten clues are needed, five for the rows and five for the columns, but there are {0}")]
    ClueCount(usize),
    #[error(transparent)]
    Clues(#[from] ClueError),
    #[error("the level is missing: give 1 to {0}, or ? if it is unknown")]
    NoLevel(Level),
    #[error("{0} is not a level: give 1 to {1}, or ? if it is unknown")]
    Level(String, Level),
    #[error("{0} is not a flipped card: write it as in A3=2, with a position from A1 to E5")]
    Flip(String),
    #[error("{0} is {1} on the grid, not {2}")]
    NotOnGrid(Position, Card, Card),
    #[error(transparent)]
    Reveal(#[from] RevealError),
}

/// `None` for a line that holds no position.
pub(crate) fn parse_position(
    line: &str,
    rules: Rules,
) -> Result<Option<TypedPosition>, PositionError> {
    let fields = fields(line);
    let Some(first) = fields.first() else { return Ok(None) };
    let clue_count = fields.iter().take_while(|field| field.contains('/')).count();
    let (board, clues, rest) = match clue_count {
        0 if first.contains('-') => {
            first.parse().map(|board: Board| (Some(board), board.clues(), &fields[1..]))?
        }
        0 => return Err(PositionError::UnknownForm(quoted(first))),
        _ => (None, clues(&fields[..clue_count])?, &fields[clue_count..]),
    };
    let (level, flips) = rest.split_first().ok_or(PositionError::NoLevel(rules.top_level()))?;
    let level = (level != "?").then(|| parse_level(level, rules)).transpose()?;
    let puzzle = flips.iter().try_fold(Puzzle::new(clues), |puzzle, field| {
        let (position, card) = flip(field, board)?;
        Ok::<_, PositionError>(puzzle.reveal(position, card)?)
    })?;
    Ok(Some(TypedPosition { puzzle, level }))
}

/// Splits a line however people, editors and spreadsheets have dressed it.
fn fields(line: &str) -> Vec<String> {
    let plain = |symbol: char| match symbol {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(symbol) - 0xfee0).unwrap_or(symbol),
        '‐'..='―' | '−' => '-',
        other => other,
    };
    let text: String = line.chars().map(plain).take_while(|&symbol| symbol != '#').collect();
    if text.trim().to_ascii_lowercase().starts_with("sep=") {
        return Vec::new();
    }
    let mut fields: Vec<String> = Vec::new();
    let parts = text.split(|symbol: char| {
        symbol.is_whitespace() || ",;|\"'“”‘’\u{feff}\u{200b}\u{1a}".contains(symbol)
    });
    for part in parts.filter(|part| !part.is_empty()) {
        match fields.last_mut() {
            Some(last)
                if last.ends_with(['/', '=', '-'])
                    || part.starts_with(['/', '='])
                    || part == "-" =>
            {
                *last += part;
            }
            _ => fields.push(part.to_owned()),
        }
    }
    fields
}

fn clues(fields: &[String]) -> Result<Clues, PositionError> {
    let clue = |field: &String| {
        let numbers = field
            .split_once('/')
            .and_then(|(sum, voltorbs)| sum.parse().ok().zip(voltorbs.parse().ok()));
        numbers
            .map(|(sum, voltorbs)| Clue { sum, voltorbs })
            .ok_or_else(|| PositionError::Clue(quoted(field)))
    };
    let clues: Vec<Clue> = fields.iter().map(clue).collect::<Result<_, _>>()?;
    Ok(Clues::new(clues.try_into().map_err(|_| PositionError::ClueCount(fields.len()))?)?)
}

fn parse_level(field: &str, rules: Rules) -> Result<Level, PositionError> {
    let number = field.strip_suffix(".0").unwrap_or(field).parse().ok();
    let level = number.and_then(Level::new).filter(|&level| level <= rules.top_level());
    level.ok_or_else(|| PositionError::Level(quoted(field), rules.top_level()))
}

fn flip(field: &str, board: Option<Board>) -> Result<(Position, Card), PositionError> {
    let unreadable = || PositionError::Flip(quoted(field));
    let (position, face) =
        field.split_once('=').map_or((field, None), |(position, face)| (position, Some(face)));
    let position = position.parse().map_err(|_| unreadable())?;
    let given = face
        .map(|face| face.parse().ok().and_then(Card::from_symbol).ok_or_else(unreadable))
        .transpose()?;
    match (board.map(|board| board.card(position)), given) {
        (Some(actual), Some(given)) if actual != given => {
            Err(PositionError::NotOnGrid(position, actual, given))
        }
        (actual, given) => Ok((position, actual.or(given).ok_or_else(unreadable)?)),
    }
}
