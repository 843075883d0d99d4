//! What a game and a lesson have in common, so that each mode needs to show only one of them.

use std::time::Duration;

use super::{GameController, LessonController, PlayCommand, PlayReport};

pub(crate) trait Activity {
    /// The game on the table. A lesson has one too.
    fn game(&self) -> &GameController;

    /// `None` outside the lessons.
    fn lesson(&self) -> Option<&LessonController> {
        None
    }

    /// The reports to show before the first command.
    fn begin(&mut self) -> Vec<PlayReport>;

    fn handle(&mut self, command: PlayCommand) -> Vec<PlayReport>;

    /// Runs a puzzle's clock on by this much, unless it is paused.
    fn pass_time(&mut self, _time: Duration) {}

    /// Writes what isn't saved with each move, such as the time since the last one.
    fn save(&mut self) {}

    /// Frees the memory of earlier rounds, unless the save or the records will need them.
    fn forget_unsaved_rounds(&mut self) {}
}
