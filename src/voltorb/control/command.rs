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

/// Whether the command that flips all Voltorb-free lines may win the round in fewer than eight
/// flips. Only rounds with eight or more flips count towards reaching level 8, so the player may
/// prefer to stop before the winning card.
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
    /// In every line whose 2s and 3s have all been found, marks the hidden cards as "1 or Voltorb".
    /// A card gets just one of these two marks if the other is impossible.
    MarkSpentLines,
    Undo,
    Redo,
    Suppose(Supposition),
    /// Ends the player's what-if assumption, such as "B2 is a Voltorb", and discards the marks that
    /// they made while testing it.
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
    /// Shows two counts for a group of rows, such as A and B: the Voltorbs that those rows hold,
    /// and the most Voltorbs that each column could place in those rows. It works likewise for a
    /// group of columns.
    Tally(ParallelLines),
    Streak,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NewGame {
    /// Starts another game or puzzle with the same settings as the current one, but new boards.
    OfSameKind,
    Ordinary(Rules),
    NoGuess(Rules),
    Daily,
    Puzzle(Difficulty, Seed),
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
