//! Starts a new game, asking the player first if that would end a game in progress.

use super::{Arrival, Session};
use crate::storage::{Saved, Store};

pub(super) struct Offer<G> {
    fresh: G,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Replacement {
    KeepPlaying,
    EndAndStart,
}

impl<G: Saved> Session<G> {
    /// Opens a session to play the new game `fresh`.
    pub(crate) fn open_anew(store: Store, fresh: G) -> Self {
        let mut session = Self::new(store, fresh);
        if let Some(fresh) = session.claim_slot() {
            session.offer(fresh);
        }
        session
    }

    /// Starts the new game `fresh`, unless that would lose an unfinished game.
    pub(crate) fn offer(&mut self, fresh: G) {
        let shares_slot = self.saver.has_slot_for(&fresh);

        let would_be_lost = shares_slot || !self.is_kept();
        if self.is_under_way() && would_be_lost {
            self.open_offer = Some(Offer { fresh });
            return;
        }
        if shares_slot {
            self.change(G::end);
        }
        self.game = fresh;
        // The saver gives its slot up if the old game couldn't be recorded.
        if shares_slot && self.saver.has_slot_for(&self.game) {
            self.arrival = Arrival::New;
            self.find_first_play();
        } else if let Some(fresh) = self.claim_slot() {
            // That slot held an unfinished game, which the player may have to be asked about.
            self.offer(fresh);
        }
    }

    /// Goes to the saved game with the set-up of `fresh`, or starts `fresh` if there is none.
    pub(crate) fn switch_to(&mut self, fresh: G) {
        let shares_slot = self.saver.has_slot_for(&fresh);
        if shares_slot && !self.game.is_over() {
            self.arrival = Arrival::Kept;
        } else if shares_slot || self.is_under_way() && !self.is_kept() {
            self.offer(fresh);
        } else {
            self.game = fresh;
            self.claim_slot();
        }
    }

    fn is_under_way(&self) -> bool {
        self.game.has_progress() && !self.game.is_over()
    }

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
