//! What a player can ask of a game, a puzzle or a lesson.

use crate::seed::Seed;
use crate::storage::Replacement;
use crate::voltorb::analysis::{Difficulty, ParallelLines, Supposition};
use crate::voltorb::domain::{Card, Line, Marks, Position, Rules};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PlayCommand {
    Flip(Position),
    /// Flips the cards of the lines with no Voltorb.
    Sweep(EarlyWin),
    Marks(MarkCommand),
    CashOut,
    /// Goes on to the next round, or to the next lesson.
    GoOn,
    Exit,
    Ask(Question),
    Show(Topic),
    Records,
    Review,
    /// Stops a puzzle's clock until the next command.
    Pause,
    /// Restarts a paused puzzle's clock, and does nothing else.
    Resume,
    Start(NewGame),
    /// Answers the question "may a new game end the current one?".
    Replace(Replacement),
}

/// Whether to allow an early win while flipping all the lines that have no Voltorb. A win is early
/// if it takes fewer than eight flips. It then doesn't count towards the streak that leads to level
/// 8, so the player may prefer to stop before the winning card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum EarlyWin {
    Avoided,
    Allowed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MarkCommand {
    /// Sets a card's marks to exactly these, which may be none.
    Set(Position, Marks),
    Toggle(Position, Card),
    /// Removes the Voltorb from a card's marks. A card with no other mark is marked 1, 2 and 3.
    MarkSafe(Position),
    ClearAll,
    /// Marks hidden cards as "1 or Voltorb" in every line whose 2s and 3s have all been found. If
    /// the 1 or the Voltorb is ruled out too, only the other is marked.
    MarkSpentLines,
    Undo,
    Redo,
    Suppose(Supposition),
    /// Stops assuming a face for a card, and discards the marks made under that assumption.
    Drop,
    /// Declares that an assumption, such as "B2 is a Voltorb", was wrong. Discards the marks made
    /// under the assumption, and removes the assumed face from that card's marks.
    RuleOut,
}

/// A request for the solver's help. Any of these makes the game count as assisted in the records.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Question {
    Odds,
    /// The card to flip, with a short reason.
    Hint,
    /// The full explanation of the hint, step by step.
    Why,
}

/// Information that the player can ask to see. It uses only what is visible on the board and the
/// player's own marks, so it doesn't count as help.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Status,
    Help,
    Line(Line),
    /// The part of each line's sum that flipped and marked cards don't yet account for.
    Lacks,
    /// The lines whose marks can't fit their clue.
    BrokenLines,
    /// Shows how many Voltorbs a group of rows holds, such as rows A and B, and the most Voltorbs
    /// that each column's clue allows within those rows. For a group of columns, rows and columns
    /// swap roles.
    Tally(ParallelLines),
    Streak,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NewGame {
    /// A game or a puzzle of the current kind, on new boards.
    OfSameKind,
    Ordinary(Rules),
    NoGuess(Rules),
    Daily,
    Puzzle(Difficulty, Seed),
    /// The current puzzle from its start, as practice.
    SamePuzzle,
    /// Resumes the puzzle that was just failed, as practice, with the losing flip taken back.
    RestOfPuzzle,
}

impl From<MarkCommand> for PlayCommand {
    fn from(command: MarkCommand) -> Self {
        Self::Marks(command)
    }
}
