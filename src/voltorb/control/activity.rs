//! The interface that a game and a lesson share, so that each front end can drive either.

use std::time::Duration;

use super::{GameController, LessonController, PlayCommand, Reply};

pub(crate) trait Activity {
    fn game(&self) -> &GameController;

    fn lesson(&self) -> Option<&LessonController> {
        None
    }

    /// Returns what to show the player when the game or lesson opens, before their first command.
    fn begin(&mut self) -> Vec<Reply>;

    fn handle(&mut self, command: PlayCommand) -> Vec<Reply>;

    /// Adds `_time` to the clock that times a puzzle.
    fn pass_time(&mut self, _time: Duration) {}

    /// Saves the game even though no move was made.
    fn save(&mut self) {}

    /// Frees memory by discarding the history of earlier rounds.
    fn forget_unsaved_rounds(&mut self) {}
}
