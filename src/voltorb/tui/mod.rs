//! Voltorb Flip on the full screen: the game, the review and the assistant.

mod assistant;
mod board;
mod game;
mod keys;
mod panel;
mod review;
mod table;

#[cfg(test)]
mod tests;

use self::assistant::Assistant;
use self::game::{Detour, GameScreen};
use self::review::Review;
use super::advisor::Advisor;
use super::domain::Rules;
use super::play::Play;
use crate::language::Phrase;
use crate::storage::Session;
use crate::terminal::{Exit, Terminal};

/// Plays until the player leaves, and returns the result of the last game that ended.
pub(super) fn play(terminal: &mut Terminal, session: &mut Session<Play>) -> Option<Phrase> {
    let advisor = Advisor::new(terminal.waker());
    let mut assistant = Assistant::new(Rules::Original, advisor.clone());
    let mut game = GameScreen::new(session, advisor.clone());
    while terminal.run(&mut game) == Exit::Closed {
        let exit = match game.detour.take() {
            Some(Detour::Review(round)) => terminal.run(&mut Review::new(round, advisor.clone())),
            Some(Detour::Assistant) => terminal.run(&mut assistant),
            None => Exit::Quit,
        };
        if exit == Exit::Quit {
            break;
        }
    }
    game.last_result
}

pub(super) fn assist(terminal: &mut Terminal, rules: Rules) {
    terminal.run(&mut Assistant::new(rules, Advisor::new(terminal.waker())));
}
