//! The library's public function for parsing a position from text.

use thiserror::Error;

use super::{PositionError, PositionParser, PositionReader, Source};
use crate::voltorb::domain::{Level, Puzzle, Rules};

/// The error from [`read_position`] when the text doesn't hold exactly one valid position. Its
/// message names the cause.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct ReadPositionError(Cause);

#[derive(Debug, Clone, PartialEq, Eq, Error)]
enum Cause {
    #[error(transparent)]
    Position(PositionError),
    #[error("the text holds no position")]
    Empty,
    #[error("there is more after the position, from line {0}")]
    More(u64),
}

/// Reads a position, with its level if it gives one, in any form that `voltorb-tui solve` takes.
///
/// ```
/// use voltorb_bridge::voltorb::domain::{Card, Level, Rules};
/// use voltorb_bridge::voltorb::read_position;
///
/// let text = "7/1 6/0 3/3 7/2 3/2  5/2 2/3 7/1 6/2 6/0  4  A3=3";
/// let (puzzle, level) = read_position(text, Rules::Original)?;
/// assert_eq!((puzzle.card("A3".parse()?), level), (Some(Card::Three), Level::new(4)));
/// assert!(read_position("7/1 6/0", Rules::Original).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_position(
    text: &str,
    rules: Rules,
) -> Result<(Puzzle, Option<Level>), ReadPositionError> {
    let parser = PositionParser { rules, clues_only: false };
    // Reading from memory can't fail, so the I/O errors are dropped with `ok`.
    let mut reader = PositionReader::new(text.as_bytes(), parser, Source::Document).ok();
    let mut next = || reader.as_mut()?.read().ok()?;
    match (next(), next()) {
        (Some((_, Ok(typed))), None) => Ok((typed.puzzle, typed.level)),
        (Some((_, Err(error))), _) => Err(Cause::Position(error)),
        (Some(_), Some((line, _))) => Err(Cause::More(line)),
        (None, _) => Err(Cause::Empty),
    }
    .map_err(ReadPositionError)
}
