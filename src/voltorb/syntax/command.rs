//! Parses the commands that a player types, in line-by-line play or at the full screen's `:`
//! prompt.

use thiserror::Error;

use crate::i18n::{Phrase, Say, half_width, quoted, say};
use crate::voltorb::analysis::{ParallelLines, Supposition};
use crate::voltorb::control::{EarlyWin, MarkCommand, NewGame, PlayCommand, Question};
use crate::voltorb::domain::{Axis, Line, Marks, Position};

#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
pub(crate) enum CommandError {
    Unknown(String),
    Position(String),
    Marks(String),
    Usage(&'static str),
    Number(String, u64, u64),
    Target(String),
    Goal(String),
    GoalNeedsOriginal,
}

impl Say for CommandError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Unknown(word) => say!(command_unknown, word),
            Self::Position(word) => say!(command_position, word),
            Self::Marks(word) => say!(command_marks, word),
            Self::Usage(usage) => say!(command_usage, usage),
            Self::Number(word, least, most) => say!(command_number, word, least, most),
            Self::Target(word) => say!(command_target, word),
            Self::Goal(word) => say!(command_goal, word),
            Self::GoalNeedsOriginal => say!(command_goal_needs_original),
        }
    }
}

const ONE_WORD_COMMANDS: &[(&str, PlayCommand)] = &[
    ("cashout", PlayCommand::CashOut),
    ("exit", PlayCommand::Exit),
    ("status", PlayCommand::Status),
    ("help", PlayCommand::Help),
    ("streak", PlayCommand::Streak),
    ("lines", PlayCommand::Lacks),
    ("check", PlayCommand::BrokenLines),
    ("odds", PlayCommand::Ask(Question::Odds)),
    ("hint", PlayCommand::Ask(Question::Hint)),
    ("why", PlayCommand::Ask(Question::Why)),
    ("sweep", PlayCommand::Sweep(EarlyWin::Avoided)),
    ("automark", PlayCommand::Marks(MarkCommand::MarkSpentLines)),
    ("undo", PlayCommand::Marks(MarkCommand::Undo)),
    ("redo", PlayCommand::Marks(MarkCommand::Redo)),
    ("drop", PlayCommand::Marks(MarkCommand::Drop)),
    ("pause", PlayCommand::Pause),
    ("review", PlayCommand::Review),
    ("records", PlayCommand::Records),
    ("new", PlayCommand::Start(NewGame::OfSameKind)),
    // Line mode answers this itself. The full screen still shows the last answer.
    ("again", PlayCommand::Resume),
];

pub(crate) fn parse_command(line: &str) -> Result<Option<PlayCommand>, CommandError> {
    let line: String = line.chars().map(half_width).collect();
    let words: Vec<&str> = line.split_whitespace().collect();
    let Some((&verb, rest)) = words.split_first() else { return Ok(None) };
    let command = match (verb.to_ascii_lowercase().as_str(), rest) {
        ("flip", [at]) => PlayCommand::Flip(position(at)?),
        ("flip", _) => return Err(CommandError::Usage("flip A1")),
        ("mark", [at, symbols @ ..]) if !symbols.is_empty() => {
            MarkCommand::Set(position(at)?, marks(&symbols.concat())?).into()
        }
        ("mark", _) => return Err(CommandError::Usage("mark A1 1X")),
        ("unmark", [all]) if all.eq_ignore_ascii_case("all") => MarkCommand::ClearAll.into(),
        ("unmark", [at]) => MarkCommand::Set(position(at)?, Marks::default()).into(),
        ("unmark", _) => return Err(CommandError::Usage("unmark A1")),
        ("suppose", _) => MarkCommand::Suppose(supposition(rest)?).into(),
        ("rule", [out]) if out.eq_ignore_ascii_case("out") => MarkCommand::RuleOut.into(),
        ("rule", _) => return Err(CommandError::Usage("rule out")),
        ("count", _) => PlayCommand::Tally(parallel_lines(rest)?),
        ("row", _) => PlayCommand::Line(named_line(rest, Axis::Rows)?),
        ("column", _) => PlayCommand::Line(named_line(rest, Axis::Columns)?),
        (word, _) => match ONE_WORD_COMMANDS.iter().find(|(name, _)| *name == word) {
            Some(&(_, command)) if rest.is_empty() => command,
            Some((name, _)) => return Err(CommandError::Usage(name)),
            None => bare_position(verb, rest)?,
        },
    };
    Ok(Some(command))
}

fn bare_position(word: &str, rest: &[&str]) -> Result<PlayCommand, CommandError> {
    match rest {
        [] if word.ends_with(|last: char| last.is_ascii_digit()) => {
            position(word).map(PlayCommand::Flip)
        }
        _ if word.parse::<Position>().is_ok() => Err(CommandError::Usage("flip A1")),
        _ => Err(CommandError::Unknown(quoted(word))),
    }
}

fn parallel_lines(words: &[&str]) -> Result<ParallelLines, CommandError> {
    let labels = words.concat().replace(',', "");
    let lines: Option<Vec<Line>> = labels.chars().map(Line::from_label).collect();
    lines
        .and_then(|lines| ParallelLines::new(&lines))
        .ok_or(CommandError::Usage("count 4 5, count A D"))
}

fn supposition(words: &[&str]) -> Result<Supposition, CommandError> {
    let usage = CommandError::Usage("suppose B2=X");
    let text = words.join(" ").replace('=', " ");
    let [at, symbol] = text.split_whitespace().collect::<Vec<_>>()[..] else { return Err(usage) };
    let at = position(at)?;
    match marks(symbol)?.cards().collect::<Vec<_>>()[..] {
        [face] => Ok(Supposition { at, face }),
        _ => Err(usage),
    }
}

pub(super) fn named_line(words: &[&str], axis: Axis) -> Result<Line, CommandError> {
    let line =
        words.concat().parse().ok().and_then(Line::from_label).filter(|it| it.axis() == axis);
    line.ok_or(CommandError::Usage(match axis {
        Axis::Rows => "row B (A-E)",
        Axis::Columns => "column 3 (1-5)",
    }))
}

pub(super) fn position(word: &str) -> Result<Position, CommandError> {
    word.parse().map_err(|_| CommandError::Position(quoted(word)))
}

fn marks(word: &str) -> Result<Marks, CommandError> {
    word.parse().map_err(|_| CommandError::Marks(quoted(word)))
}
