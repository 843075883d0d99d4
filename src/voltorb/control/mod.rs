//! One controller for each activity. Each takes commands and returns reports.

mod activity;
pub(super) mod assistant;
mod command;
mod game;
mod lesson;
mod notebook;
mod report;

pub(super) use activity::Activity;
pub(super) use command::{EarlyWin, MarkCommand, NewGame, PlayCommand, Question, Topic};
pub(super) use game::GameController;
pub(super) use lesson::LessonController;
pub(super) use report::{AdviceSource, LessonReport, MarkReport, PlayReport, Refusal};
