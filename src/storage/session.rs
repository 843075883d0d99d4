//! A game in play, saved at every change and recorded when it ends.

use super::slot::{Slot, is_shelved, names_by_recency};
use super::{Problem, Saved, Store, records};
use crate::i18n::Message;

pub(crate) struct Session<G: Saved> {
    game: G,
    /// A new game that will end the current one, if the player agrees.
    waiting: Option<G>,
    store: Store,
    slot: Option<Slot>,
    /// The slots of finished games that the disk wouldn't take. They stay locked, so that no new game
    /// overwrites what is in them.
    stranded: Vec<Slot>,
    /// The record of this daily game, if it has been played before.
    first_play: Option<G::Record>,
    resumed: bool,
    /// The last save failed.
    is_behind: bool,
    /// A disk that fails goes on failing, so only the first failure is told.
    has_complained: bool,
    notices: Vec<Message>,
}

impl<G: Saved> Session<G> {
    fn new(store: Store, game: G) -> Self {
        let (waiting, slot, stranded, first_play, resumed, is_behind, has_complained, notices) =
            Default::default();
        let mut session = Self {
            game,
            waiting,
            store,
            slot,
            stranded,
            first_play,
            resumed,
            is_behind,
            has_complained,
            notices,
        };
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
                session.find_first_play();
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

    pub(crate) fn first_play(&self) -> Option<&G::Record> {
        self.first_play.as_ref()
    }

    /// Whether this is a daily game that has been finished before, and has had no move since.
    pub(crate) fn is_daily_replay(&self) -> bool {
        self.first_play.is_some() && !self.game.has_progress()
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
            let mut slot = self.slot.take();
            let settled = settle(&self.store, slot.as_mut(), &self.game);
            self.complain(settled.clone());
            self.slot = match (slot, settled) {
                (Some(slot), Err(_)) => self.keep_unrecorded(slot, !self.is_behind),
                (slot, _) => slot,
            };
        }
        result
    }

    /// For what changes too often to save each time. It is saved with the next change, or on leaving.
    pub(crate) fn change_unsaved(&mut self, change: impl FnOnce(&mut G)) {
        change(&mut self.game);
    }

    /// Whether this player has no saved game and no record.
    pub(crate) fn is_first_ever(&self) -> bool {
        self.has_records() && self.save_names().is_empty() && !records::exist::<G>(&self.store)
    }

    /// Saves a game that has had no move yet, and makes this the most recent one.
    pub(crate) fn leave(&mut self) {
        // A saved replay would greet every later start with the day's result.
        if !self.game.is_over() && !self.is_daily_replay() {
            self.slot.iter_mut().for_each(Slot::touch);
            self.save();
        }
    }

    /// Starts `fresh`. If that would end a game with progress, that game becomes the current one,
    /// and `fresh` waits for [`Session::answer`].
    pub(crate) fn offer(&mut self, fresh: G) {
        let is_same_slot = self.slot.as_ref().is_some_and(|slot| slot.suits(&fresh));
        if self.game.has_progress() && !self.game.is_over() && (is_same_slot || !self.is_kept()) {
            self.waiting = Some(fresh);
            return;
        }
        if is_same_slot {
            self.change(G::end);
        }
        self.game = fresh;
        if is_same_slot && self.slot.is_some() {
            self.resumed = false;
            self.find_first_play();
        } else if let Some(fresh) = self.attach() {
            self.offer(fresh);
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
        self.store
            .folder(G::FOLDER)
            .map(|folder| names_by_recency::<G>(&folder))
            .unwrap_or_default()
    }

    /// Claims the current game's slot. If a saved game takes its place, returns the displaced one.
    fn attach(&mut self) -> Option<G> {
        (self.slot, self.resumed, self.first_play) = (None, false, None);
        let name = self.game.slot()?;
        if matches!(self.store, Store::NoHomeFolder) {
            self.complain(Err(Problem::NoHome));
        }
        let (slot, saved) = loop {
            let mut slot = Slot::claim_any(&self.store.folder(G::FOLDER)?, &name);
            match self.load(&mut slot) {
                Content::Game(game) if slot.suits(&game) => break (slot, Some(game)),
                Content::Game(_) => {
                    if let Content::Untouchable = self.recover(slot.set_aside()) {
                        return None;
                    }
                    break (slot, None);
                }
                Content::Nothing => break (slot, None),
                Content::Unrecorded => {
                    if let Some(slot) = self.keep_unrecorded(slot, true) {
                        break (slot, None);
                    }
                }
                Content::Untouchable => return None,
            }
        };
        if slot.is_spare() && self.stranded.is_empty() {
            self.tell(Message::info(if self.game.daily_id().is_some() {
                Problem::DailyInUse
            } else {
                Problem::InUse
            }));
        }
        (self.slot, self.resumed) = (Some(slot), saved.is_some());
        self.find_first_play();
        saved.map(|saved| std::mem::replace(&mut self.game, saved))
    }

    fn find_first_play(&mut self) {
        self.first_play = self.game.daily_id().and_then(|id| records::find::<G>(&self.store, &id));
    }

    /// Keeps a finished game that couldn't be recorded, and gives back the slot if it is now free.
    ///
    /// If its end `is_saved`, a later start records it. If not, a later start resumes it as last saved.
    fn keep_unrecorded(&mut self, mut slot: Slot, is_saved: bool) -> Option<Slot> {
        if !slot.has_save() || is_saved && slot.shelve() {
            return Some(slot);
        }
        if !is_saved {
            self.tell(Message::info(Problem::EndNotSaved));
        }
        self.stranded.push(slot);
        None
    }

    /// The unfinished game saved under `name`, unless it is in use. A finished one is recorded.
    fn look_into(&mut self, name: &str) -> Option<(Slot, G)> {
        let mut slot = Slot::claim(&self.store.folder(G::FOLDER)?, name)?;
        let Content::Game(game) = self.load(&mut slot) else { return None };
        slot.suits(&game).then_some((slot, game))
    }

    fn load(&mut self, slot: &mut Slot) -> Content<G> {
        match slot.load::<G>() {
            // The program was stopped, or the disk failed, between the last move and the record.
            Ok(Some(mut saved)) if saved.is_over() || slot.is_shelved() => {
                // Release 1.0.0 also shelved games whose last move it couldn't save.
                saved.end();
                let settled = settle(&self.store, Some(slot), &saved);
                self.complain(settled.clone());
                settled.map_or(Content::Unrecorded, |()| Content::Nothing)
            }
            Ok(saved) => saved.map_or(Content::Nothing, Content::Game),
            Err(problem) => self.recover(problem),
        }
    }

    /// Tells why a save didn't open. Only one that was set aside leaves its slot free.
    fn recover(&mut self, problem: Problem) -> Content<G> {
        let is_free = matches!(problem, Problem::SetAside(_));
        self.tell(Message::error(problem));
        if is_free { Content::Nothing } else { Content::Untouchable }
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

/// What a slot turned out to hold.
enum Content<G> {
    Nothing,
    Game(G),
    /// A finished game that still can't be recorded.
    Unrecorded,
    /// A file that mustn't be overwritten.
    Untouchable,
}

/// Records a finished game, and only then deletes its save.
fn settle<G: Saved>(store: &Store, slot: Option<&mut Slot>, game: &G) -> Result<(), Problem> {
    // The day's record belongs to the window that opened the daily game first.
    let is_second_window =
        game.daily_id().is_some() && slot.as_ref().is_some_and(|slot| slot.is_spare());
    if let Some((id, record)) = game.record().filter(|_| game.has_progress() && !is_second_window) {
        records::add_record::<G>(store, id, record)?;
    }
    slot.map_or(Ok(()), Slot::clear)
}
