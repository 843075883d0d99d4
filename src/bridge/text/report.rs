//! Formats the player's moves and the final result, for both line mode and the full screen.

use super::Text;
use crate::bridge::domain::{BridgeGame, BridgeRun, Direction, Outcome, Step};
use crate::i18n::Phrase;

/// Formats the moves as two rows such as `[ O |   | X ]`: one for the upper panes and one for the
/// lower. `O` is a pane that held, and `X` is one that broke.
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

/// Returns two lines: whether the player succeeded, and the total number of attempts.
pub(crate) fn verdict(game: &BridgeGame) -> Phrase {
    Phrase::of(outcome(game)).then("\n", Text::TotalAttempts(game.attempts()))
}

pub(crate) fn run_result_block(run: &BridgeRun) -> Phrase {
    Phrase::of(Text::FinalResult)
        .then("\n", Text::Score(run.score()))
        .then("\n", Text::TotalAttempts(run.game().attempts()))
}

/// Returns a sentence that describes the player's latest move, or `None` before the first move.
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
