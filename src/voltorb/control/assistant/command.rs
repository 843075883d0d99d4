//! The commands that a player can give to the assistant.

use crate::voltorb::domain::{Card, Clues, Level, Line, Outcome, Position, Puzzle};
use crate::voltorb::session::Fact;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum AssistantCommand {
    Enter(Entry),
    /// The advised card showed this face.
    Showed(Card),
    /// The player flipped all the advised cards, whose faces are certain.
    TakeCertain,
    Undo,
    Redo,
    Ask(Request),
    /// Tap for the player, or go on doing so.
    Play,
    Exit,
}

/// Something that happened in the real game, or a correction.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Entry {
    /// It is refused if `level` doesn't deal it.
    Position {
        puzzle: Puzzle,
        level: Option<Level>,
    },
    CorrectClues(Clues),
    /// A Voltorb here was worked out, and not flipped.
    Cards(Vec<(Position, Card)>),
    Clear(Position),
    Lost(Position),
    CashOut,
    /// How the round in question ended. `None` declines to say.
    Ended(Option<Outcome>),
    Fact(Fact),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Request {
    Status,
    Hint,
    Why,
    Odds,
    Line(Line),
    Help,
}

impl From<Entry> for AssistantCommand {
    fn from(entry: Entry) -> Self {
        Self::Enter(entry)
    }
}

impl From<Fact> for AssistantCommand {
    fn from(fact: Fact) -> Self {
        Self::Enter(Entry::Fact(fact))
    }
}

impl Entry {
    pub(crate) fn flip(at: Position, face: Card) -> Self {
        if face == Card::Voltorb { Self::Lost(at) } else { Self::Cards(vec![(at, face)]) }
    }
}
