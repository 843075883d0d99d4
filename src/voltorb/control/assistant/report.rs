//! What the assistant's controller says has happened.

use thiserror::Error;

use super::{Adjustment, Request};
use crate::voltorb::analysis::{PossibleLevels, Query};
use crate::voltorb::domain::{Card, GameError, Position, RevealError};
use crate::voltorb::session::{OpenEnding, RoundResult, Target};
use crate::voltorb::solver::NoCandidates;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum AssistantReport {
    /// The command changed nothing, for this reason.
    Refused(Refusal),
    /// A position was taken. The query is about that position, even if it was already won.
    PositionTaken(Query),
    /// The cards or the clues of the round in play have changed.
    RoundChanged,
    /// A card had been entered with another face.
    CardCorrected {
        at: Position,
        was: Card,
        now: Card,
    },
    VoltorbNoted(Position),
    /// The board showed which level this is, or that it isn't one of those that were expected.
    LevelWorkedOut {
        expected: PossibleLevels,
        found: PossibleLevels,
    },
    /// No level deals the board in a picture, so this round's odds come from the clues alone.
    UndealtBoard,
    RoundEnded(RoundResult),
    /// A round ended unseen, and the next board or the player's answer showed how.
    EarlierRoundEnded(RoundResult),
    /// A round ended unseen, and only the player can say how.
    EndingAsked(OpenEnding),
    TargetReached(Target),
    /// The next round waits for its clues.
    BetweenRounds,
    Adjusted(Adjustment),
    StartedOver,
    Undone,
    Redone,
    NothingToUndo,
    NothingToRedo,
    /// The player asked for this, and it can be shown.
    Show(Request),
    Exit,
}

/// Why a command can't be carried out.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum Refusal {
    #[error("type this round's clues first")]
    NoClues,
    #[error("no card is advised, so name the card, as in B3=2")]
    NoAdvisedCard,
    #[error("the advised card's face isn't certain, so type what it showed")]
    NothingCertain,
    #[error("no question about a round's ending has that answer")]
    NotAsked,
    #[error(transparent)]
    Card(#[from] RevealError),
    #[error(transparent)]
    NoBoard(#[from] NoCandidates),
    #[error(transparent)]
    Rule(#[from] GameError),
}
