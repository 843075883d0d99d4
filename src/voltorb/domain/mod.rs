//! The rules of Voltorb Flip, with no terminal, file or clock.
//!
//! ```
//! use voltorb_bridge::voltorb::domain::{Command, Game, Outcome, Rules, Setup};
//!
//! // 3 1 X 1 X
//! // 1 1 2 X 3
//! // 1 X 1 1 X
//! // 1 1 2 1 1
//! // 1 1 1 X 1
//! let board = "31010-11203-10110-11211-11101".parse()?;
//! let mut game = Game::new(Setup::new(Rules::Classic, 7).with_first_board(board)?);
//! for position in ["A1", "B3", "B5", "D3"] {
//!     game.apply(Command::Flip(position.parse()?))?;
//! }
//! assert_eq!(game.round().outcome(), Some(Outcome::Won));
//! assert_eq!(game.total_coins(), 36);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod card;
mod clues;
mod deal;
pub(crate) mod deduction;
mod game;
pub(crate) mod grids;
mod levels;
mod position;
mod puzzle;
pub(crate) mod recipe;
mod round;
mod rules;
mod setup;

pub use board::{Board, ParseBoardError};
pub use card::{Card, Marks, ParseMarksError};
pub use clues::{Clue, ClueError, Clues};
pub use game::{Command, Event, Game, GameError, RoundSummary};
pub use levels::Levels;
pub(crate) use position::{Axis, Positions};
pub use position::{Line, ParsePositionError, Position};
pub use puzzle::{Puzzle, RevealError};
pub use round::{Outcome, Round};
pub use rules::{Level, Rules};
pub(crate) use rules::{LevelToKeep, STREAK_FLIPS, STREAK_ROUNDS};
pub(crate) use setup::BoardKind;
pub use setup::{Setup, SetupError};
