//! The game being played, together with the seed that generated its bridge.

mod play;
mod save;
mod stats;

pub(crate) use play::Play;
pub(crate) use save::Record;
pub(crate) use stats::{Runs, Stats};
