//! Starts a new game, asking the player first if that would end a game in progress.

use super::Session;
use crate::storage::{Saved, Store};

/// A new game that starts only if the player agrees to end the game in progress.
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
    /// Opens a session to play the new game `fresh`. If that would end a saved game in progress,
    /// `fresh` waits until the player's decision is passed to [`Session::answer`].
    pub(crate) fn open_anew(store: Store, fresh: G) -> Self {
        let mut session = Self::new(store, fresh);
        if let Some(fresh) = session.claim_slot() {
            session.offer(fresh);
        }
        session
    }

    /// Starts the new game `fresh`. If that would end a game in progress, the game in progress is
    /// made current instead, and `fresh` waits until the player's decision is passed to
    /// [`Session::answer`].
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
        // If the old game couldn't be recorded, ending it may have left us without a save file. So
        // check again that we hold one.
        if shares_slot && self.saver.has_slot_for(&self.game) {
            self.is_resumed = false;
            self.find_first_play();
        } else if let Some(fresh) = self.claim_slot() {
            // A game with `fresh`'s options was already saved, and is now the current game. Repeat
            // the check, since starting `fresh` would end that saved game.
            self.offer(fresh);
        }
    }

    /// Whether the player has yet to answer if a new game may end the current one.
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
