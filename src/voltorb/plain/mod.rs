//! Line mode: typed commands and text blocks, for pipes and screen readers.

mod game;
mod lessons;

pub(super) use game::LineGame;
pub(super) use lessons::learn;
