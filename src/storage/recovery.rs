//! Finds saved games, and deals with what a crash or a failing disk left behind.

use super::notices::Notices;
use super::slot::Slot;
use super::slot_name::{is_shelved, names_by_recency};
use super::{Problem, Saved, Store, records};
use crate::i18n::Message;

/// What a slot turned out to hold.
pub(super) enum Content<G> {
    Nothing,
    Game(G),
    /// A finished game that still can't be recorded.
    Unrecorded,
    /// A file that mustn't be overwritten, and why.
    Untouchable(Problem),
}

/// An unfinished game, with the slot that it was read from.
pub(super) struct Found<G> {
    pub(super) slot: Slot,
    pub(super) game: G,
}

pub(super) struct Recovery<'a> {
    pub(super) store: &'a Store,
    pub(super) notices: &'a mut Notices,
}

impl Recovery<'_> {
    /// Records the finished games that earlier runs had to shelve.
    pub(super) fn record_shelved_games<G: Saved>(&mut self) {
        for name in names_by_recency::<G>(self.store) {
            if is_shelved(&name) {
                self.open::<G>(&name);
            }
        }
    }

    /// The most recently played game whose save's name `is_wanted`, and that no other window has
    /// open. A game that was only looked at comes after all those with progress.
    pub(super) fn latest<G: Saved>(
        &mut self,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Option<Found<G>> {
        let mut latest_unplayed = None;
        for name in names_by_recency::<G>(self.store).iter().filter(|name| is_wanted(name)) {
            match self.open::<G>(name) {
                Some(found) if found.game.has_progress() => return Some(found),
                unplayed => latest_unplayed = latest_unplayed.or(unplayed),
            }
        }
        latest_unplayed
    }

    /// The unfinished game saved under `name`, unless it is in use. A finished one is recorded.
    fn open<G: Saved>(&mut self, name: &str) -> Option<Found<G>> {
        let mut slot = Slot::claim(&self.store.folder(G::FOLDER)?, name)?;
        let Content::Game(game) = self.load(&mut slot) else { return None };
        slot.suits(&game).then_some(Found { slot, game })
    }

    /// Reads a slot that is about to be played in. A save of some other set-up is set aside.
    pub(super) fn load_for_play<G: Saved>(&mut self, slot: &mut Slot) -> Content<G> {
        match self.load(slot) {
            Content::Game(game) if !slot.suits(&game) => self.report_bad_save(slot.set_aside()),
            content => content,
        }
    }

    fn load<G: Saved>(&mut self, slot: &mut Slot) -> Content<G> {
        match slot.load::<G>() {
            // A finished game has a save only if the program was killed, or the disk failed, before
            // its record was written. Write the record now.
            Ok(Some(mut game)) if game.is_over() || slot.is_shelved() => {
                // Release 1.0.0 could shelve a game without its last move, so it may not be over yet.
                game.end();
                match record_and_clear(self.store, Some(slot), &game) {
                    Ok(()) => Content::Nothing,
                    Err(problem) => {
                        self.notices.report_failure(&problem);
                        Content::Unrecorded
                    }
                }
            }
            Ok(Some(game)) => Content::Game(game),
            Ok(None) => Content::Nothing,
            Err(problem) => self.report_bad_save(problem),
        }
    }

    /// Says why a save didn't open. Its slot can be used only if the file was moved out of the way.
    fn report_bad_save<G>(&mut self, problem: Problem) -> Content<G> {
        self.notices.add(Message::error(&problem));
        match problem {
            Problem::SetAside(_) => Content::Nothing,
            other => Content::Untouchable(other),
        }
    }
}

/// Records a finished game, and only then deletes its save, so that a crash can't lose both.
pub(super) fn record_and_clear<G: Saved>(
    store: &Store,
    slot: Option<&mut Slot>,
    game: &G,
) -> Result<(), Problem> {
    // Only the first window on a daily game is recorded. A second could be used to peek.
    let is_second_window =
        game.daily_id().is_some() && slot.as_ref().is_some_and(|slot| slot.is_spare());
    if let Some((id, record)) = game.record().filter(|_| game.has_progress() && !is_second_window) {
        records::add_record::<G>(store, id, record)?;
    }
    slot.map_or(Ok(()), Slot::clear)
}
