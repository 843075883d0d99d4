//! What a game, a puzzle or a lesson answers to a command.

use crate::i18n::{Message, Phrase, Say};
use crate::voltorb::analysis::{Analysis, Query};
use crate::voltorb::control::Question;
use crate::voltorb::domain::{Card, Position, Positions};
use crate::voltorb::session::{LastRound, Lesson};

/// A finished message, or something that each mode shows in its own way.
#[derive(Debug)]
pub(crate) enum Reply {
    Message(Message),
    /// Tells of a change that the board shows too, so it gives way to more important news.
    Echo(Phrase),
    /// Says what to type next. The full screen has its footer for that.
    Tip(Phrase),
    Flipped(Position, Card),
    Swept(Positions),
    /// A sweep left this card, which might win the round in too few flips for the streak.
    SweepStopped(Position),
    /// Ends the replies to a change that leaves the round in play.
    BoardChanged,
    RoundEnded,
    RoundStarted,
    GameEnded,
    /// Another game is on the board. `Opened` or `AsksToReplace` follows.
    GameChanged,
    Opened,
    AsksToReplace,
    Advice(Question, AdviceSource),
    /// The ladder has reached a rung whose technique this lesson teaches.
    OffersLesson(&'static Lesson),
    Status,
    Help,
    Records,
    Review(Box<LastRound>),
    LessonStarted,
    TaskChanged,
    CourseFinished,
    LessonLeft,
}

impl Reply {
    pub(super) fn info(text: impl Say) -> Self {
        Self::Message(Message::info(text))
    }

    pub(super) fn error(text: impl Say) -> Self {
        Self::Message(Message::error(text))
    }
}

#[derive(Debug)]
pub(crate) enum AdviceSource {
    /// The solver must be asked, which may take a while.
    ToFind(Query),
    Found(Box<Analysis>),
}
