//! The interface that a game and a lesson share, so that each front end can drive either.

use std::time::Duration;

use super::{GameController, LessonController, PlayCommand, PlayReport};

pub(crate) trait Activity {
    /// Returns the game being played. For a lesson, this is its practice game.
    fn game(&self) -> &GameController;

    /// Returns the lesson's controller, or `None` if this activity isn't a lesson.
    fn lesson(&self) -> Option<&LessonController> {
        None
    }

    /// The reports to show before the first command.
    fn begin(&mut self) -> Vec<PlayReport>;

    fn handle(&mut self, command: PlayCommand) -> Vec<PlayReport>;

    /// Adds this much time to a puzzle's clock, unless the puzzle is paused.
    fn pass_time(&mut self, _time: Duration) {}

    /// Saves the state that changes between moves, such as the time on a puzzle's clock.
    fn save(&mut self) {}

    /// Frees memory by discarding the history of earlier rounds. Does nothing if the game is being
    /// saved to disk, because the save file and the statistics need that history.
    fn forget_unsaved_rounds(&mut self) {}
}
