//! Why a command changed nothing.

use thiserror::Error;

use crate::i18n::{Phrase, Say, say};
use crate::voltorb::domain::{GameError, Position};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
pub(super) enum Refusal {
    Game(#[from] GameError),
    AlreadySupposing,
    NotSupposing,
    SupposedCard(Position),
    NoClock,
    NoPuzzle,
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
        }
    }
}
