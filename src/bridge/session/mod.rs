//! The game being played, together with the seed that generated its bridge. Also the formats in
//! which games and their results are saved, and the statistics drawn from those results.

mod play;
mod save;
mod stats;

pub(crate) use play::Play;
pub(crate) use save::Record;
pub(crate) use stats::{Runs, Stats};
