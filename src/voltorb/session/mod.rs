//! The state that lasts while the program runs.

mod ladder;
mod lesson;
mod notebook;
mod play;
mod prize;
mod puzzle;
mod save;

mod stats;
#[cfg(test)]
mod tests;
mod visit;

pub(super) use ladder::Ladder;
pub(super) use lesson::{Ask, HowTo, Lesson, Task};
pub(super) use notebook::Notebook;
pub(super) use play::{DAILY_RULES, LastRound, LessonOdds, Play, PlayKind, PlayedRound};
pub(super) use prize::{City, MOST_COINS, Prize, Target};
pub(super) use puzzle::{PuzzleScore, PuzzleVerdict};
pub(super) use save::{LevelRecord, Record};
pub(super) use stats::{ByLevel, Group, PuzzleStats, Stats};
pub(super) use visit::{
    Draft, EndedRound, Ending, Fact, Ledger, OddsFrom, Origin, RoundResult, Row, SeenRound,
    Standing, Visit,
};
