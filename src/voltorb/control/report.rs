//! What a game, a puzzle or a lesson answers to a command. Each mode shows these in its own way.

use thiserror::Error;

use super::{Question, Topic};
use crate::i18n::Message;
use crate::voltorb::analysis::{Analysis, Breach, Query, Supposition};
use crate::voltorb::domain::{Card, GameError, Marks, Position, Positions};
use crate::voltorb::session::{LastRound, Mistake, Stats};

#[derive(Debug)]
pub(crate) enum PlayReport {
    /// A game, new or resumed, has become the current one.
    Opened,
    /// A new game would end the current one, and waits for the player's answer.
    AsksToReplace,
    Flipped(Position, Card),
    AlreadyFlipped,
    /// A sweep flipped these cards, which may be none.
    Swept(Positions),
    /// A sweep left this card, which could win the round too early.
    SweepStopped(Position),
    Marks(MarkReport),
    /// The last change of marks broke these lines.
    Broke(Vec<Breach>),
    /// It follows the reports of a command that changed the board and didn't end the round.
    BoardChanged,
    RoundEnded,
    RoundStarted,
    GameEnded,
    Paused,
    Advice(Question, AdviceSource),
    /// That advice is the game's first help, which moves the game to the assisted records.
    NowAssisted,
    Show(Topic),
    Records(Box<Stats>),
    Review(Box<LastRound>),
    NothingToReview,
    Lesson(LessonReport),
    Refused(Refusal),
    /// Something that the player should know about their files.
    Notice(Message),
}

/// Where the answer to a [`Question`] comes from.
#[derive(Debug)]
pub(crate) enum AdviceSource {
    /// The solver must be asked, which may take a while.
    ToFind(Query),
    Found(Box<Analysis>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum MarkReport {
    Marked(Position, Marks),
    TrialMarked(Position, Marks),
    Unmarked(Position),
    NotMarked(Position),
    /// The marks of these cards, which may be none, were cleared.
    Cleared(Positions),
    /// `replaced` holds the cards among `marked` that had other marks before.
    SpentLinesMarked {
        marked: Positions,
        replaced: Positions,
    },
    /// The marks of these cards went back to what they were.
    Undone(Positions),
    Redone(Positions),
    NothingToUndo,
    NothingToRedo,
    Supposed(Supposition),
    Dropped(Supposition),
    /// A flip ended the supposition, and its trial marks are gone.
    DroppedByFlip,
    /// The supposed card now has these marks.
    RuledOut(Supposition, Marks),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum LessonReport {
    Started,
    /// The lesson has moved to another task, or is done.
    TaskChanged,
    /// The flip of this card wasn't made.
    TakenBack(Position, Mistake),
    /// These cards don't yet have the marks that the task wants.
    StillToMark(Positions),
    /// The task is about a tool, so there is no card to hint at.
    NoHint,
    /// The player has gone on from the last lesson.
    CourseFinished,
    Left,
}

/// Why a command changed nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    Game(#[from] GameError),
    #[error("there is a supposition already: end it before you make another")]
    AlreadySupposing,
    #[error("nothing is supposed: start with something like suppose B2=X")]
    NotSupposing,
    #[error("{0} is the card that you supposed: end the supposition to change it")]
    SupposedCard(Position),
    #[error("only a puzzle has a clock to pause")]
    NoClock,
    #[error("there is no such puzzle to play")]
    NoPuzzle,
    #[error("a lesson has no coins, records or new game: type help for what it has")]
    NotInLessons,
    #[error("this round is only being tried again: leave it before you start a new game")]
    NotInRetry,
}
