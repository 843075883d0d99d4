//! The responses of a game, a puzzle or a lesson to a command. Each front end displays them in its
//! own way.

use thiserror::Error;

use super::{Question, Topic};
use crate::i18n::{Message, Phrase, Say, say};
use crate::voltorb::analysis::{Analysis, Breach, Query, Supposition};
use crate::voltorb::domain::{Card, GameError, Marks, Position, Positions};
use crate::voltorb::session::{LastRound, Mistake, Stats};

#[derive(Debug)]
pub(crate) enum PlayReport {
    /// A different game is now on the board. `Opened` or `AsksToReplace` follows.
    GameChanged,
    /// The current game is ready to be played. It is new, resumed, or one that the player has just
    /// chosen to keep.
    Opened,
    /// Starting a new game would end the current one, so the player must confirm it.
    AsksToReplace,
    Flipped(Position, Card),
    AlreadyFlipped,
    /// These cards were flipped by the command that flips all Voltorb-free lines. The set may be
    /// empty.
    Swept(Positions),
    /// The player asked to flip all Voltorb-free lines, but this card was left face down, because
    /// it might win the round too early. A win counts towards the streak that leads to level 8 only
    /// if it takes at least eight flips.
    SweepStopped(Position),
    Marks(MarkReport),
    /// The player's latest marks contradict the clues of these lines.
    Broke(Vec<Breach>),
    /// The board must be shown again. This is the last report of any command that changes the board
    /// without ending the round.
    BoardChanged,
    RoundEnded,
    RoundStarted,
    GameEnded,
    Paused,
    Advice(Question, AdviceSource),
    /// The player has had their first hint or odds, so the game will be recorded as assisted.
    NowAssisted,
    Show(Topic),
    Records(Box<Stats>),
    Review(Box<LastRound>),
    NothingToReview,
    Lesson(LessonReport),
    Refused(Refusal),
    /// A message about the player's files, such as a failure to save.
    Notice(Message),
}

/// The answer to the player's [`Question`] (a request for odds or a hint), or the solver query that
/// will produce that answer.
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
    /// All marks were cleared. Holds the cards that had marks, and is empty if no card had any.
    Cleared(Positions),
    /// Some lines have no 2 or 3 left to find, so their cards were given marks such as "1 or
    /// Voltorb". `marked` holds all the cards that were given marks. `replaced` holds the ones
    /// whose earlier marks were overwritten.
    SpentLinesMarked {
        marked: Positions,
        replaced: Positions,
    },
    /// The last change of marks was undone. Holds the cards that it affected.
    Undone(Positions),
    Redone(Positions),
    NothingToUndo,
    NothingToRedo,
    Supposed(Supposition),
    Dropped(Supposition),
    /// The player flipped a card while supposing something, such as "B2 is a Voltorb". The flip
    /// ended the supposition, and discarded the temporary marks made under it.
    DroppedByFlip,
    /// The player concluded that a supposition, such as "B2 is a Voltorb", is false. Holds the
    /// supposition, and its card's marks without the value that was ruled out.
    RuledOut(Supposition, Marks),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum LessonReport {
    Started,
    /// The lesson has moved to another task, or all of its tasks are done.
    TaskChanged,
    /// The lesson refused to flip this card. The `Mistake` says why.
    TakenBack(Position, Mistake),
    /// These cards don't yet have the marks that the task wants.
    StillToMark(Positions),
    /// There is no hint, because the current task only asks the player to read or to try a command.
    NoHint,
    /// The player has finished the last lesson and asked to continue.
    CourseFinished,
    Left,
}

/// Why a command changed nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
pub(crate) enum Refusal {
    Game(#[from] GameError),
    AlreadySupposing,
    NotSupposing,
    SupposedCard(Position),
    NoClock,
    NoPuzzle,
    NotInLessons,
    NotInRetry,
}

impl Say for Refusal {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Game(error) => error.phrase(),
            Self::AlreadySupposing => say!(error_already_supposing),
            Self::NotSupposing => say!(error_not_supposing),
            Self::SupposedCard(at) => say!(error_supposed_card, at),
            Self::NoClock => say!(error_no_clock),
            Self::NoPuzzle => say!(error_no_puzzle),
            Self::NotInRetry => say!(error_not_in_retry),
            Self::NotInLessons => say!(error_not_in_lessons),
        }
    }
}
