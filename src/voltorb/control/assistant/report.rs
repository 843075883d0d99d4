//! The reports with which the assistant's controller tells the user interface what has happened.

use thiserror::Error;

use super::Request;
use crate::i18n::{Phrase, Say, say};
use crate::voltorb::analysis::Query;
use crate::voltorb::domain::{GameError, RevealError};
use crate::voltorb::solver::NoCandidates;

/// A finished sentence, or something that each mode shows in its own way.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum AssistantReport {
    Refused(Refusal),
    News(Phrase),
    /// A typed position, even one that is already won.
    PositionTaken(Query),
    RoundChanged,
    RoundEnded(Phrase),
    BetweenRounds,
    /// There is a new question about how a round ended.
    EndingAsked,
    /// The standing has changed by other means than play.
    Adjusted(Option<Phrase>),
    Show(Request),
    Play,
    Exit,
}

/// Why a command can't be carried out.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
pub(crate) enum Refusal {
    NoClues,
    NoAdvisedCard,
    NothingCertain,
    NotAsked,
    Card(#[from] RevealError),
    NoBoard(#[from] NoCandidates),
    Rule(#[from] GameError),
}

impl Say for Refusal {
    fn phrase(&self) -> Phrase {
        match self {
            Self::NoClues => say!(assist_no_clues),
            Self::NoAdvisedCard => say!(assist_no_advised_card),
            Self::NothingCertain => say!(assist_nothing_certain),
            Self::NotAsked => say!(assist_not_asked),
            Self::Card(error) => error.phrase(),
            Self::NoBoard(error) => error.phrase(),
            Self::Rule(error) => error.phrase(),
        }
    }
}
