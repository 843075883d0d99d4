//! Starting a new game, and asking first if that would end one with progress.

use super::Session;
use crate::storage::{Saved, Store};

/// A new game that is waiting for the player's answer.
pub(super) struct Offer<G> {
    fresh: G,
}

/// The player's answer to whether a new game may end the one in progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Replacement {
    KeepPlaying,
    EndAndStart,
}

impl<G: Saved> Session<G> {
    /// Starts `fresh`, as [`Session::offer`] does.
    pub(crate) fn open_anew(store: Store, fresh: G) -> Self {
        let mut session = Self::new(store, fresh);
        if let Some(fresh) = session.claim_slot() {
            session.offer(fresh);
        }
        session
    }

    /// Starts `fresh`. If that would end a game with progress, that game becomes the current one,
    /// and `fresh` waits for [`Session::answer`].
    pub(crate) fn offer(&mut self, fresh: G) {
        let shares_slot = self.saver.has_slot_for(&fresh);
        let is_under_way = self.game.has_progress() && !self.game.is_over();
        let would_be_lost = shares_slot || !self.is_kept();
        if is_under_way && would_be_lost {
            self.open_offer = Some(Offer { fresh });
            return;
        }
        if shares_slot {
            self.change(G::end);
        }
        self.game = fresh;
        // Ending the old game gives up the slot if its record couldn't be written, so check again.
        if shares_slot && self.saver.has_slot_for(&self.game) {
            self.is_resumed = false;
            self.find_first_play();
        } else if let Some(fresh) = self.claim_slot() {
            // The new set-up has a saved game, which is now the current one. Decide again about it.
            self.offer(fresh);
        }
    }

    /// Whether a new game is waiting to end the current one.
    pub(crate) fn is_asking(&self) -> bool {
        self.open_offer.is_some()
    }

    pub(crate) fn answer(&mut self, answer: Replacement) {
        if let Some(Offer { fresh }) = self.open_offer.take()
            && answer == Replacement::EndAndStart
        {
            self.change(G::end);
            self.offer(fresh);
        }
    }
}
