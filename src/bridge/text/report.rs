//! Formats the player's moves and the final result, for both line mode and the full screen.

use crate::bridge::domain::{BridgeGame, BridgeRun, Direction, Outcome, Step};
use crate::i18n::{Phrase, say};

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

pub(crate) fn outcome(game: &BridgeGame) -> Phrase {
    match game.outcome() {
        Some(Outcome::Success) => say!(bridge_succeeded),
        _ => say!(bridge_failed),
    }
}

pub(crate) fn result_block(game: &BridgeGame) -> Phrase {
    say!(bridge_final_result).then("\n", rows(game.trail()).join("\n")).then("\n\n", verdict(game))
}

pub(crate) fn verdict(game: &BridgeGame) -> Phrase {
    outcome(game).then("\n", say!(bridge_total_attempts, count = game.attempts()))
}

pub(crate) fn run_result_block(run: &BridgeRun) -> Phrase {
    say!(bridge_final_result)
        .then("\n", say!(bridge_score, score = run.score()))
        .then("\n", say!(bridge_total_attempts, count = run.game().attempts()))
}

pub(crate) fn last_step(game: &BridgeGame) -> Option<Phrase> {
    let step = game.trail().len();
    let length = game.bridge().length();
    game.trail().last().map(|last| match (last.direction, last.held) {
        (Direction::Up, true) => say!(bridge_upper_held, step, length),
        (Direction::Down, true) => say!(bridge_lower_held, step, length),
        (Direction::Up, false) => say!(bridge_upper_broke, step, length),
        (Direction::Down, false) => say!(bridge_lower_broke, step, length),
    })
}
