//! Hands what pictures show to the assistant's controller, in the same way for every mode.

use super::{
    Frame, PictureError, Reading, Source, Tracker, Unreadable, WatchEvent, Watcher, entries_for,
};
use crate::voltorb::control::assistant::{AssistantController, AssistantReport};

/// Enters what one picture shows. There are no reports if it shows nothing new.
pub(crate) fn enter_picture(
    reading: &Reading,
    controller: &mut AssistantController,
) -> Result<Vec<AssistantReport>, PictureError> {
    let entries = entries_for(reading, controller.now())?;
    Ok(controller.enter_seen(entries))
}

/// Follows the game in a source of pictures, until it is dropped.
pub(crate) struct Follower {
    _watcher: Watcher,
    tracker: Tracker,
    source: Source,
    sees_game: bool,
}

impl Follower {
    /// `post` is called on another thread, and must get each event to [`Follower::see`].
    pub(crate) fn start(
        source: Source,
        post: impl Fn(WatchEvent) + Send + 'static,
    ) -> Result<Self, PictureError> {
        let watcher = Watcher::start(&source, post)?;
        Ok(Self { _watcher: watcher, tracker: Tracker::default(), source, sees_game: false })
    }

    pub(crate) fn source(&self) -> &Source {
        &self.source
    }

    /// Whether the last picture had a board in it, even one that couldn't be read.
    pub(crate) fn sees_game(&self) -> bool {
        self.sees_game
    }

    /// Enters what has changed in the game, which is often nothing. An error is a problem that the
    /// player should hear of, and watching goes on after it.
    pub(crate) fn see(
        &mut self,
        event: WatchEvent,
        controller: &mut AssistantController,
    ) -> Result<Vec<AssistantReport>, PictureError> {
        match event {
            WatchEvent::Frame(frame) => self.see_frame(&frame, controller),
            WatchEvent::Failed(error) => {
                self.sees_game = false;
                Err(error)
            }
        }
    }

    fn see_frame(
        &mut self,
        frame: &Frame,
        controller: &mut AssistantController,
    ) -> Result<Vec<AssistantReport>, PictureError> {
        self.sees_game = frame.sighting.reading != Err(Unreadable::NoBoard);
        let entries = self.tracker.entries(frame, controller.session().game());
        match frame.lasting_problem() {
            Some(problem) if entries.is_empty() => Err(problem.into()),
            _ => Ok(controller.enter_seen(entries)),
        }
    }
}
