//! The commands that a player can give to the assistant.

use crate::voltorb::analysis::GoalKind;
use crate::voltorb::domain::{Board, Card, Clues, Level, Line, Outcome, Position, Puzzle};
use crate::voltorb::session::Target;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum AssistantCommand {
    /// Changes what the assistant knows about the real game, as one step that can be undone.
    Enter(Entry),
    /// The player flipped the card that the assistant advised, and it showed this face.
    Showed(Card),
    /// The player flipped a whole group of cards that the assistant advised. The assistant had
    /// already deduced their values, so the player doesn't type them.
    TakeCertain,
    Undo,
    Redo,
    Ask(Request),
    Exit,
}

/// Something that happened in the real game, or a correction of what we know.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Entry {
    /// Enters a board's clues, with any cards that are already face up. If `level` is given, the
    /// entry is refused unless this board can occur at that level.
    Position {
        puzzle: Puzzle,
        level: Option<Level>,
    },
    /// The game shows a new board, `puzzle`, and the assistant didn't see how the previous round
    /// ended. `revealed` is the previous round's whole board, if the game showed it.
    NextBoard {
        puzzle: Puzzle,
        revealed: Option<Board>,
    },
    /// Corrects the clues of the round in play, and keeps the cards entered so far.
    CorrectClues(Clues),
    /// Records the faces of some cards. A Voltorb here means that the player deduced it without
    /// flipping it, so the round isn't lost.
    Cards(Vec<(Position, Card)>),
    /// Takes back what was entered for a card.
    Clear(Position),
    /// The player flipped a Voltorb.
    Lost(Position),
    CashOut,
    /// Moves on to the next round. An unfinished round counts as cashed out, if the rules allow
    /// cashing out.
    NextRound,
    /// The player's answer to "How did that round end?", which the assistant asks when it misses
    /// the end of a round. If several such questions are open, this answers the oldest.
    Ended(Outcome),
    Adjust(Adjustment),
    /// Discards all that the assistant knows about the game, and starts again with this goal.
    StartOver(GoalKind),
}

/// A change to something other than the cards and clues, such as the level or the coin total.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Adjustment {
    /// The current level, or `None` when the player doesn't know it.
    Level(Option<Level>),
    Streak(u32),
    /// The player's total coins, not counting the round in play.
    Coins(u64),
    /// The coin total that the player wants to reach. Setting it also makes the advice aim for
    /// coins, because advice that aims for anything else would ignore it.
    Target(Option<Target>),
    Goal(GoalKind),
    Odds(OddsFrom),
    /// The player stopped playing Voltorb Flip in the real game, which resets the level and the
    /// streak. If the rules allow cashing out, an unfinished round's coins are added to the total.
    LeftTable,
}

/// The set of boards from which the odds are computed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum OddsFrom {
    /// Only the boards that can occur at the current level.
    Level,
    /// Every board that fits the clues, whatever the level.
    CluesAlone,
}

/// Information that the player asks to see. Asking changes nothing.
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

impl From<Adjustment> for AssistantCommand {
    fn from(adjustment: Adjustment) -> Self {
        Self::Enter(Entry::Adjust(adjustment))
    }
}

impl Entry {
    /// Returns the entry which says that the player flipped the card at `at` and saw `face`.
    pub(crate) fn flip(at: Position, face: Card) -> Self {
        if face == Card::Voltorb { Self::Lost(at) } else { Self::Cards(vec![(at, face)]) }
    }
}
