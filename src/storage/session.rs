//! A game in play, saved at every change and recorded when it ends.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::slot::{Slot, names_by_recency};
use super::{Problem, Store, records};
use crate::message::Message;

/// A game that can be kept on disk.
pub(crate) trait Saved: Sized {
    const FOLDER: &'static str;
    /// What changes from move to move. It must stay small.
    type State: Serialize + DeserializeOwned;
    /// A part of the game that never changes once it is there.
    type Entry: Serialize + DeserializeOwned;
    type Record: Serialize + DeserializeOwned;

    /// The name of its set-up's save, or `None` for a game that is never saved.
    fn slot(&self) -> Option<String>;
    fn state(&self) -> Self::State;
    /// Its entries from number `first` on.
    fn journal_from(&self, _first: usize) -> Vec<Self::Entry> {
        Vec::new()
    }
    /// `None` if play can't have led to this.
    fn restore(state: Self::State, journal: Vec<Self::Entry>) -> Option<Self>;
    /// Its id and its record, if it belongs in the records.
    fn record(&self) -> Option<(String, Self::Record)>;

    /// Whether there is anything to come back to.
    fn has_begun(&self) -> bool {
        true
    }
    fn has_progress(&self) -> bool;
    fn is_over(&self) -> bool;
    fn end(&mut self);
}

pub(crate) struct Session<G> {
    game: G,
    store: Store,
    slot: Option<Slot>,
    resumed: bool,
    /// Another copy is playing this set-up.
    is_second_copy: bool,
    /// The last save failed.
    is_behind: bool,
    has_complained: bool,
    problems: Vec<Problem>,
}

impl<G: Saved> Session<G> {
    fn new(store: Store, game: G) -> Self {
        let (slot, problems) = (None, Vec::new());
        Self {
            game,
            store,
            slot,
            resumed: false,
            is_second_copy: false,
            is_behind: false,
            has_complained: false,
            problems,
        }
    }

    /// Resumes the saved game of `fresh`'s set-up, or starts `fresh`.
    pub(crate) fn open(store: Store, fresh: G) -> Self {
        let mut session = Self::new(store, fresh);
        session.attach();
        session
    }

    /// Resumes the most recently played game of any set-up, or starts `fresh`.
    pub(crate) fn open_latest(store: Store, fresh: G) -> Self {
        let mut session = Self::new(store, fresh);
        let names = session.store.folder(G::FOLDER).map(|folder| names_by_recency(&folder));
        let own = session.game.slot();
        let mut own_problems = Vec::new();
        for name in names.unwrap_or_default() {
            let before = session.problems.len();
            if session.attach_to(&name) {
                session.problems.append(&mut own_problems);
                return session;
            }
            // Claiming the fresh game's own slot, below, would repeat these.
            if own.as_ref() == Some(&name) && session.slot.is_none() {
                own_problems = session.problems.split_off(before);
            }
        }
        session.attach();
        session
    }

    pub(crate) fn game(&self) -> &G {
        &self.game
    }

    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    pub(crate) fn has_records(&self) -> bool {
        matches!(self.store, Store::At(_))
    }

    pub(crate) fn is_resumed(&self) -> bool {
        self.resumed
    }

    /// Whether leaving now keeps the game.
    pub(crate) fn is_kept(&self) -> bool {
        self.slot.is_some() && !self.is_behind && self.game.has_begun()
    }

    /// Whether the game may yet be saved or recorded.
    pub(crate) fn uses_disk(&self) -> bool {
        self.has_records() && self.game.slot().is_some()
    }

    /// The errors that the player hasn't been told yet.
    pub(crate) fn take_errors(&mut self) -> impl Iterator<Item = Message> {
        self.problems.drain(..).map(Message::error)
    }

    /// Changes the game and saves it, before the caller can show what happened.
    pub(crate) fn change<R>(&mut self, change: impl FnOnce(&mut G) -> R) -> R {
        let was_over = self.game.is_over();
        let result = change(&mut self.game);
        if !was_over {
            self.save();
        }
        if !was_over && self.game.is_over() {
            // Only the copy that holds a daily game plays its first play.
            let settled = settle(&self.store, self.slot.as_mut(), &self.game, !self.is_second_copy);
            self.complain(settled);
        }
        result
    }

    /// Saves a game that has had no move yet, and makes this the most recent one.
    pub(crate) fn leave(&mut self) {
        if !self.game.is_over() {
            self.save();
        }
    }

    /// Starts `fresh`. If that would end a game with progress, that game becomes the current one
    /// and `fresh` comes back, for [`Session::replace`] once the player agrees.
    pub(crate) fn offer(&mut self, fresh: G) -> Option<G> {
        let in_progress = |game: &G| game.has_progress() && !game.is_over();
        let same_slot =
            self.slot.as_ref().is_some_and(|slot| Some(&slot.name) == fresh.slot().as_ref());
        if in_progress(&self.game) && (same_slot || !self.is_kept()) {
            return Some(fresh);
        }
        if same_slot {
            self.change(G::end);
            self.slot.iter_mut().for_each(Slot::forget_journal);
            (self.game, self.resumed) = (fresh, false);
            return None;
        }
        self.game = fresh;
        let fresh = self.attach()?;
        self.offer(fresh)
    }

    /// Ends the current game, and offers `fresh` again.
    pub(crate) fn replace(&mut self, fresh: G) -> Option<G> {
        self.change(G::end);
        self.offer(fresh)
    }

    /// Claims the current game's slot. If a saved game takes its place, returns the displaced one.
    fn attach(&mut self) -> Option<G> {
        (self.slot, self.resumed, self.is_second_copy) = (None, false, false);
        let name = self.game.slot()?;
        if matches!(self.store, Store::Homeless) {
            self.complain(Err(Problem::NoHome));
        }
        let Some(slot) = Slot::claim(&self.store.folder(G::FOLDER)?, &name) else {
            self.is_second_copy = true;
            self.problems.push(Problem::InUse);
            return None;
        };
        self.resume_from(slot)
    }

    /// Resumes the game saved under `name`, if that is possible.
    fn attach_to(&mut self, name: &str) -> bool {
        self.slot = None;
        let slot = self.store.folder(G::FOLDER).and_then(|folder| Slot::claim(&folder, name));
        slot.and_then(|slot| self.resume_from(slot)).is_some()
    }

    fn resume_from(&mut self, mut slot: Slot) -> Option<G> {
        let mut displaced = None;
        match slot.load::<G>() {
            // The program was stopped between the last move and the record.
            Ok(Some(saved)) if saved.is_over() => {
                let settled = settle(&self.store, Some(&mut slot), &saved, true);
                slot.forget_journal();
                self.complain(settled);
            }
            Ok(saved) => displaced = saved.map(|saved| std::mem::replace(&mut self.game, saved)),
            Err(problem @ Problem::SetAside(_)) => self.problems.push(problem),
            Err(problem) => {
                self.problems.push(problem);
                return None;
            }
        }
        (self.slot, self.resumed) = (Some(slot), displaced.is_some());
        displaced
    }

    fn save(&mut self) {
        if let Some(slot) = &mut self.slot
            && self.game.has_begun()
        {
            let saved = slot.save(&self.game);
            self.is_behind = saved.is_err();
            self.complain(saved);
        }
    }

    /// A disk that fails goes on failing, so only the first failure is told.
    fn complain(&mut self, result: Result<(), Problem>) {
        if let Err(problem) = result
            && !std::mem::replace(&mut self.has_complained, true)
        {
            self.problems.push(problem);
        }
    }
}

/// Records a finished game, and only then deletes its save.
fn settle<G: Saved>(
    store: &Store,
    slot: Option<&mut Slot>,
    game: &G,
    is_first_copy: bool,
) -> Result<(), Problem> {
    if let Some(folder) = store.folder(G::FOLDER)
        && let Some((id, record)) = game.record()
        && game.has_progress()
        // A daily game's id is its slot's name.
        && (is_first_copy || game.slot().as_ref() != Some(&id))
    {
        let path = folder.join(records::FILE_NAME);
        records::add_once(&path, id, record).map_err(|error| Problem::unwritable(&path, &error))?;
    }
    slot.map_or(Ok(()), Slot::clear)
}
