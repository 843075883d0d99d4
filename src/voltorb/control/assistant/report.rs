//! The reports with which the assistant's controller tells the user interface what has happened.

use thiserror::Error;

use super::OddsFrom;
use super::{Adjustment, Request};
use crate::i18n::{Phrase, Say, say};
use crate::voltorb::analysis::{PossibleLevels, Query};
use crate::voltorb::domain::{Card, GameError, Position, RevealError};
use crate::voltorb::session::{OpenEnding, RoundResult, Target};
use crate::voltorb::solver::NoCandidates;
use crate::voltorb::text::visit;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum AssistantReport {
    /// The command changed nothing, for this reason.
    Refused(Refusal),
    /// The assistant accepted a board's clues and face-up cards, either typed or read from a
    /// picture. The `Query` asks the solver about that board. This is reported even if the board is
    /// already won.
    PositionTaken(Query),
    /// The cards or the clues of the round in play have changed.
    RoundChanged,
    /// The player corrected the face of the card at `at`, from `was` to `now`.
    CardCorrected {
        at: Position,
        was: Card,
        now: Card,
    },
    VoltorbNoted(Position),
    /// The clues have revealed something about the player's level. Either they leave only one
    /// possible level, or they rule out every level that the assistant expected. `expected` holds
    /// the levels that it expected, and `found` holds the levels that fit the clues.
    LevelWorkedOut {
        expected: PossibleLevels,
        found: PossibleLevels,
    },
    /// The board read from a picture can't occur at any level, so this round's odds are computed
    /// from the clues alone.
    UndealtBoard,
    RoundEnded(RoundResult),
    /// The assistant missed the end of an earlier round, and has now learned the result from the
    /// next board or from the player.
    EarlierRoundEnded(RoundResult),
    /// The assistant missed the end of a round, and must ask the player how it ended.
    EndingAsked(OpenEnding),
    TargetReached(Target),
    /// No round is in play, and the assistant is waiting for the next round's clues.
    BetweenRounds,
    Adjusted(Adjustment),
    StartedOver,
    Undone,
    Redone,
    NothingToUndo,
    NothingToRedo,
    /// The player asked to see something, such as a hint or the odds. The front end should display
    /// it.
    Show(Request),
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

impl AssistantReport {
    /// The sentence that every mode gives for this, if there is one.
    pub(crate) fn news(&self) -> Option<Phrase> {
        Some(match *self {
            Self::CardCorrected { at, was, now } => say!(assist_corrected, at, was, now),
            Self::VoltorbNoted(at) => say!(assist_worked_out, at),
            Self::LevelWorkedOut { expected, found } if (expected & found).is_empty() => {
                say!(
                    assist_level_is_not,
                    expected = visit::either_level(expected),
                    found = visit::either_level(found)
                )
            }
            Self::LevelWorkedOut { found, .. } => {
                say!(assist_level_is, level = visit::either_level(found))
            }
            Self::RoundEnded(result) => visit::round_result(result),
            Self::EarlierRoundEnded(result) => visit::earlier_result(result),
            Self::TargetReached(target) => visit::congratulation(target),
            Self::Adjusted(Adjustment::LeftTable) => say!(assist_left_table_note),
            Self::Adjusted(Adjustment::Odds(OddsFrom::CluesAlone)) => {
                say!(assist_clues_alone_on)
            }
            Self::Adjusted(Adjustment::Odds(OddsFrom::Level)) => {
                say!(assist_clues_alone_off)
            }
            Self::UndealtBoard => say!(assist_undealt_board),
            Self::Undone => say!(assist_undone),
            Self::Redone => say!(assist_redone),
            Self::NothingToUndo => say!(assist_nothing_to_undo),
            Self::NothingToRedo => say!(assist_nothing_to_redo),
            _ => return None,
        })
    }
}
