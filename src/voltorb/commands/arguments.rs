//! Parsing and checking of the flags that several of `voltorb-tui`'s commands share.

use clap::builder::TypedValueParser;

use crate::cli::Failure;
use crate::cli::number;
use crate::i18n::Phrase;
use crate::voltorb::analysis::GoalKind;
use crate::voltorb::analysis::Rung;
use crate::voltorb::domain::{Level, Rules, Setup, SetupError};
use crate::voltorb::syntax::CommandError;

pub(super) fn checked_goal(
    goal: Option<GoalKind>,
    rules: Rules,
) -> Result<Option<GoalKind>, Failure> {
    if goal.is_some_and(|goal| !goal.applies_under(rules)) {
        return Err(Failure::BadArguments(Phrase::of(CommandError::GoalNeedsOriginal)));
    }
    Ok(goal)
}

/// clap can't check the level, since the highest depends on the rules.
pub(super) fn with_asked_level(setup: Setup, level: Option<&str>) -> Result<Setup, Failure> {
    let Some(text) = level else { return Ok(setup) };
    let level = text.trim().parse().ok().and_then(Level::new);
    level
        .ok_or(SetupError::LevelAbove(setup.rules().top_level()))
        .and_then(|level| setup.with_level(level))
        .map_err(|error| Failure::bad_value("--level", &text, error))
}

pub(super) fn rung() -> impl TypedValueParser<Value = Rung> {
    number(Rung::FIRST.get()..=Rung::TOP.get()).try_map(Rung::try_from)
}
