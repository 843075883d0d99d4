//! The interface that a game and a lesson share, so that each front end can drive either.

use std::time::Duration;

use super::{GameController, LessonController, PlayCommand, Reply};

pub(crate) trait Activity {
    /// Returns the game being played. For a lesson, this is its practice game.
    fn game(&self) -> &GameController;

    /// Returns the lesson's controller, or `None` if this activity isn't a lesson.
    fn lesson(&self) -> Option<&LessonController> {
        None
    }

    /// Returns what to show the player when the game or lesson opens, before their first command.
    fn begin(&mut self) -> Vec<Reply>;

    fn handle(&mut self, command: PlayCommand) -> Vec<Reply>;

    /// Adds `_time` to the clock that times a puzzle. Does nothing if the puzzle is paused, or if
    /// there is no puzzle.
    fn pass_time(&mut self, _time: Duration) {}

    /// Saves the game even though no move was made. This keeps state that changes on its own, such
    /// as the time on a puzzle's clock.
    fn save(&mut self) {}

    /// Frees memory by discarding the history of earlier rounds. Does nothing if the game is being
    /// saved to disk, because the save file and the statistics need that history.
    fn forget_unsaved_rounds(&mut self) {}
}
