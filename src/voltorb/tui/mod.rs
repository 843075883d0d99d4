//! Voltorb Flip on the full screen: the game, the review, the lessons and the assistant.

mod screens;
mod stack;
mod widgets;

#[cfg(test)]
mod tests;

use self::screens::assistant::Assistant;
use self::screens::game::GameScreen;
use self::screens::lesson::LessonScreen;
use self::stack::{Layer, Stack};
use super::analysis::{Analyst, GoalKind, Reply};
use super::control::{GameController, LessonController};
use super::session::{Play, Visit};
use crate::i18n::Phrase;
use crate::storage::{Session, Store};
use crate::terminal::FullScreen;

pub(super) use widgets::write_records;

/// The game that was open when the player left.
pub(super) struct LeftGame {
    pub(super) session: Session<Play>,
    /// The result of the last game that ended, if one did.
    pub(super) last_result: Option<Phrase>,
}

pub(super) fn play(
    full_screen: &mut FullScreen<Reply>,
    controller: GameController,
) -> Option<LeftGame> {
    let analyst = Analyst::new(full_screen.event_sender());
    let store = controller.session().store().clone();
    let goal = controller.asked_goal();
    let game = Layer::Game(GameScreen::new(controller, analyst.clone()).into());
    run(full_screen, Stack::new(game, store, goal, analyst))
}

/// Returns a game if the player went on from the last lesson to a puzzle.
pub(super) fn learn(
    full_screen: &mut FullScreen<Reply>,
    controller: LessonController,
    store: Store,
) -> Option<LeftGame> {
    let analyst = Analyst::new(full_screen.event_sender());
    let lessons = Layer::Lesson(LessonScreen::new(controller, analyst.clone()).into());
    run(full_screen, Stack::new(lessons, store, GoalKind::Coins, analyst))
}

fn run(full_screen: &mut FullScreen<Reply>, mut stack: Stack) -> Option<LeftGame> {
    full_screen.run(&mut stack);
    let Layer::Game(mut game) = stack.into_bottom() else { return None };
    let last_result = game.take_last_result();
    Some(LeftGame { session: game.into_controller().into_session(), last_result })
}

/// Assists until the player leaves, and gives the session back.
pub(super) fn assist(
    full_screen: &mut FullScreen<Reply>,
    session: Session<Visit>,
) -> Session<Visit> {
    let mut assistant = Assistant::new(session, Analyst::new(full_screen.event_sender()));
    full_screen.run(&mut assistant);
    assistant.into_session()
}
