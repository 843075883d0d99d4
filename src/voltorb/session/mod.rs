//! A game with its seed, its save and its records.

mod play;
mod save;
mod stats;
#[cfg(test)]
mod tests;

pub(super) use play::{DAILY_RULES, Play, PlayedRound, setup};
pub(super) use save::LevelRecord;
pub(super) use stats::{ByLevel, Group, Stats};
