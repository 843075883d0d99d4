//! The screens of the full-screen interface: the game, the lessons, the review and the assistant.
//! Each one handles the player's actions and draws itself.

pub(super) mod assistant;
mod command_line;
mod desk;
pub(super) mod game;
mod keys;
pub(super) mod lesson;
pub(super) mod review;
mod walk;

use crate::voltorb::session::{LastRound, Play};

/// A request from the current screen to open another screen.
pub(crate) enum Detour {
    Review(Box<LastRound>),
    /// A reviewed round, to be played again as practice.
    Retry(Box<Play>),
    Assistant,
    Lessons,
    /// An easy puzzle, which is opened when the player finishes the last lesson.
    EasyPuzzle,
}
