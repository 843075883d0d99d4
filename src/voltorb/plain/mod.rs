//! Line mode: typed commands and text blocks, for pipes and screen readers.

mod assistant;
mod play;

pub(super) use assistant::{LineAssistant, Typist};
pub(super) use play::{Finish, LinePlay};
