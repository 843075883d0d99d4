//! The commands that a player types, in line mode and behind `:`.

use thiserror::Error;

use super::domain::{Command, Marks, Position};
use crate::message::quoted;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Typed {
    Game(Command),
    Status,
    Help,
    Odds,
    Hint,
}

#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(super) enum TypedError {
    #[error("unknown command {0}: type help for the list")]
    Unknown(String),
    #[error("{0} is not on the board: a position must be from A1 to E5")]
    Position(String),
    #[error("{0} is not a mark: marks are made of 1, 2, 3 and X")]
    Marks(String),
    #[error("write it like this: {0}")]
    Usage(&'static str),
}

/// `None` for a blank line.
pub(super) fn parse(line: &str) -> Result<Option<Typed>, TypedError> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let Some((&verb, rest)) = words.split_first() else { return Ok(None) };
    let alone =
        |typed, usage| if rest.is_empty() { Ok(typed) } else { Err(TypedError::Usage(usage)) };
    let game = |command| Ok(Typed::Game(command));
    match (verb.to_ascii_lowercase().as_str(), rest) {
        ("flip", [at]) => game(Command::Flip(position(at)?)),
        ("flip", _) => Err(TypedError::Usage("flip A1")),
        ("mark", [at, symbols @ ..]) if !symbols.is_empty() => {
            game(Command::Mark(position(at)?, marks(&symbols.concat())?))
        }
        ("mark", _) => Err(TypedError::Usage("mark A1 1X")),
        ("unmark", [at]) => game(Command::Unmark(position(at)?)),
        ("unmark", _) => Err(TypedError::Usage("unmark A1")),
        ("cashout", _) => alone(Typed::Game(Command::CashOut), "cashout"),
        ("exit", _) => alone(Typed::Game(Command::Exit), "exit"),
        ("status", _) => alone(Typed::Status, "status"),
        ("help" | "?", _) => alone(Typed::Help, "help"),
        ("odds", _) => alone(Typed::Odds, "odds"),
        ("hint", _) => alone(Typed::Hint, "hint"),
        (_, []) if verb.ends_with(|last: char| last.is_ascii_digit()) => {
            game(Command::Flip(position(verb)?))
        }
        _ if verb.parse::<Position>().is_ok() => Err(TypedError::Usage("flip A1")),
        _ => Err(TypedError::Unknown(quoted(verb))),
    }
    .map(Some)
}

fn position(word: &str) -> Result<Position, TypedError> {
    word.parse().map_err(|_| TypedError::Position(quoted(word)))
}

fn marks(word: &str) -> Result<Marks, TypedError> {
    word.parse().map_err(|_| TypedError::Marks(quoted(word)))
}
