//! Two terminal games in Korean and English: [Voltorb Flip](voltorb), with an exact
//! [solver](voltorb::solver), and the [bridge crossing](bridge).
//!
//! The rules of both games and the solver work without a terminal.

pub mod bridge;
pub mod voltorb;

mod cli;
mod language;
mod lines;
mod message;
mod seed;
mod storage;
mod terminal;
