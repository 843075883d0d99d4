//! The screens of the full-screen interface: the game, the lessons, the review and the assistant.

pub(super) mod assistant;

mod desk;
pub(super) mod game;

pub(super) mod lesson;
pub(super) mod review;
mod walk;

use self::assistant::AssistantAction;
use self::desk::DeskAction;
use self::game::GameAction;
use self::lesson::LessonAction;
use self::review::ReviewAction;
use crate::ui::Intent;
use crate::voltorb::control::PlayCommand;
use crate::voltorb::session::Lesson;
use crate::voltorb::session::{LastRound, Play};

pub(crate) enum Detour {
    Review(Box<LastRound>),
    /// A reviewed round, to be played again as practice.
    Retry(Box<Play>),
    Assistant,
    Lessons,
    /// A rung's lessons, from this one on.
    RungLessons(&'static Lesson),
    Ladder,
}

/// What a key or a click asks for, on any of the screens.
#[derive(Debug, Clone)]
pub(crate) enum Action {
    Desk(DeskAction),
    Game(GameAction),
    Lesson(LessonAction),
    Review(ReviewAction),
    Assistant(AssistantAction),
}

/// Lets a screen bind its own actions without wrapping each.
macro_rules! bindable {
    ($($variant:ident($action:ty)),+) => {
        $(impl From<$action> for Intent<Action> {
            fn from(action: $action) -> Self {
                Self::Screen(Action::$variant(action))
            }
        })+
    };
}

bindable!(
    Desk(DeskAction),
    Game(GameAction),
    Lesson(LessonAction),
    Review(ReviewAction),
    Assistant(AssistantAction)
);

impl From<PlayCommand> for Intent<Action> {
    fn from(command: PlayCommand) -> Self {
        DeskAction::Do(command).into()
    }
}
