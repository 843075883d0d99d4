//! What the assistant can be told or asked.

use crate::voltorb::analysis::GoalKind;
use crate::voltorb::domain::{Board, Card, Clues, Level, Line, Outcome, Position, Puzzle};
use crate::voltorb::session::Target;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum AssistantCommand {
    /// Changes the visit, as one step that can be undone.
    Enter(Entry),
    /// The advised card showed this face.
    Showed(Card),
    /// The player flipped all the cards that the advice gave as certain.
    TakeCertain,
    Undo,
    Redo,
    Ask(Request),
    Exit,
}

/// Something that happened in the real game, or a correction of what we know.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Entry {
    /// Clues, with any cards that are already face up. A level that is given here must fit them.
    Position {
        puzzle: Puzzle,
        level: Option<Level>,
    },
    /// Another board is up, and nobody saw how the round in play ended. `revealed` is that
    /// round's whole board, if the game showed it.
    NextBoard {
        puzzle: Puzzle,
        revealed: Option<Board>,
    },
    /// Corrects the clues of the round in play, and keeps its cards.
    CorrectClues(Clues),
    /// What cards showed. A Voltorb here was worked out, not flipped.
    Cards(Vec<(Position, Card)>),
    /// Takes back what was entered for a card.
    Clear(Position),
    /// The player flipped a Voltorb.
    Lost(Position),
    CashOut,
    /// Leaves the round in play, which counts as cashing out. Between rounds it changes nothing.
    NextRound,
    /// Answers the oldest question about how a round ended.
    Ended(Outcome),
    Adjust(Adjustment),
    /// Forgets everything, and plays for this goal.
    StartOver(GoalKind),
}

/// A correction that isn't about the cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Adjustment {
    /// `None` when the player doesn't know it.
    Level(Option<Level>),
    Streak(u32),
    /// The total before the round in play.
    Coins(u64),
    /// Setting a target also sets the goal to coins, the only goal that takes account of it.
    Target(Option<Target>),
    Goal(GoalKind),
    Odds(OddsFrom),
    /// The real game pays the round in play, and forgets the level and the streak.
    LeftTable,
}

/// What the odds are worked out from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum OddsFrom {
    /// The boards that the level deals.
    Level,
    /// Every grid that fits the clues.
    CluesAlone,
}

/// Something to show. It changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Request {
    Status,
    Hint,
    Why,
    Odds,
    Line(Line),
    Help,
    /// The last answer, once more.
    Again,
}

impl From<Entry> for AssistantCommand {
    fn from(entry: Entry) -> Self {
        Self::Enter(entry)
    }
}

impl From<Adjustment> for AssistantCommand {
    fn from(adjustment: Adjustment) -> Self {
        Self::Enter(Entry::Adjust(adjustment))
    }
}

impl Entry {
    /// The player flipped this card, and it showed `face`.
    pub(crate) fn flip(at: Position, face: Card) -> Self {
        if face == Card::Voltorb { Self::Lost(at) } else { Self::Cards(vec![(at, face)]) }
    }
}
