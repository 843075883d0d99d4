//! Finds saved games, and deals with what a crash or a failing disk left behind.

use super::notices::Notices;
use super::slot::Slot;
use super::slot_name::SPARE;
use super::slot_name::{is_shelved, names_by_recency};
use super::{Problem, Saved, Store, records};
use crate::i18n::Message;

/// The result of loading a save file.
pub(super) enum Content<G> {
    Nothing,
    Game(G),
    /// The file holds a finished game, and adding that game to the records file failed.
    Unrecorded,
    /// The file couldn't be loaded and mustn't be overwritten, for the reason given.
    Untouchable(Problem),
}

pub(super) struct Found<G> {
    pub(super) slot: Slot,
    pub(super) game: G,
}

pub(super) struct Recovery<'a> {
    pub(super) store: &'a Store,
    pub(super) notices: &'a mut Notices,
}

impl Recovery<'_> {
    /// Opening a shelved save records its game.
    pub(super) fn record_shelved_games<G: Saved>(&mut self) {
        for name in names_by_recency::<G>(self.store) {
            if is_shelved(&name) {
                self.open::<G>(&name);
            }
        }
    }

    /// Returns the most recently played saved game, among those whose names pass `is_wanted`.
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

    fn open<G: Saved>(&mut self, name: &str) -> Option<Found<G>> {
        let mut slot = Slot::claim(&self.store.folder(G::FOLDER)?, name)?;
        let Content::Game(game) = self.load(&mut slot) else { return None };
        slot.suits(&game).then_some(Found { slot, game })
    }

    /// Loads the save file `slot`, so that its game can be resumed.
    pub(super) fn load_for_play<G: Saved>(&mut self, slot: &mut Slot) -> Content<G> {
        match self.load(slot) {
            Content::Game(game) if !slot.suits(&game) => self.report_bad_save(slot.set_aside()),
            content => content,
        }
    }

    fn load<G: Saved>(&mut self, slot: &mut Slot) -> Content<G> {
        match slot.load::<G>() {
            // A crash or a failing disk left a finished game unrecorded.
            Ok(Some(mut game)) if game.is_over() || slot.is_shelved() => {
                // Release 1.0.0 could leave the last move out of a shelved save.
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
    // Otherwise a player could learn the daily's cards in one window, and set a record in the
    // other.
    let is_second_window = game.daily_id().is_some()
        && slot.as_ref().is_some_and(|slot| slot.is_spare() && !slot.has_given_way);
    if let Some((id, record)) = game.record().filter(|_| game.has_progress() && !is_second_window) {
        // Two copies may have played on from one save, and each result counts.
        let is_copy =
            game.daily_id().is_none() && slot.as_ref().is_some_and(|slot| slot.is_spare());
        records::add_record::<G>(store, if is_copy { id + SPARE } else { id }, record)?;
    }
    slot.map_or(Ok(()), Slot::clear)
}
