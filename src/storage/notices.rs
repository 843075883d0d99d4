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

    /// Queues a message about `problem`, unless a failure has been reported already. A disk that
    /// fails once usually fails at every move, and repeating the message would be noise.
    pub(super) fn report_failure(&mut self, problem: &Problem) {
        if !self.has_reported_failure {
            self.has_reported_failure = true;
            self.add(Message::error(problem));
        }
    }

    /// Allows the next failure to be reported. Call this when a save succeeds after a failure.
    pub(super) fn forget_failure(&mut self) {
        self.has_reported_failure = false;
    }

    pub(super) fn take(&mut self) -> impl Iterator<Item = Message> {
        self.queue.drain(..)
    }
}
