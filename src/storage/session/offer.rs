//! Starts a new game, asking the player first if that would end a game in progress.

use super::{Arrival, Session};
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
    /// Opens a session to play the new game `fresh`. If starting it would end an unfinished saved
    /// game, the saved game is loaded instead. The caller must then ask the player which game they
    /// want, and pass the reply to [`Session::answer`].
    pub(crate) fn open_anew(store: Store, fresh: G) -> Self {
        let mut session = Self::new(store, fresh);
        if let Some(fresh) = session.claim_slot() {
            session.offer(fresh);
        }
        session
    }

    /// Starts the new game `fresh`, unless that would lose an unfinished game. In that case the
    /// session holds the unfinished game as its current game, and sets `fresh` aside in
    /// `open_offer`. The caller must then ask the player which game to play, and pass the reply to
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
        // If both games have the same options (`shares_slot`), the new game normally takes over the
        // old game's save file. But if the old game's result couldn't be recorded, `saver` has
        // given that file up, to preserve it. So check that `saver` still holds the file, and claim
        // one if it doesn't.
        if shares_slot && self.saver.has_slot_for(&self.game) {
            self.arrival = Arrival::New;
            self.find_first_play();
        } else if let Some(fresh) = self.claim_slot() {
            // The save file for `fresh` already held an unfinished game, which `claim_slot` has
            // loaded into `self.game`. Call `offer` again, to check whether the player must be
            // asked before that game is replaced.
            self.offer(fresh);
        }
    }

    /// Whether we are waiting for the player to decide between the current game and a new one.
    pub(crate) fn is_asking(&self) -> bool {
        self.open_offer.is_some()
    }

    pub(crate) fn answer(&mut self, answer: Replacement) {
        let Some(Offer { fresh }) = self.open_offer.take() else { return };
        match answer {
            Replacement::KeepPlaying if self.is_resumed() => {}
            Replacement::KeepPlaying => self.arrival = Arrival::Kept,
            Replacement::EndAndStart => {
                self.change(G::end);
                self.offer(fresh);
            }
        }
    }
}
