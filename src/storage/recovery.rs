//! Finds saved games, and deals with what a crash or a failing disk left behind.

use super::notices::Notices;
use super::slot::Slot;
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

/// An unfinished game, with the locked save file that it was read from.
pub(super) struct Found<G> {
    pub(super) slot: Slot,
    pub(super) game: G,
}

pub(super) struct Recovery<'a> {
    pub(super) store: &'a Store,
    pub(super) notices: &'a mut Notices,
}

impl Recovery<'_> {
    /// Retries recording the results that an earlier run failed to write to the records file. That
    /// run kept each such game's save under a name like `classic.finished-1`. Opening the save
    /// records its result.
    pub(super) fn record_shelved_games<G: Saved>(&mut self) {
        for name in names_by_recency::<G>(self.store) {
            if is_shelved(&name) {
                self.open::<G>(&name);
            }
        }
    }

    /// Returns the most recently played saved game, among those whose names pass `is_wanted`. Games
    /// that another process has open are skipped. A game in which the player has made progress is
    /// preferred to any game without progress, even a newer one.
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

    /// Locks and loads the unfinished game saved as `name`. Returns `None` if another process has
    /// it open. If the saved game is finished, it is added to the records and `None` is returned.
    fn open<G: Saved>(&mut self, name: &str) -> Option<Found<G>> {
        let mut slot = Slot::claim(&self.store.folder(G::FOLDER)?, name)?;
        let Content::Game(game) = self.load(&mut slot) else { return None };
        slot.suits(&game).then_some(Found { slot, game })
    }

    /// Loads the save file `slot` in order to play in it. A save file is named after its game's
    /// options, such as `classic`. If the game inside has other options, the file is treated as
    /// damaged and renamed.
    pub(super) fn load_for_play<G: Saved>(&mut self, slot: &mut Slot) -> Content<G> {
        match self.load(slot) {
            Content::Game(game) if !slot.suits(&game) => self.report_bad_save(slot.set_aside()),
            content => content,
        }
    }

    fn load<G: Saved>(&mut self, slot: &mut Slot) -> Content<G> {
        match slot.load::<G>() {
            // A save file is normally deleted once its game's result is recorded. If a finished
            // game still has one, the program was killed or the disk failed. So record the result
            // now.
            Ok(Some(mut game)) if game.is_over() || slot.is_shelved() => {
                // Make sure that the game is marked as over. Release 1.0.0 could omit the last move
                // from a save that it kept for later recording (`is_shelved`), so the game may look
                // unfinished.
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

    /// Tells the player why a save couldn't be loaded. If the bad file was renamed (`SetAside`), a
    /// new game may be saved under its old name. Otherwise the file mustn't be overwritten.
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
    // The daily game may be open in two terminals at once. The second terminal then uses a spare
    // save file (`is_spare`), and its result isn't recorded. Otherwise the player could learn the
    // answers in one terminal and get a perfect record in the other.
    let is_second_window =
        game.daily_id().is_some() && slot.as_ref().is_some_and(|slot| slot.is_spare());
    if let Some((id, record)) = game.record().filter(|_| game.has_progress() && !is_second_window) {
        records::add_record::<G>(store, id, record)?;
    }
    slot.map_or(Ok(()), Slot::clear)
}
