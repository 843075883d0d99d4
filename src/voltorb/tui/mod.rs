//! Voltorb Flip on the full screen: the game, the review and the assistant.

mod screens;
mod widgets;

#[cfg(test)]
mod tests;

use self::screens::assistant::Assistant;
use self::screens::game::{Detour, GameScreen};
use super::analysis::{Analyst, Reply};
use super::domain::Rules;
use super::session::Play;
use crate::i18n::Phrase;
use crate::storage::Session;
use crate::terminal::{Exit, FullScreen};

pub(super) use widgets::write_records;

/// Plays until the player leaves, and returns the result of the last game that ended.
pub(super) fn play(
    full_screen: &mut FullScreen<Reply>,
    session: &mut Session<Play>,
) -> Option<Phrase> {
    let analyst = Analyst::new(full_screen.event_sender());
    let mut assistant = Assistant::new(Rules::Original, analyst.clone());
    let mut game = GameScreen::new(session, analyst.clone());
    while full_screen.run(&mut game) == Exit::Closed {
        let exit = match game.detour.take() {
            Some(Detour::Review(mut review)) => full_screen.run(&mut *review),
            Some(Detour::Assistant) => full_screen.run(&mut assistant),
            None => Exit::Quit,
        };
        if exit == Exit::Quit {
            break;
        }
    }
    game.last_result
}

pub(super) fn assist(full_screen: &mut FullScreen<Reply>, rules: Rules) {
    full_screen.run(&mut Assistant::new(rules, Analyst::new(full_screen.event_sender())));
}
