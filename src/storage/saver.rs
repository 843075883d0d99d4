//! Writes the current game to its save file, and keeps that file locked meanwhile.

use super::notices::Notices;
use super::recovery::{Content, Recovery, record_and_clear};
use super::slot::Moved;
use super::slot::Slot;
use super::{Problem, Saved, Store};
use crate::i18n::{Message, say};

#[derive(Default)]
pub(super) struct Saver {
    slot: Option<Slot>,
    /// The reason that no save file could be used, for a game that would normally be saved.
    obstacle: Option<Problem>,
    /// Why the last save failed, if it did.
    last_failure: Option<Problem>,
    /// Finished games that could be neither recorded nor shelved. Their locks keep them from being
    /// overwritten.
    stranded: Vec<Slot>,
}

impl Saver {
    pub(super) fn adopt(&mut self, slot: Slot) {
        self.slot = Some(slot);
    }

    /// Unlocks the current save file, and locks the save file for `game`.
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
        // This goes round again only if an unrecorded game is in the way.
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
            notices.add(Message::info(if is_daily {
                say!(file_daily_in_use)
            } else {
                say!(file_in_use)
            }));
        }
        saved
    }

    pub(super) fn has_slot_for(&self, game: &impl Saved) -> bool {
        self.slot.as_ref().is_some_and(|slot| slot.suits(game))
    }

    pub(super) fn is_working(&self) -> bool {
        self.slot.is_some() && self.last_failure.is_none()
    }

    pub(super) fn problem(&self) -> Option<&Problem> {
        if self.slot.is_some() { self.last_failure.as_ref() } else { self.obstacle.as_ref() }
    }

    pub(super) fn save(&mut self, game: &impl Saved, notices: &mut Notices) {
        let Some(slot) = self.slot.as_mut().filter(|_| game.has_begun()) else { return };
        if let Some(Moved) = slot.give_way() {
            notices.add(Message::info(say!(file_in_use)));
        }
        let failure = slot.save(game).err();
        match &failure {
            Some(problem) => notices.report_failure(problem),
            None if self.last_failure.is_some() => notices.forget_failure(),
            None => {}
        }
        self.last_failure = failure;
    }

    pub(super) fn touch(&mut self) {
        if let Some(slot) = &mut self.slot {
            slot.touch();
        }
    }

    /// Records a game that has just ended, and deletes its save.
    pub(super) fn finish(&mut self, game: &impl Saved, store: &Store, notices: &mut Notices) {
        let Err(problem) = record_and_clear(store, self.slot.as_mut(), game) else { return };
        notices.report_failure(&problem);
        let Some(slot) = self.slot.take() else { return };
        if self.last_failure.is_some() && slot.has_save() {
            // Saving the last move failed, so the file holds an unfinished game. Leave it in place
            // for a later run to resume.
            notices.add(Message::info(say!(file_end_not_saved)));
            self.stranded.push(slot);
        } else {
            self.shelve(slot);
        }
    }

    fn shelve(&mut self, mut slot: Slot) {
        if !slot.has_save() || slot.shelve().is_ok() {
            self.slot = Some(slot);
        } else {
            self.stranded.push(slot);
        }
    }
}
