//! The command line that both programs share.

mod arguments;
mod completions;
mod console;
mod dispatch;
mod environment;
mod errors;
mod flags;
mod launch;
mod line_input;
mod stats;
mod stopwatch;

pub(crate) use arguments::{number, one_of, translated};
pub(crate) use console::{Console, LineStyle};
pub(crate) use dispatch::{Program, main};
pub(crate) use environment::Connection;
pub(crate) use errors::Failure;
pub(crate) use flags::{GameFlags, SavingFlags, ScreenFlags};
pub(crate) use launch::{Launch, Resume};
pub(crate) use line_input::{LineEvent, LineInput};
