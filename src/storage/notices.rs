//! A queue of messages about saving and loading, waiting to be shown to the player.

use super::Problem;
use crate::i18n::Message;

#[derive(Default)]
pub(super) struct Notices {
    queue: Vec<Message>,
    has_reported_failure: bool,
}

impl Notices {
    pub(super) fn add(&mut self, notice: Message) {
        if !self.queue.contains(&notice) {
            self.queue.push(notice);
        }
    }

    /// A disk that fails once usually fails at every move, so this is said once.
    pub(super) fn report_failure(&mut self, problem: &Problem) {
        if !self.has_reported_failure {
            self.has_reported_failure = true;
            self.add(Message::error(problem));
        }
    }

    pub(super) fn forget_failure(&mut self) {
        self.has_reported_failure = false;
    }

    pub(super) fn take(&mut self) -> impl Iterator<Item = Message> {
        self.queue.drain(..)
    }
}
