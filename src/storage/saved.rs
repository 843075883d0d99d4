//! What a game must provide to be kept on disk.

use serde::Serialize;
use serde::de::DeserializeOwned;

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
    /// Whether [`Saved::slot`] can give this name for an ordinary game.
    fn is_setup(name: &str) -> bool;

    /// The id of its record, if it is a daily game.
    fn daily_id(&self) -> Option<String>;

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
