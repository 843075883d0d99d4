//! A game with its seed, its save and its records.

mod play;
mod save;
mod stats;

pub(crate) use play::Play;
pub(crate) use save::Record;
pub(crate) use stats::{Runs, Stats};
