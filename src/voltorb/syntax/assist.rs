//! Parses the assistant's commands, as typed in line mode or after `:` on the full screen.

use std::path::PathBuf;

use super::command::{named_line, position};
use super::tokens::{Tokens, comment_start};
use super::{CommandError, PositionError, PositionParser};
use crate::i18n::{half_width, quoted};
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::control::assistant::{AssistantCommand, Entry, Request};
use crate::voltorb::domain::{Axis, Card, Level, Levels, Outcome, Position, Rules};
use crate::voltorb::picture::path_in;
use crate::voltorb::session::{Fact, MOST_COINS, OddsFrom, Prize, Standing, Target};

type Parsed = Result<AssistantCommand, CommandError>;

/// The commands that are a single word.
const WORDS: [(&str, AssistantCommand); 14] = [
    ("left", AssistantCommand::Enter(Entry::Fact(Fact::LeftTable))),
    ("cashout", AssistantCommand::Enter(Entry::CashOut)),
    ("next", AssistantCommand::Enter(Entry::Fact(Fact::NextRound))),
    ("ok", AssistantCommand::TakeCertain),
    ("undo", AssistantCommand::Undo),
    ("redo", AssistantCommand::Redo),
    ("status", AssistantCommand::Ask(Request::Status)),
    ("hint", AssistantCommand::Ask(Request::Hint)),
    ("why", AssistantCommand::Ask(Request::Why)),
    ("odds", AssistantCommand::Ask(Request::Odds)),
    // Line mode answers this itself.
    ("again", AssistantCommand::Ask(Request::Hint)),
    ("help", AssistantCommand::Ask(Request::Help)),
    ("play", AssistantCommand::Play),
    ("exit", AssistantCommand::Exit),
];

/// What a typed line turned out to be.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum AssistLine {
    /// The line is empty, or holds only a comment.
    Blank,
    Command(AssistantCommand),
    /// The path of a picture to read.
    Picture(PathBuf),
    BadCommand(CommandError),
    BadPosition(PositionError),
}

pub(crate) fn parse_assist_line(line: &str, now: &Standing) -> AssistLine {
    if let Some(path) = path_in(line) {
        return AssistLine::Picture(path);
    }
    let text: String = line.chars().map(half_width).collect();
    let text = &text[..comment_start(text.as_bytes())];
    if let Some(command) = command(text, now.rules) {
        return command.map_or_else(AssistLine::BadCommand, AssistLine::Command);
    }
    match (PositionParser { rules: now.rules, clues_only: now.odds == OddsFrom::CluesAlone })
        .parse(text)
    {
        Ok(Some(typed)) => {
            AssistLine::Command(Entry::Position { puzzle: typed.puzzle, level: typed.level }.into())
        }
        Ok(None) => AssistLine::Blank,
        Err(error) => AssistLine::BadPosition(error),
    }
}

/// Parses `line` as a command.
fn command(line: &str, rules: Rules) -> Option<Parsed> {
    let text = line.to_lowercase();
    let words: Vec<&str> = text.split_whitespace().collect();
    let (&verb, rest) = words.split_first()?;
    if let Some((word, command)) = WORDS.into_iter().find(|(word, _)| *word == verb) {
        return Some(if rest.is_empty() { Ok(command) } else { Err(CommandError::Usage(word)) });
    }
    if let Some(fact) = fact(verb, rest, rules) {
        return Some(fact.map(AssistantCommand::from));
    }
    let ask_about = |line| AssistantCommand::Ask(Request::Line(line));
    Some(match (verb, rest) {
        ("lost", [at]) => position(at).map(|at| Entry::Lost(at).into()),
        ("lost", _) => Err(CommandError::Usage("lost B3")),
        ("clear", [at]) => position(at).map(|at| Entry::Clear(at).into()),
        ("clear", _) => Err(CommandError::Usage("clear B3")),
        ("ended", ["won"]) => Ok(Entry::Ended(Some(Outcome::Won)).into()),
        ("ended", ["lost"]) => Ok(Entry::Ended(Some(Outcome::Lost)).into()),
        ("ended", ["cashout"]) => Ok(Entry::Ended(Some(Outcome::CashedOut)).into()),
        ("ended", ["unknown" | "?"]) => Ok(Entry::Ended(None).into()),
        ("ended", _) => {
            Err(CommandError::Usage("ended won | ended lost | ended cashout | ended unknown"))
        }
        ("row", _) => named_line(rest, Axis::Rows).map(ask_about),
        ("column", _) => named_line(rest, Axis::Columns).map(ask_about),
        _ => return bare_face(&words).or_else(|| card_then_face(&words)).or_else(|| cards(line)),
    })
}

/// Parses a command that changes a setting, such as `level 3` or `coins 120`.
fn fact(verb: &str, rest: &[&str], rules: Rules) -> Option<Result<Fact, CommandError>> {
    Some(match (verb, rest) {
        ("level", ["?"]) => Ok(Fact::Levels(Levels::any(rules))),
        // Anything longer is a position with its level in front.
        ("level", [word]) if word.len() < 4 => number(word, rules.top_level().get().into())
            .map(|level| Fact::Levels(Levels::given(Level::new(level as u8), rules))),
        ("level", []) => Err(CommandError::Usage("level 3")),
        ("streak", [word]) => {
            number(word, u32::MAX.into()).map(|streak| Fact::Streak(streak as u32))
        }
        ("streak", _) => Err(CommandError::Usage("streak 2")),
        ("coins", [word]) => number(word, MOST_COINS).map(Fact::Total),
        ("coins", _) => Err(CommandError::Usage("coins 120")),
        ("target", []) => Err(CommandError::Usage("target 2100")),
        ("target", _) => parse_target(&rest.join(" ")).map(Fact::Target),
        ("goal", [word]) => goal(word, rules).map(Fact::Goal),
        ("goal", _) => Err(CommandError::Usage("goal coins")),
        ("clues-only", []) => Ok(Fact::Odds(OddsFrom::CluesAlone)),
        ("clues-only", ["off"]) => Ok(Fact::Odds(OddsFrom::Level)),
        ("clues-only", _) => Err(CommandError::Usage("clues-only | clues-only off")),
        _ => return None,
    })
}

fn face(word: &str) -> Option<Card> {
    Card::from_symbol(word.parse().ok()?)
}

fn bare_face(words: &[&str]) -> Option<Parsed> {
    let [word] = words else { return None };
    Some(Ok(AssistantCommand::Showed(face(word)?)))
}

fn card_then_face(words: &[&str]) -> Option<Parsed> {
    let [name, symbol] = words else { return None };
    let at: Position = name.parse().ok()?;
    Some(Ok(Entry::flip(at, face(symbol)?).into()))
}

fn cards(line: &str) -> Option<Parsed> {
    let tokens = Tokens::of(line).ok()?;
    if tokens.has_numbers() || tokens.level.is_some() || tokens.is_empty() {
        return None;
    }
    let cards: Option<Vec<_>> = tokens.cards.iter().map(|&(at, face)| Some((at, face?))).collect();
    Some(cards.map(|cards| Entry::Cards(cards).into()).ok_or(CommandError::Usage("B3=2")))
}

/// Parses a whole number no greater than `most`.
fn number(word: &str, most: u64) -> Result<u64, CommandError> {
    let is_well_grouped = word.split(',').skip(1).all(|group| group.len() == 3);
    let number = word.replace(',', "").parse().ok();
    number
        .filter(|&number| number <= most && is_well_grouped)
        .ok_or_else(|| CommandError::Number(quoted(word), 0, most))
}

/// Parses a coin target, given as a number or as a prize's name. `0` and `none` mean no target.
pub(crate) fn parse_target(text: &str) -> Result<Option<Target>, CommandError> {
    let text: String = text.trim().chars().map(half_width).collect();
    match number(&text, MOST_COINS) {
        Ok(0) => Ok(None),
        Ok(coins) => Ok(Some(Target::of_coins(coins))),
        Err(_) if text.eq_ignore_ascii_case("none") => Ok(None),
        Err(_) => Prize::named(&text)
            .map(|prize| Some(prize.into()))
            .ok_or_else(|| CommandError::Target(quoted(&text))),
    }
}

fn goal(word: &str, rules: Rules) -> Result<GoalKind, CommandError> {
    match word.parse::<GoalKind>().ok() {
        None => Err(CommandError::Goal(quoted(word))),
        Some(goal) if goal.applies_under(rules) => Ok(goal),
        Some(_) => Err(CommandError::GoalNeedsOriginal),
    }
}
