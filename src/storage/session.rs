//! A game in play, saved at every change and recorded when it ends.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::slot::{Slot, is_shelved, names_by_recency};
use super::{Problem, Store, records};
use crate::i18n::Message;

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
    /// A new game that will end the current one, if the player agrees.
    waiting: Option<G>,
    store: Store,
    slot: Option<Slot>,
    resumed: bool,
    /// The last save failed.
    is_behind: bool,
    /// A disk that fails goes on failing, so only the first failure is told.
    has_complained: bool,
    notices: Vec<Message>,
}

impl<G: Saved> Session<G> {
    fn new(store: Store, game: G) -> Self {
        let (waiting, slot, resumed, is_behind, has_complained, notices) = Default::default();
        let mut session =
            Self { game, waiting, store, slot, resumed, is_behind, has_complained, notices };
        for name in session.save_names().into_iter().filter(|name| is_shelved(name)) {
            session.look_into(&name);
        }
        session
    }

    /// Resumes the saved game of `fresh`'s set-up, or starts `fresh`.
    pub(crate) fn open(store: Store, fresh: G) -> Self {
        let mut session = Self::new(store, fresh);
        session.attach();
        session
    }

    /// Starts `fresh`, as [`Session::offer`] does.
    pub(crate) fn open_anew(store: Store, fresh: G) -> Self {
        let mut session = Self::new(store, fresh);
        if let Some(fresh) = session.attach() {
            session.offer(fresh);
        }
        session
    }

    /// Resumes the most recently played game of any set-up, or starts `fresh`. A game that was
    /// only looked at comes after all those with progress.
    pub(crate) fn open_latest(store: Store, fresh: G) -> Self {
        let (mut session, mut latest) = (Self::new(store, fresh), None);
        for name in session.save_names() {
            match session.look_into(&name) {
                Some((slot, game)) if game.has_progress() => {
                    latest = Some((slot, game));
                    break;
                }
                untouched => latest = latest.or(untouched),
            }
        }
        match latest {
            Some((slot, game)) => {
                (session.slot, session.game, session.resumed) = (Some(slot), game, true);
            }
            None => _ = session.attach(),
        }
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

    /// Whether the game is meant to be saved or recorded.
    pub(crate) fn uses_disk(&self) -> bool {
        !matches!(self.store, Store::Off) && self.game.slot().is_some()
    }

    /// What the player hasn't been told yet.
    pub(crate) fn take_notices(&mut self) -> impl Iterator<Item = Message> {
        self.notices.drain(..)
    }

    /// Changes the game and saves it, before the caller can show what happened.
    pub(crate) fn change<R>(&mut self, change: impl FnOnce(&mut G) -> R) -> R {
        let was_over = self.game.is_over();
        let result = change(&mut self.game);
        if !was_over {
            self.save();
        }
        if !was_over && self.game.is_over() {
            let settled = settle(&self.store, self.slot.as_mut(), &self.game);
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

    /// Starts `fresh`. If that would end a game with progress, that game becomes the current one,
    /// and `fresh` waits for [`Session::answer`].
    pub(crate) fn offer(&mut self, fresh: G) {
        let is_same_slot = self.slot.as_ref().is_some_and(|slot| slot.suits(&fresh));
        if self.game.has_progress() && !self.game.is_over() && (is_same_slot || !self.is_kept()) {
            self.waiting = Some(fresh);
        } else if is_same_slot {
            self.change(G::end);
            (self.game, self.resumed) = (fresh, false);
        } else {
            self.game = fresh;
            if let Some(fresh) = self.attach() {
                self.offer(fresh);
            }
        }
    }

    /// Whether a new game is waiting to end the current one.
    pub(crate) fn is_asking(&self) -> bool {
        self.waiting.is_some()
    }

    pub(crate) fn answer(&mut self, ends_current_game: bool) {
        if let Some(fresh) = self.waiting.take().filter(|_| ends_current_game) {
            self.change(G::end);
            self.offer(fresh);
        }
    }

    fn save_names(&self) -> Vec<String> {
        self.store.folder(G::FOLDER).map(|folder| names_by_recency(&folder)).unwrap_or_default()
    }

    /// Claims the current game's slot. If a saved game takes its place, returns the displaced one.
    fn attach(&mut self) -> Option<G> {
        (self.slot, self.resumed) = (None, false);
        let name = self.game.slot()?;
        if matches!(self.store, Store::NoHomeFolder) {
            self.complain(Err(Problem::NoHome));
        }
        let mut slot = Slot::claim_any(&self.store.folder(G::FOLDER)?, &name);
        if slot.is_spare() {
            self.tell(Message::info(Problem::InUse));
        }
        let saved = match self.load(&mut slot).ok()? {
            Some(stray) if !slot.suits(&stray) => self.recover(slot.set_aside()).ok()?,
            saved => saved,
        };
        (self.slot, self.resumed) = (Some(slot), saved.is_some());
        saved.map(|saved| std::mem::replace(&mut self.game, saved))
    }

    /// The unfinished game saved under `name`, unless it is in use or only someone's backup.
    fn look_into(&mut self, name: &str) -> Option<(Slot, G)> {
        let mut slot = Slot::claim(&self.store.folder(G::FOLDER)?, name)?;
        let game = self.load(&mut slot).ok()?.filter(|game| slot.suits(game))?;
        Some((slot, game))
    }

    /// The slot's unfinished game.
    fn load(&mut self, slot: &mut Slot) -> Result<Option<G>, Untouchable> {
        match slot.load::<G>() {
            // The program was stopped, or the disk failed, between the last move and the record.
            Ok(Some(saved)) if saved.is_over() => {
                let settled = settle(&self.store, Some(slot), &saved);
                self.complain(settled);
                Ok(None)
            }
            Ok(saved) => Ok(saved),
            Err(problem) => self.recover(problem),
        }
    }

    /// Tells why a save didn't open. Only one that was set aside leaves its slot free.
    fn recover(&mut self, problem: Problem) -> Result<Option<G>, Untouchable> {
        let is_free = matches!(problem, Problem::SetAside(_));
        self.tell(Message::error(problem));
        if is_free { Ok(None) } else { Err(Untouchable) }
    }

    fn save(&mut self) {
        if let Some(slot) = &mut self.slot
            && self.game.has_begun()
        {
            let saved = slot.save(&self.game);
            self.has_complained &= !(self.is_behind && saved.is_ok());
            self.is_behind = saved.is_err();
            self.complain(saved);
        }
    }

    fn complain(&mut self, result: Result<(), Problem>) {
        if let Err(problem) = result
            && !std::mem::replace(&mut self.has_complained, true)
        {
            self.tell(Message::error(problem));
        }
    }

    fn tell(&mut self, notice: Message) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}

/// A slot holds a file that mustn't be overwritten.
struct Untouchable;

/// Records a finished game, and only then deletes its save. If the record can't be written, the
/// save is shelved for the next start to try again.
fn settle<G: Saved>(store: &Store, slot: Option<&mut Slot>, game: &G) -> Result<(), Problem> {
    if let Some(folder) = store.folder(G::FOLDER)
        && let Some((id, record)) = game.record().filter(|_| game.has_progress())
        && let path = folder.join(records::FILE_NAME)
        && let Err(error) = records::add_once(&path, id, record)
    {
        slot.into_iter().for_each(Slot::shelve);
        return Err(Problem::unwritable(&path, &error));
    }
    slot.map_or(Ok(()), Slot::clear)
}
