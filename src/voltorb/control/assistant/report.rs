//! The reports with which the assistant's controller tells the user interface what has happened.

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
