//! What a game must provide to be kept on disk.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A game that can be kept on disk.
pub(crate) trait Saved: Sized {
    const FOLDER: &'static str;
    /// The part of the game that changes from move to move. It is rewritten in full after each
    /// move, so it must stay small.
    type State: Serialize + DeserializeOwned;
    /// History that never changes, such as a finished round. It is appended once to the journal.
    type Entry: Serialize + DeserializeOwned;
    type Record: Serialize + DeserializeOwned;

    /// The name of the game's save file, which depends on options such as its rules.
    fn slot(&self) -> Option<String>;
    /// Whether a save may be called `name`, such as `classic` or `length-9`.
    fn is_setup(name: &str) -> bool;

    fn daily_id(&self) -> Option<String>;

    fn state(&self) -> Self::State;
    fn journal_from(&self, _first: usize) -> Vec<Self::Entry> {
        Vec::new()
    }
    /// Rebuilds a saved game. `None` if no real game could have reached this state.
    fn restore(state: Self::State, journal: Vec<Self::Entry>) -> Option<Self>;
    /// Returns the id and the result to add to the records file, which lists finished games.
    fn record(&self) -> Option<(String, Self::Record)>;

    /// Whether there is anything to save yet.
    fn has_begun(&self) -> bool {
        true
    }
    /// Whether the player has done anything that would be a pity to lose.
    fn has_progress(&self) -> bool;
    fn is_over(&self) -> bool;
    /// Ends the game now, with no further moves.
    fn end(&mut self);
}
