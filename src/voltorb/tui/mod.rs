//! Voltorb Flip on the full screen: the game, the review, the lessons and the assistant.

mod screens;
mod stack;
mod widgets;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use self::screens::assistant::Assistant;
use self::screens::game::GameScreen;
use self::screens::lesson::LessonScreen;
use self::stack::{Layer, Stack};
use super::analysis::{Analyst, GoalKind, SolverReply};
use super::control::assistant::AssistantReport;
use super::control::{GameController, LessonController};
use super::picture::{PictureError, Source, WatchEvent};
use super::session::{Play, Visit};
use crate::i18n::Phrase;
use crate::storage::{Session, Store};
use crate::terminal::FullScreen;

pub(super) use widgets::write_records;

pub(crate) enum Event {
    Answer(Box<SolverReply>),
    Picture(Box<WatchEvent>),
}

/// Sends an event from another thread to the screens.
type Post = Arc<dyn Fn(Event) + Send + Sync>;

fn analyst_for(full_screen: &FullScreen<Event>) -> Analyst {
    let post = full_screen.event_sender();
    Analyst::new(move |reply| post(Event::Answer(Box::new(reply))))
}

/// The game that was on screen when the player quit the full-screen interface.
pub(super) struct LeftGame {
    pub(super) session: Session<Play>,
    pub(super) last_result: Option<Phrase>,
}

pub(super) fn play(
    full_screen: &mut FullScreen<Event>,
    controller: GameController,
) -> Option<LeftGame> {
    let analyst = analyst_for(full_screen);
    let store = controller.session().store().clone();
    let goal = controller.asked_goal();
    let game = Layer::Game(GameScreen::new(controller, analyst.clone()).into());
    run(full_screen, Stack::new(game, store, goal, analyst))
}

pub(super) fn learn(
    full_screen: &mut FullScreen<Event>,
    controller: LessonController,
    store: Store,
) -> Option<LeftGame> {
    let analyst = analyst_for(full_screen);
    let lessons = Layer::Lesson(LessonScreen::new(controller, analyst.clone()).into());
    run(full_screen, Stack::new(lessons, store, GoalKind::Coins, analyst))
}

fn run(full_screen: &mut FullScreen<Event>, stack: Stack) -> Option<LeftGame> {
    let mut stack = stack.with_pictures(Arc::new(full_screen.event_sender()));
    full_screen.run(&mut stack);
    let Layer::Game(mut game) = stack.into_bottom() else { return None };
    let last_result = game.take_last_result();
    Some(LeftGame { session: game.into_controller().into_session(), last_result })
}

pub(super) fn assist(
    full_screen: &mut FullScreen<Event>,
    session: Session<Visit>,
    opening: &[AssistantReport],
    watched: Option<Source>,
) -> Result<Session<Visit>, PictureError> {
    let mut assistant = Assistant::new(session, analyst_for(full_screen))
        .with_pictures(Arc::new(full_screen.event_sender()));
    if let Some(source) = watched {
        assistant.watch(source)?;
    }
    let mut assistant = assistant.opening_with(opening);
    full_screen.run(&mut assistant);
    Ok(assistant.into_session())
}
