//! Line mode: typed commands and text blocks, for pipes and screen readers.

mod assistant;
mod dialogue;
mod play;
mod printer;

pub(super) use assistant::LineAssistant;
pub(super) use dialogue::converse;
pub(super) use play::{Finish, LinePlay};
