//! What a game must provide to be kept on disk.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A game that can be kept on disk.
pub(crate) trait Saved: Sized {
    const FOLDER: &'static str;
    /// What changes from move to move. All of it is written with each move, so it must stay small.
    type State: Serialize + DeserializeOwned;
    /// A line of the journal: a part of the game that is written once, such as a finished round.
    type Entry: Serialize + DeserializeOwned;
    type Record: Serialize + DeserializeOwned;

    /// The name of its set-up's save, or `None` for a game that is never saved.
    fn slot(&self) -> Option<String>;
    /// Whether [`Saved::slot`] can give this name for an ordinary game.
    fn is_setup(name: &str) -> bool;

    /// The id of its record, if it is a daily game.
    fn daily_id(&self) -> Option<String>;

    fn state(&self) -> Self::State;
    /// Its journal, without the `first` entries, which are on disk already.
    fn journal_from(&self, _first: usize) -> Vec<Self::Entry> {
        Vec::new()
    }
    /// Rebuilds a saved game. `None` if no real game could have reached this state.
    fn restore(state: Self::State, journal: Vec<Self::Entry>) -> Option<Self>;
    /// Its id and its record, if it belongs in the records.
    fn record(&self) -> Option<(String, Self::Record)>;

    /// Whether there is anything to save. There isn't while a game is still being set up.
    fn has_begun(&self) -> bool {
        true
    }
    /// Whether the player has done anything that would be a pity to lose.
    fn has_progress(&self) -> bool;
    fn is_over(&self) -> bool;
    /// Ends the game where it stands.
    fn end(&mut self);
}
