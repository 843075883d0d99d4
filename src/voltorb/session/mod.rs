//! A game with its seed, its save and its records, and a lesson in progress.

mod lesson;
mod moment;
mod play;
mod prize;
mod puzzle;
mod save;
mod stats;
#[cfg(test)]
mod tests;
mod visit;
mod visit_save;

pub(super) use lesson::{Ask, Lesson, LessonRun, Mistake};
pub(super) use moment::{Adjustment, Happening, Moment, Refusal};
pub(super) use play::{DAILY_RULES, LastRound, Mode, Play, PlayedRound, setup};
pub(super) use prize::{MOST_COINS, Prize};
pub(super) use puzzle::PuzzleScore;
pub(super) use save::{LevelRecord, Record};
pub(super) use stats::{ByLevel, Group, PuzzleStats, Stats};
pub(super) use visit::{Travel, Visit};
