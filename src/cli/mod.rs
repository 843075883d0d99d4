//! The command line that both programs share.

mod arguments;
mod completions;
mod console;
mod dispatch;
mod environment;
mod errors;
mod launch;
mod stopwatch;
mod text;

pub(crate) use arguments::{
    choice, flag, no_save, number, option, play_arguments, program, screen_arguments, subcommand,
};
pub(crate) use console::Console;
pub(crate) use dispatch::{Program, main};
pub(crate) use errors::Failure;
pub(crate) use launch::Launch;
pub(crate) use stopwatch::Stopwatch;
