//! The bracket rows and the result block, as line mode and the full screen both show them.

use super::Text;
use crate::bridge::domain::{BridgeGame, BridgeRun, Direction, Outcome, Step};
use crate::i18n::Phrase;

/// The upper and the lower row of a trail.
pub(crate) fn rows(trail: &[Step]) -> [String; 2] {
    [Direction::Up, Direction::Down].map(|lane| {
        let panes: Vec<&str> = trail.iter().map(|&step| symbol(step, lane)).collect();
        format!("[ {} ]", panes.join(" | "))
    })
}

fn symbol(step: Step, lane: Direction) -> &'static str {
    match (step.direction == lane, step.held) {
        (false, _) => " ",
        (true, true) => "O",
        (true, false) => "X",
    }
}

pub(crate) fn outcome(game: &BridgeGame) -> Text {
    match game.outcome() {
        Some(Outcome::Success) => Text::Succeeded,
        _ => Text::Failed,
    }
}

pub(crate) fn result_block(game: &BridgeGame) -> Phrase {
    Phrase::of(Text::FinalResult)
        .then("\n", rows(game.trail()).join("\n"))
        .then("\n\n", verdict(game))
}

/// The result block's last two lines.
pub(crate) fn verdict(game: &BridgeGame) -> Phrase {
    Phrase::of(outcome(game)).then("\n", Text::TotalAttempts(game.attempts()))
}

pub(crate) fn run_result_block(run: &BridgeRun) -> Phrase {
    Phrase::of(Text::FinalResult)
        .then("\n", Text::Score(run.score()))
        .then("\n", Text::TotalAttempts(run.game().attempts()))
}

/// The last step of the trail, in a sentence.
pub(crate) fn last_step(game: &BridgeGame) -> Option<Text> {
    let step = game.trail().last()?;
    let sentence = match (step.direction, step.held) {
        (Direction::Up, true) => Text::UpperHeld,
        (Direction::Down, true) => Text::LowerHeld,
        (Direction::Up, false) => Text::UpperBroke,
        (Direction::Down, false) => Text::LowerBroke,
    };
    Some(sentence(game.trail().len(), game.bridge().length()))
}
