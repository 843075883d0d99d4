//! The commands that a player can give in a game, a puzzle or a lesson.

use crate::storage::Replacement;
use crate::voltorb::analysis::{Difficulty, ParallelLines, Supposition};
use crate::voltorb::domain::BoardKind;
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
    Status,
    Help,
    Line(Line),
    /// What each line still needs, by the flipped cards and the marks.
    Lacks,
    BrokenLines,
    /// The Voltorbs of several lines together, and how many each crossing line can give them.
    Tally(ParallelLines),
    Streak,
    Records,
    Review,
    /// Stops a puzzle's clock until the next command.
    Pause,
    /// Restarts a paused puzzle's clock, and does nothing else.
    Resume,
    Start(NewGame),
    Replace(Replacement),
}

/// Whether a sweep may win in too few flips for the streak.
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
    /// Marks a card as safe, by removing its Voltorb mark.
    MarkSafe(Position),
    ClearAll,
    /// In every line whose 2s and 3s have all been found, marks the hidden cards as "1 or Voltorb".
    MarkSpentLines,
    Undo,
    /// An undo that leaves no trace.
    Retract,
    Redo,
    Suppose(Supposition),
    Drop,
    /// Drops the supposition, and takes its face from the card's marks.
    RuleOut,
}

/// A request for the solver's help.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Question {
    Odds,
    /// The card to flip, with a short reason.
    Hint,
    /// The full explanation of the hint, step by step.
    Why,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NewGame {
    /// Starts another game or puzzle with the same settings as the current one, but new boards.
    OfSameKind,
    Game(Rules, BoardKind),
    Puzzle(Difficulty),
    /// The unfinished puzzle on the ladder, or a new one on the player's rung.
    Ladder,
    DailyPuzzle,
    /// The game that was left for a puzzle.
    Unfinished,
    /// Restarts the current puzzle, as practice.
    SamePuzzle,
    /// Resumes the puzzle that was just failed, as practice, with the losing flip taken back.
    RestOfPuzzle,
}

impl From<MarkCommand> for PlayCommand {
    fn from(command: MarkCommand) -> Self {
        Self::Marks(command)
    }
}
