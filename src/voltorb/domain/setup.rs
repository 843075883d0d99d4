//! The choices that are made before a game's first move.

use thiserror::Error;

use super::deal::deal;
use super::deduction::is_no_guess;
use super::{Board, Level, Rules};

/// The choices made before a game starts, such as its rules, random seed and first level.
///
/// Dealing is repeatable. A dealt board depends only on the seed, the rules, the round number, the
/// level, and whether boards must be winnable without guessing.
///
/// ```
/// use voltorb_bridge::voltorb::domain::{Level, Rules, Setup};
///
/// let level = Level::new(8).unwrap();
/// let setup = Setup::new(Rules::Original, 42).with_level(level)?;
/// assert!(Rules::Original.deals(level, setup.deal(1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Setup {
    rules: Rules,
    seed: u64,
    board_kind: BoardKind,
    level: Level,
    first_board: Option<Board>,
}

/// Which boards a game deals.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum BoardKind {
    /// Any board that the rules allow. Winning may take a guess.
    Ordinary,
    /// Only boards that can be won by deduction alone.
    NoGuess,
}

impl BoardKind {
    /// Converts the `--no-guess` flag, or the field of that name in a saved game.
    pub(crate) fn from_no_guess(no_guess: bool) -> Self {
        if no_guess { Self::NoGuess } else { Self::Ordinary }
    }
}

/// Why a game can't start as asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The requested level is too high. The field is the highest level that the rules have.
    #[error("the level must be from 1 to {0} under these rules")]
    LevelAbove(Level),
    /// The board has no 2 or 3.
    #[error("the grid has no 2 or 3, so there is nothing to find")]
    NothingToFind,
    /// The game promises boards that need no guessing, but this board can't be won without a guess.
    #[error("the grid can't be won without guessing, so it can't start a no-guess game")]
    NeedsGuess,
}

impl Setup {
    /// A game that starts at level 1.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::of_kind(rules, BoardKind::Ordinary, seed)
    }

    /// Creates the setup for a game in which every board can be won by deduction alone.
    pub fn no_guess(rules: Rules, seed: u64) -> Self {
        Self::of_kind(rules, BoardKind::NoGuess, seed)
    }

    pub(crate) fn of_kind(rules: Rules, board_kind: BoardKind, seed: u64) -> Self {
        Self { rules, seed, board_kind, level: Level::FIRST, first_board: None }
    }

    /// Sets the level at which the game starts.
    pub fn with_level(self, level: Level) -> Result<Self, SetupError> {
        if level > self.rules.top_level() {
            return Err(SetupError::LevelAbove(self.rules.top_level()));
        }
        Ok(Self { level, ..self })
    }

    /// Sets `board` as the first round's board, even if the rules would never deal it.
    pub fn with_first_board(self, board: Board) -> Result<Self, SetupError> {
        if board.multipliers().is_empty() {
            return Err(SetupError::NothingToFind);
        }
        if self.is_no_guess() && !is_no_guess(board) {
            return Err(SetupError::NeedsGuess);
        }
        Ok(Self { first_board: Some(board), ..self })
    }

    /// The rule set.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The random seed from which all the game's boards are generated.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether every board can be won by deduction alone.
    pub fn is_no_guess(&self) -> bool {
        self.board_kind == BoardKind::NoGuess
    }

    pub(crate) fn board_kind(&self) -> BoardKind {
        self.board_kind
    }

    /// The level of the first round.
    pub fn level(&self) -> Level {
        self.level
    }

    pub(crate) fn first_board(&self) -> Option<Board> {
        self.first_board
    }

    /// Deals the board for round number `round`, counted from 1. The board is for the game's
    /// starting level, whichever round is asked for.
    pub fn deal(&self, round: u32) -> Board {
        self.deal_at(round, self.level)
    }

    pub(super) fn deal_at(&self, round: u32, level: Level) -> Board {
        self.first_board.filter(|_| round == 1).unwrap_or_else(|| deal(self, round, level))
    }
}
