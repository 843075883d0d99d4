//! The rules of the bridge crossing, with no terminal, file or clock.
//!
//! ```
//! use voltorb_bridge::bridge::domain::{BridgeGame, Direction, Outcome};
//!
//! let mut game = BridgeGame::new("UDD".parse()?);
//! game.move_to(Direction::Up)?;
//! assert!(!game.move_to(Direction::Up)?.held);
//! game.retry()?;
//! for direction in [Direction::Up, Direction::Down, Direction::Down] {
//!     game.move_to(direction)?;
//! }
//! assert_eq!((game.outcome(), game.attempts()), (Some(Outcome::Success), 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bridge;
mod game;
mod generator;
mod input;
mod maker;
mod run;

pub use bridge::{Bridge, ParseBridgeError};
pub(crate) use game::Tally;
pub use game::{BridgeGame, GameError, Outcome, Step};
pub use generator::{BridgeNumberGenerator, BridgeRandomNumberGenerator};
pub use input::{Direction, InputError, Length, RetryChoice};
pub use maker::BridgeMaker;
pub(crate) use run::{BridgeRun, LIVES};
