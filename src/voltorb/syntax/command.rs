//! The commands that a player types, in line mode and behind `:`.

use thiserror::Error;

use crate::i18n::{half_width, quoted};
use crate::voltorb::domain::{Command, Line, Marks, Position};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum TypedCommand {
    Game(Command),
    Status,
    Help,
    Odds,
    Hint,
    Why,
    Sweep,
    Review,
    /// One row or column, in words.
    Line(Line),
    Streak,
    Records,
    NewGame,
}

#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum CommandError {
    #[error("unknown command {0}: type help for the list")]
    Unknown(String),
    #[error("{0} is not on the board: a position must be from A1 to E5")]
    Position(String),
    #[error("{0} is not a mark: marks are made of 1, 2, 3 and X")]
    Marks(String),
    #[error("write it like this: {0}")]
    Usage(&'static str),
    #[error("{0} is not a whole number from {1} to {2}")]
    Number(String, u64, u64),
    #[error("{0} is neither a number of coins from 1 to 50000 nor one prize, such as Dratini")]
    Target(String),
    #[error("{0} is not a goal: the goals are win, level, streak, round-coins and coins")]
    Goal(String),
    #[error("the classic rules have no cashing out, so their only goal is win")]
    GoalNeedsOriginal,
}

/// `None` for a blank line.
pub(crate) fn parse_command(line: &str) -> Result<Option<TypedCommand>, CommandError> {
    let line: String = line.chars().map(half_width).collect();
    let words: Vec<&str> = line.split_whitespace().collect();
    let Some((&verb, rest)) = words.split_first() else { return Ok(None) };
    let alone =
        |typed, usage| if rest.is_empty() { Ok(typed) } else { Err(CommandError::Usage(usage)) };
    let game = |command| Ok(TypedCommand::Game(command));
    match (verb.to_ascii_lowercase().as_str(), rest) {
        ("flip", [at]) => game(Command::Flip(position(at)?)),
        ("flip", _) => Err(CommandError::Usage("flip A1")),
        ("mark", [at, symbols @ ..]) if !symbols.is_empty() => {
            game(Command::Mark(position(at)?, marks(&symbols.concat())?))
        }
        ("mark", _) => Err(CommandError::Usage("mark A1 1X")),
        ("unmark", [at]) => game(Command::Unmark(position(at)?)),
        ("unmark", _) => Err(CommandError::Usage("unmark A1")),
        ("cashout", _) => alone(TypedCommand::Game(Command::CashOut), "cashout"),
        ("exit", _) => alone(TypedCommand::Game(Command::Exit), "exit"),
        ("status", _) => alone(TypedCommand::Status, "status"),
        ("help" | "?", _) => alone(TypedCommand::Help, "help"),
        ("odds", _) => alone(TypedCommand::Odds, "odds"),
        ("hint", _) => alone(TypedCommand::Hint, "hint"),
        ("why", _) => alone(TypedCommand::Why, "why"),
        ("sweep", _) => alone(TypedCommand::Sweep, "sweep"),
        ("review", _) => alone(TypedCommand::Review, "review"),
        ("streak", _) => alone(TypedCommand::Streak, "streak"),
        ("records" | "stats", _) => alone(TypedCommand::Records, "records"),
        ("new", _) => alone(TypedCommand::NewGame, "new"),
        ("row", _) => named_line(rest, true).map(TypedCommand::Line),
        ("column" | "col", _) => named_line(rest, false).map(TypedCommand::Line),
        (_, []) if verb.ends_with(|last: char| last.is_ascii_digit()) => {
            game(Command::Flip(position(verb)?))
        }
        _ if verb.parse::<Position>().is_ok() => Err(CommandError::Usage("flip A1")),
        _ => Err(CommandError::Unknown(quoted(verb))),
    }
    .map(Some)
}

pub(super) fn named_line(words: &[&str], is_row: bool) -> Result<Line, CommandError> {
    let line =
        words.concat().parse().ok().and_then(Line::from_label).filter(|it| it.is_row() == is_row);
    line.ok_or(CommandError::Usage(if is_row { "row B (A-E)" } else { "column 3 (1-5)" }))
}

pub(super) fn position(word: &str) -> Result<Position, CommandError> {
    word.parse().map_err(|_| CommandError::Position(quoted(word)))
}

fn marks(word: &str) -> Result<Marks, CommandError> {
    word.parse().map_err(|_| CommandError::Marks(quoted(word)))
}
