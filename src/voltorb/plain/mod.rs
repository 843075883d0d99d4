//! Line mode: typed commands and text blocks, for pipes and screen readers.

mod assistant;
mod game;
mod lessons;
mod pictures;

pub(super) use assistant::{LineAssistant, Typist};
pub(super) use game::LineGame;
pub(super) use lessons::learn;
