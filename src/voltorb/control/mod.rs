//! The controllers, which alone decide what a command does.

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
