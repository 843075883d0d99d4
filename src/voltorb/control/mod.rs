//! The controllers for a game, a lesson and the assistant. A controller carries out the player's
//! commands, and returns reports of what happened for the user interface to show.

mod activity;
pub(super) mod assistant;
mod command;
mod game;
mod lesson;
mod notebook;
mod refusal;
mod reply;

pub(super) use activity::Activity;
pub(super) use command::{EarlyWin, MarkCommand, NewGame, PlayCommand, Question};
pub(super) use game::GameController;
pub(super) use lesson::LessonController;
pub(super) use reply::{AdviceSource, Reply};
