//! Exact odds and perfect play, from what a player sees.
//!
//! ```
//! use voltorb_bridge::voltorb::domain::{Board, Card, Level, Puzzle, Rules};
//! use voltorb_bridge::voltorb::solver::{Candidates, Prior, Scope, Solver};
//!
//! let board: Board = "11102-12111-11100-11210-32010".parse()?;
//! let puzzle = Puzzle::new(board.clues());
//! let candidates = Candidates::new(&puzzle, Prior::Level(Rules::Original, Level::FIRST))?;
//! assert_eq!(candidates.count(), 24);
//! assert_eq!(candidates.odds().chance("B1".parse()?, Card::Voltorb), 0.0);
//!
//! let solution = Solver::new().solve(&candidates, Scope::BestCard, &());
//! assert!(solution.is_exact());
//! assert_eq!(solution.win(), 0.75);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Only code that is inlined into `Cpu::run` gets compiled for AVX2, so the search forces inlining.
#![allow(clippy::inline_always)]

mod candidates;
mod goal;
mod odds;
mod outlook;
mod payoff;
#[cfg(feature = "tables")]
mod policy;
mod run;
mod search;
mod solution;
mod stop;
#[cfg(test)]
mod tests;
mod win;
mod worth;

pub use candidates::{Candidates, NoCandidates, Prior};
pub use goal::Goal;
pub use odds::Odds;

#[cfg(feature = "tables")]
#[doc(hidden)]
pub use policy::{Tables, make_tables};
pub use run::{Scope, Solver, Watcher};

pub use solution::Solution;
pub(crate) use worth::rounds_to_win;
