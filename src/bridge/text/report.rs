//! The bracket rows and the result block, as line mode and the full screen both show them.

use super::Text;
use crate::bridge::domain::{BridgeGame, Direction, Outcome, Step};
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
        .then("\n\n", outcome(game))
        .then("\n", Text::TotalAttempts(game.attempts()))
}
