//! Lets the full-screen assistant read screenshots of the real game. They come from a file dropped
//! on the terminal, from the clipboard, or from continuously watching the game.

use super::Assistant;
use super::advice::News;
use crate::i18n::{Message, Phrase, say};
use crate::ui::Context;
use crate::voltorb::picture::{Follower, PictureError, Reading, Source, WatchEvent, enter_picture};
use crate::voltorb::tui::{Event, Post};

impl Assistant {
    /// Enables reading screenshots of the real game, from the clipboard or by watching the display.
    /// A background thread calls `post` to send each screenshot to this screen.
    pub(crate) fn with_pictures(self, post: Post) -> Self {
        Self { post: Some(post), ..self }
    }

    pub(crate) fn watch(&mut self, source: Source) -> Result<(), PictureError> {
        let post = self.post.clone().ok_or(PictureError::NoCapture)?;
        self.follower = Some(Follower::start(source, move |event| post(Event::Picture(event)))?);
        Ok(())
    }

    pub(super) fn is_watching(&self) -> bool {
        self.follower.is_some()
    }

    pub(super) fn toggle_watching(&mut self) {
        if self.follower.take().is_none()
            && let Err(error) = self.watch(Source::Screen)
        {
            self.news.replies.push(Message::error(error));
        }
    }

    /// Returns a label that names the screen, file or folder being watched for pictures of the
    /// game. `None` if nothing is being watched.
    pub(super) fn watch_status(&self) -> Option<Phrase> {
        let follower = self.follower.as_ref()?;
        let source = follower.source();
        let status = if follower.sees_game() {
            |source| say!(panel_watching, source)
        } else {
            |source| say!(panel_looking_in, source)
        };
        Some(status(source))
    }

    pub(super) fn take_picture(
        &mut self,
        reading: Result<Reading, PictureError>,
        context: &mut Context,
    ) {
        match reading.and_then(|reading| enter_picture(&reading, &mut self.controller)) {
            Ok(reports) if reports.is_empty() => {
                self.news.events.push(say!(assist_nothing_new));
            }
            Ok(reports) => self.show_reports(&reports, context),
            Err(error) => self.news.replies.push(Message::error(error)),
        }
    }

    pub(super) fn see(&mut self, event: WatchEvent, context: &mut Context) {
        let Some(follower) = &mut self.follower else { return };
        match follower.see(event, &mut self.controller) {
            Ok(reports) if reports.is_empty() => self.news.watch_problem = None,
            Ok(reports) => {
                // The player may have moved the cursor to a card, and be about to type its value.
                // So keep the cursor there, unless the new screenshot shows that card face up or
                // shows a different board.
                let chosen = self.chosen;
                let clues = self.clues();
                self.news = News::default();
                self.show_reports(&reports, context);
                let round = self.now().round;
                self.chosen = chosen.filter(|&at| round.clues == clues && round.card(at).is_none());
            }
            Err(problem) => self.news.watch_problem = Some(Message::error(problem)),
        }
    }
}
