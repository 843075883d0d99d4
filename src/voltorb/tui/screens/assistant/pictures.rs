//! The assistant's screen with pictures: a dropped file, the clipboard, watching and playing.

use super::Assistant;
use super::advice::News;
use crate::i18n::{Message, Phrase, say};
use crate::ui::Context;
use crate::voltorb::control::assistant::Sight;
use crate::voltorb::picture::{
    Autoplay, Follower, PictureError, PlayStage, Scene, Source, WatchEvent, enter_picture,
};
use crate::voltorb::tui::{Event, Post};

impl Assistant {
    pub(crate) fn with_pictures(self, post: Post) -> Self {
        Self { post: Some(post), ..self }
    }

    pub(crate) fn watch(&mut self, source: Source) -> Result<(), PictureError> {
        let post = self.post.clone().ok_or(PictureError::NoDisplay)?;
        self.follow(Follower::start(source, move |event| post(Event::Picture(Box::new(event))))?);
        Ok(())
    }

    pub(crate) fn follow(&mut self, follower: Follower) {
        self.follower = Some(follower);
    }

    pub(super) fn is_watching(&self) -> bool {
        self.follower.is_some()
    }

    pub(super) fn toggle_watching(&mut self) {
        self.controller.set_sight(Sight::Clear);
        if self.follower.take().is_none()
            && let Err(error) = self.watch(Source::Screen)
        {
            self.news.replies.push(Message::error(error));
        }
    }

    pub(super) fn play(&mut self) -> Result<(), PictureError> {
        if self.follower.as_ref().is_none_or(|follower| *follower.source() != Source::Screen) {
            self.watch(Source::Screen)?;
        }
        self.follower.iter_mut().try_for_each(Follower::play)
    }

    /// `None` once it has finished.
    pub(super) fn autoplay(&self) -> Option<&Autoplay> {
        self.follower.as_ref()?.autoplay().filter(|autoplay| autoplay.stage != PlayStage::Finished)
    }

    pub(super) fn is_playing(&self) -> bool {
        self.autoplay().is_some_and(|autoplay| autoplay.stage == PlayStage::Playing)
    }

    pub(super) fn pause(&mut self) {
        self.follower.iter_mut().for_each(Follower::pause);
    }

    pub(super) fn watch_status(&self) -> Option<Phrase> {
        let follower = self.follower.as_ref()?;
        let activity = match self.autoplay() {
            None => say!(panel_watching, source = follower.source()),
            Some(_) if self.is_playing() => say!(panel_playing),
            Some(_) => say!(panel_paused),
        };
        Some(activity.then(": ", follower.state()))
    }

    pub(super) fn take_picture(
        &mut self,
        scene: Result<Scene, PictureError>,
        context: &mut Context,
    ) {
        match scene.and_then(|scene| Ok(enter_picture(&scene, &mut self.controller)?)) {
            Ok(reports) if reports.is_empty() => self.news.events.push(say!(assist_nothing_new)),
            Ok(reports) => self.show_reports(&reports, context),
            Err(error) => self.news.replies.push(Message::error(error)),
        }
    }

    pub(super) fn see(&mut self, event: WatchEvent, context: &mut Context) {
        let before = self.clues();
        let Some(follower) = &mut self.follower else { return };
        let reports = follower.see(event, &mut self.controller);
        if !reports.is_empty() {
            let chosen = self.chosen;
            self.news = News::default();
            self.show_reports(&reports, context);
            self.chosen =
                chosen.filter(|&at| self.clues() == before && self.now().round.card(at).is_none());
        }
    }
}
