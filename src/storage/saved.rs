//! What a game must provide to be kept on disk.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A game that can be kept on disk.
pub(crate) trait Saved: Sized {
    const FOLDER: &'static str;
    /// The part of the game that changes from move to move. It is rewritten in full after each
    /// move, so it must stay small.
    type State: Serialize + DeserializeOwned;
    /// A piece of the game's history that will never change, such as a finished round. Entries are
    /// kept out of the save file. Each is appended once to a separate file, the journal.
    type Entry: Serialize + DeserializeOwned;
    type Record: Serialize + DeserializeOwned;

    /// The name of the game's save file, which depends on options such as its rules. `None` for a
    /// game that is never saved.
    fn slot(&self) -> Option<String>;
    /// Whether `name` is one that this game gives to its save files. Each save is named after the
    /// game's options, as in `classic` or `length-9`. This tells saves apart from other files in
    /// their folder.
    fn is_setup(name: &str) -> bool;

    /// The game's id in the records file if it is a daily game, and otherwise `None`.
    fn daily_id(&self) -> Option<String>;

    fn state(&self) -> Self::State;
    /// Returns the parts of the game that never change again, such as finished rounds, starting at
    /// index `first`. They are appended to the journal, a file beside the save, which already holds
    /// the earlier ones.
    fn journal_from(&self, _first: usize) -> Vec<Self::Entry> {
        Vec::new()
    }
    /// Rebuilds a saved game. `None` if no real game could have reached this state.
    fn restore(state: Self::State, journal: Vec<Self::Entry>) -> Option<Self>;
    /// Returns the id and the result to add to the records file, which lists finished games.
    /// Returns `None` if this game shouldn't be recorded.
    fn record(&self) -> Option<(String, Self::Record)>;

    /// Whether there is anything to save yet. For example, there is nothing while the player is
    /// still choosing the game's size.
    fn has_begun(&self) -> bool {
        true
    }
    /// Whether the player has done anything that would be a pity to lose.
    fn has_progress(&self) -> bool;
    fn is_over(&self) -> bool;
    /// Ends the game now, with no further moves.
    fn end(&mut self);
}
