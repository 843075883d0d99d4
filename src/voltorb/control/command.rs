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
    /// Does nothing but end a pause.
    Resume,
    Start(NewGame),
    /// Answers the question whether a new game may end the current one.
    Replace(Replacement),
}

/// Whether a sweep may flip a card that could win the round with too few flips for the streak.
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
    /// Takes the Voltorb from a card's marks. A card with no other mark gets 1, 2 and 3.
    MarkSafe(Position),
    ClearAll,
    /// Marks the cards of the lines with no 2 or 3 left.
    MarkSpentLines,
    Undo,
    Redo,
    Suppose(Supposition),
    /// Ends the supposition, and discards its trial marks.
    Drop,
    /// Does the same, and takes the supposed face from its card's marks.
    RuleOut,
}

/// A request for help. Any of these makes the game assisted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Question {
    Odds,
    /// The card to flip, with a short reason.
    Hint,
    /// The whole reason for that card.
    Why,
}

/// Something that the player can already see, or work out from their own marks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Topic {
    Status,
    Help,
    Line(Line),
    /// What each line still lacks.
    Lacks,
    /// The lines whose marks can't fit their clue.
    BrokenLines,
    /// The Voltorbs of these lines, beside the most that the crossing lines can put there.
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
    /// The puzzle that was just failed, from before its last flip, as practice.
    RestOfPuzzle,
}

impl From<MarkCommand> for PlayCommand {
    fn from(command: MarkCommand) -> Self {
        Self::Marks(command)
    }
}
