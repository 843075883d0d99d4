//! Keeps a game on disk while it is played.

mod offer;

use self::offer::Offer;
pub(crate) use self::offer::Replacement;
use super::notices::Notices;
use super::recovery::{Found, Recovery};
use super::saver::Saver;
use super::slot_name::{names_by_recency, without_spare_number};
use super::{Saved, Store, records};
use crate::i18n::{Message, Phrase, Say, say};
use crate::seed::Seed;

pub(crate) struct Session<G: Saved> {
    game: G,
    store: Store,
    saver: Saver,
    notices: Notices,
    open_offer: Option<Offer<G>>,
    /// If this is a daily game that the player has finished before, the result of that first play.
    first_play: Option<G::Record>,
    arrival: Arrival,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Arrival {
    New,
    /// It was loaded from a save file.
    Resumed,
    /// It began as a new game, and the player then chose to keep it instead of starting another.
    Kept,
}

impl<G: Saved> Session<G> {
    fn new(store: Store, game: G) -> Self {
        let mut notices = Notices::default();
        Recovery { store: &store, notices: &mut notices }.record_shelved_games::<G>();
        Self {
            game,
            store,
            saver: Saver::default(),
            notices,
            open_offer: None,
            first_play: None,
            arrival: Arrival::New,
        }
    }

    /// Resumes the saved game that has the same options as the new game `fresh`.
    pub(crate) fn open(store: Store, fresh: G) -> Self {
        let mut session = Self::new(store, fresh);
        session.claim_slot();
        session
    }

    /// Resumes the most recently played saved game, whatever its options.
    pub(crate) fn open_latest(store: Store, fresh: G) -> Self {
        Self::open_latest_among(store, fresh, |_| true)
    }

    pub(crate) fn open_latest_of_setup(store: Store, fresh: G) -> Self {
        let wanted = fresh.slot();
        Self::open_latest_among(store, fresh, |name| {
            wanted.as_deref() == Some(without_spare_number(name))
        })
    }

    fn open_latest_among(store: Store, fresh: G, is_wanted: impl Fn(&str) -> bool) -> Self {
        let mut session = Self::new(store, fresh);
        let mut recovery = Recovery { store: &session.store, notices: &mut session.notices };
        if let Some(Found { slot, game }) = recovery.latest(is_wanted) {
            session.saver.adopt(slot);
            session.game = game;
            session.arrival = Arrival::Resumed;
            session.find_first_play();
        } else {
            session.claim_slot();
        }
        session
    }

    /// Resumes the game that the slot holds, if any, and returns the one that it replaces.
    fn claim_slot(&mut self) -> Option<G> {
        let saved = self.saver.claim(&self.game, &self.store, &mut self.notices);
        self.arrival = if saved.is_some() { Arrival::Resumed } else { Arrival::New };
        self.find_first_play();
        saved.map(|saved| std::mem::replace(&mut self.game, saved))
    }

    fn find_first_play(&mut self) {
        self.first_play = self.game.daily_id().and_then(|id| records::find::<G>(&self.store, &id));
    }

    /// The names of the saves, latest first.
    pub(crate) fn saves(&self) -> Vec<String> {
        names_by_recency::<G>(&self.store)
    }

    pub(crate) fn game(&self) -> &G {
        &self.game
    }

    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    pub(crate) fn keeps_records(&self) -> bool {
        matches!(self.store, Store::At(_))
    }

    pub(crate) fn is_resumed(&self) -> bool {
        self.arrival == Arrival::Resumed
    }

    /// Returns the message for a player who comes back to a game that is under way.
    pub(crate) fn welcome_back(&self, label: impl Say) -> Option<Phrase> {
        match self.arrival {
            Arrival::New => None,
            Arrival::Resumed => Some(say!(resumed, game = label)),
            Arrival::Kept => Some(say!(continuing, game = label)),
        }
    }

    /// The opening message of a resumed or a daily game. Any other has its game's own.
    pub(crate) fn greeting(&self, label: impl Say, seed: Seed) -> Option<Phrase> {
        self.welcome_back(label).or_else(|| match seed.date() {
            Some(_) if self.first_play.is_some() => Some(say!(daily_replay)),
            Some(_) if seed.is_practice() => Some(say!(practising)),
            Some(_) => Some(say!(first_play_only)),
            None => None,
        })
    }

    pub(crate) fn first_play(&self) -> Option<&G::Record> {
        self.first_play.as_ref()
    }

    /// Whether the player has already finished this daily game once, and has made no move in this
    /// new attempt.
    pub(crate) fn is_daily_replay(&self) -> bool {
        self.first_play.is_some() && !self.game.has_progress()
    }

    /// Whether this player has no saved game and no record.
    pub(crate) fn is_first_ever(&self) -> bool {
        self.keeps_records()
            && names_by_recency::<G>(&self.store).is_empty()
            && !records::exist::<G>(&self.store)
    }

    /// Whether the game could be resumed if the player quit now.
    pub(crate) fn is_kept(&self) -> bool {
        self.saver.is_working() && self.game.has_begun()
    }

    pub(crate) fn uses_disk(&self) -> bool {
        !matches!(self.store, Store::Off) && self.game.slot().is_some()
    }

    pub(crate) fn take_notices(&mut self) -> impl Iterator<Item = Message> {
        self.notices.take()
    }

    /// The error for as long as saving fails. [`Session::take_notices`] gives it only once.
    pub(crate) fn lasting_problem(&self) -> Option<Message> {
        self.saver.problem().map(Message::error)
    }

    /// Saves before the outcome is shown, so that killing the program can't undo a bad move.
    pub(crate) fn change<R>(&mut self, change: impl FnOnce(&mut G) -> R) -> R {
        let was_over = self.game.is_over();
        let result = change(&mut self.game);
        if !was_over {
            self.saver.save(&self.game, &mut self.notices);
            if self.game.is_over() {
                self.saver.finish(&self.game, &self.store, &mut self.notices);
            }
        }
        result
    }

    /// Makes a change that is too frequent to save each time, such as a clock's tick. It is saved
    /// with the next change, or on leaving.
    pub(crate) fn change_unsaved(&mut self, change: impl FnOnce(&mut G)) {
        change(&mut self.game);
    }

    /// Saves the game as the player leaves it, even if no move was made.
    pub(crate) fn save_now(&mut self) {
        // A saved replay would be resumed at the next start, and show the old result again.
        if !self.game.is_over() && !self.is_daily_replay() {
            self.saver.touch();
            self.saver.save(&self.game, &mut self.notices);
        }
    }
}
