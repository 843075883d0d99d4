//! Line mode: typed commands and text blocks, for pipes and screen readers.

mod game;

pub(super) use game::LineGame;
