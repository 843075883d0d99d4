//! The assistant's commands, in line mode and behind `:`.

use super::CommandError;
use super::command::{named_line, position};
use super::tokens::Tokens;
use crate::i18n::{half_width, quoted};
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::domain::{Level, Line, Rules};
use crate::voltorb::session::{Adjustment, Happening, MOST_COINS, Prize, Travel};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum AssistCommand {
    Enter(Happening),
    Adjust(Adjustment),
    Travel(Travel),
    Status,
    Hint,
    Why,
    Odds,
    Line(Line),
    Help,
    Exit,
}

/// `None` for a line that is no attempt at a command, and so may be a position.
pub(crate) fn parse_assist_command(
    line: &str,
    rules: Rules,
) -> Option<Result<AssistCommand, CommandError>> {
    let text = line.chars().map(half_width).collect::<String>().to_lowercase();
    let words: Vec<&str> = text.split_whitespace().collect();
    let (&verb, rest) = words.split_first()?;
    let alone = |command, usage| {
        if rest.is_empty() { Ok(command) } else { Err(CommandError::Usage(usage)) }
    };
    let adjust = |result: Result<Adjustment, CommandError>| result.map(AssistCommand::Adjust);
    Some(match (verb, rest) {
        ("lost", [at]) => position(at).map(|at| AssistCommand::Enter(Happening::Lost(at))),
        ("lost", _) => Err(CommandError::Usage("lost B3")),
        ("level", ["?"]) => adjust(Ok(Adjustment::Level(None))),
        // With more words after it, a level is the start of a position.
        ("level", [word]) if word.len() < 4 => adjust(
            number(word, rules.top_level().get().into())
                .map(|it| Adjustment::Level(Level::new(it as u8))),
        ),
        ("level", []) => Err(CommandError::Usage("level 3")),
        ("streak", [word]) => {
            adjust(number(word, u32::MAX.into()).map(|it| Adjustment::Streak(it as u32)))
        }
        ("streak", _) => Err(CommandError::Usage("streak 2")),
        ("coins", [word]) => adjust(number(word, MOST_COINS).map(Adjustment::Coins)),
        ("coins", _) => Err(CommandError::Usage("coins 120")),
        ("target", []) => Err(CommandError::Usage("target 2100")),
        ("target", _) => adjust(parse_target(&rest.join(" ")).map(Adjustment::Target)),
        ("goal", [word]) => adjust(goal(word, rules).map(Adjustment::Goal)),
        ("goal", _) => Err(CommandError::Usage("goal coins")),
        ("left", _) => alone(AssistCommand::Adjust(Adjustment::LeftTable), "left"),
        ("cashout", _) => alone(AssistCommand::Enter(Happening::CashOut), "cashout"),
        ("next", _) => alone(AssistCommand::Enter(Happening::NextRound), "next"),
        ("undo", _) => alone(AssistCommand::Travel(Travel::Undo), "undo"),
        ("redo", _) => alone(AssistCommand::Travel(Travel::Redo), "redo"),
        ("status", _) => alone(AssistCommand::Status, "status"),
        ("hint", _) => alone(AssistCommand::Hint, "hint"),
        ("why", _) => alone(AssistCommand::Why, "why"),
        ("odds", _) => alone(AssistCommand::Odds, "odds"),
        ("help", _) => alone(AssistCommand::Help, "help"),
        ("exit", _) => alone(AssistCommand::Exit, "exit"),
        ("row", _) => named_line(rest, true).map(AssistCommand::Line),
        ("column" | "col", _) => named_line(rest, false).map(AssistCommand::Line),
        _ => return cards(line),
    })
}

fn cards(line: &str) -> Option<Result<AssistCommand, CommandError>> {
    let tokens = Tokens::of(line)
        .ok()
        .filter(|it| !it.has_numbers() && it.level.is_none() && !it.is_empty())?;
    let cards: Option<Vec<_>> = tokens.cards.iter().map(|&(at, card)| Some((at, card?))).collect();
    Some(
        cards
            .map(|it| AssistCommand::Enter(Happening::Cards(it)))
            .ok_or(CommandError::Usage("B3=2")),
    )
}

/// Commas may group its digits.
fn number(word: &str, most: u64) -> Result<u64, CommandError> {
    let mut groups = word.split(',').skip(1);
    let number = word
        .replace(',', "")
        .parse()
        .ok()
        .filter(|&it| it <= most && groups.all(|group| group.len() == 3));
    number.ok_or_else(|| CommandError::Number(quoted(word), 0, most))
}

/// A number of coins or a prize's name. `0` and `none` are no target.
pub(crate) fn parse_target(text: &str) -> Result<Option<u64>, CommandError> {
    let text: String = text.trim().chars().map(half_width).collect();
    let coins = number(&text, MOST_COINS)
        .ok()
        .or(Prize::named(&text).map(|it| it.coins))
        .or(text.eq_ignore_ascii_case("none").then_some(0));
    coins.map(|it| (it > 0).then_some(it)).ok_or_else(|| CommandError::Target(quoted(&text)))
}

fn goal(word: &str, rules: Rules) -> Result<GoalKind, CommandError> {
    match GoalKind::from_name(word) {
        None => Err(CommandError::Goal(quoted(word))),
        Some(goal) if goal.applies_under(rules) => Ok(goal),
        Some(_) => Err(CommandError::GoalNeedsOriginal),
    }
}
