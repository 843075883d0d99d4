//! What a game must provide to be kept on disk.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A game that can be kept on disk.
pub(crate) trait Saved: Sized {
    const FOLDER: &'static str;
    /// The part of the game that changes from move to move. It is rewritten in full after each
    /// move, so it must stay small.
    type State: Serialize + DeserializeOwned;
    /// A part of the game that never changes again, such as a finished round. Each is appended once
    /// to the journal, a file beside the save.
    type Entry: Serialize + DeserializeOwned;
    type Record: Serialize + DeserializeOwned;

    /// The name of the game's save file, which depends on options such as its rules. `None` for a
    /// game that is never saved.
    fn slot(&self) -> Option<String>;
    /// Whether `name` is the name of a set of this game's options, such as `classic`. It is used to
    /// tell our save files from other files in the same folder.
    fn is_setup(name: &str) -> bool;

    /// The game's id in the records file if it is a daily game, and otherwise `None`.
    fn daily_id(&self) -> Option<String>;

    fn state(&self) -> Self::State;
    /// Returns the game's journal entries from index `first` on. The earlier ones are on disk
    /// already.
    fn journal_from(&self, _first: usize) -> Vec<Self::Entry> {
        Vec::new()
    }
    /// Rebuilds a saved game. `None` if no real game could have reached this state.
    fn restore(state: Self::State, journal: Vec<Self::Entry>) -> Option<Self>;
    /// The game's id and its summary for the file of finished games. `None` if this game isn't to
    /// be recorded.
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
