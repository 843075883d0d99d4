//! Holds the locked slot of the game in play, and writes the game to it.

use super::notices::Notices;
use super::recovery::{Content, Recovery, record_and_clear};
use super::slot::Slot;
use super::{Problem, Saved, Store};
use crate::i18n::Message;

#[derive(Default)]
pub(super) struct Saver {
    /// `None` for a game that isn't saved.
    slot: Option<Slot>,
    /// Why there is no slot, if the game should have one.
    obstacle: Option<Problem>,
    /// Why the last save failed, if it did.
    last_failure: Option<Problem>,
    /// The slots of finished games that could be neither recorded nor shelved. They stay locked, so
    /// that no new game overwrites them.
    stranded: Vec<Slot>,
}

impl Saver {
    /// Saves to `slot` from now on.
    pub(super) fn adopt(&mut self, slot: Slot) {
        self.slot = Some(slot);
    }

    /// Lets go of the present slot, and locks one for `game`'s set-up. Returns the unfinished game
    /// that is saved there, if any.
    pub(super) fn claim<G: Saved>(
        &mut self,
        game: &G,
        store: &Store,
        notices: &mut Notices,
    ) -> Option<G> {
        self.slot = None;
        self.obstacle = None;
        let name = game.slot()?;
        if matches!(store, Store::NoHomeFolder) {
            notices.report_failure(&Problem::NoHome);
            self.obstacle = Some(Problem::NoHome);
        }
        let folder = store.folder(G::FOLDER)?;
        let mut saved = None;
        // This goes round again only if a finished game can't be moved out of the slot. That slot
        // stays locked, so the next try gets a spare.
        while self.slot.is_none() {
            let mut slot = Slot::claim_any(&folder, &name);
            match (Recovery { store, notices }).load_for_play(&mut slot) {
                Content::Game(game) => {
                    saved = Some(game);
                    self.slot = Some(slot);
                }
                Content::Nothing => self.slot = Some(slot),
                Content::Unrecorded => self.shelve(slot),
                Content::Untouchable(problem) => {
                    self.obstacle = Some(problem);
                    return None;
                }
            }
        }
        if self.slot.as_ref().is_some_and(Slot::is_spare) && self.stranded.is_empty() {
            let is_daily = game.daily_id().is_some();
            notices.add(Message::info(if is_daily { Problem::DailyInUse } else { Problem::InUse }));
        }
        saved
    }

    /// Whether the slot that is held is the one for `game`'s set-up.
    pub(super) fn has_slot_for(&self, game: &impl Saved) -> bool {
        self.slot.as_ref().is_some_and(|slot| slot.suits(game))
    }

    /// Whether there is a slot, and the last save to it worked.
    pub(super) fn is_working(&self) -> bool {
        self.slot.is_some() && self.last_failure.is_none()
    }

    /// What keeps the game from being saved at present.
    pub(super) fn problem(&self) -> Option<&Problem> {
        if self.slot.is_some() { self.last_failure.as_ref() } else { self.obstacle.as_ref() }
    }

    pub(super) fn save(&mut self, game: &impl Saved, notices: &mut Notices) {
        let Some(slot) = self.slot.as_mut().filter(|_| game.has_begun()) else { return };
        let failure = slot.save(game).err();
        match &failure {
            Some(problem) => notices.report_failure(problem),
            None if self.last_failure.is_some() => notices.forget_failure(),
            None => {}
        }
        self.last_failure = failure;
    }

    /// Makes this save the most recently played one.
    pub(super) fn touch(&mut self) {
        if let Some(slot) = &mut self.slot {
            slot.touch();
        }
    }

    /// Records a game that has just ended, and deletes its save. If the record can't be written, the
    /// save is kept for a later run.
    pub(super) fn finish(&mut self, game: &impl Saved, store: &Store, notices: &mut Notices) {
        let Err(problem) = record_and_clear(store, self.slot.as_mut(), game) else { return };
        notices.report_failure(&problem);
        let Some(slot) = self.slot.take() else { return };
        if self.last_failure.is_some() && slot.has_save() {
            // The save is from before the last move, so it is left in place to be resumed.
            notices.add(Message::info(Problem::EndNotSaved));
            self.stranded.push(slot);
        } else {
            self.shelve(slot);
        }
    }

    /// Moves an unrecorded game out of `slot`, which is then used for the next game. If that fails,
    /// the game stays where it is, and no slot is held.
    fn shelve(&mut self, mut slot: Slot) {
        if !slot.has_save() || slot.shelve().is_ok() {
            self.slot = Some(slot);
        } else {
            self.stranded.push(slot);
        }
    }
}
