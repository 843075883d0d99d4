//! The screens: each takes actions and draws itself.

pub(super) mod assistant;
mod command_line;
mod desk;
pub(super) mod game;
mod keys;
pub(super) mod lesson;
pub(super) mod review;
mod walk;

use crate::voltorb::session::{LastRound, Play};

/// Another screen that the top one asks to have opened.
pub(crate) enum Detour {
    Review(Box<LastRound>),
    /// A reviewed round, to be played again as practice.
    Retry(Box<Play>),
    Assistant,
    Lessons,
    /// It follows the last lesson.
    EasyPuzzle,
}
