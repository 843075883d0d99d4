//! Enters the clues and cards read from pictures into the assistant. Every interface shares this
//! code.

use super::{
    Frame, PictureError, Reading, Source, Tracker, Unreadable, WatchEvent, Watcher, entries_for,
};
use crate::voltorb::control::assistant::{AssistantController, AssistantReport};

/// Enters the clues and cards read from one picture into the assistant, and returns the assistant's
/// responses. There are none if the picture shows nothing new.
pub(crate) fn enter_picture(
    reading: &Reading,
    controller: &mut AssistantController,
) -> Result<Vec<AssistantReport>, PictureError> {
    let entries = entries_for(reading, controller.now())?;
    Ok(controller.enter_seen(entries))
}

/// Keeps the assistant up to date with the real game by watching the screen, a file or a folder.
/// Dropping the `Follower` stops the watching.
pub(crate) struct Follower {
    _watcher: Watcher,
    tracker: Tracker,
    source: Source,
    sees_game: bool,
}

impl Follower {
    /// Starts to watch `source`. A background thread calls `post` with each event, and the caller
    /// must pass those events on to [`Follower::see`].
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

    /// Updates the assistant with any change in the real game that `event` shows. Often there is no
    /// change. The caller should show any error to the player, and keep watching.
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
