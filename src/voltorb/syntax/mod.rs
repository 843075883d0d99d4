//! Reading what people type: commands and positions.

mod command;
mod position;
mod position_reader;
mod readings;
#[cfg(test)]
mod tests;
mod tokens;

pub(super) use command::{CommandError, TypedCommand, parse_command};
pub(super) use position::{PositionError, PositionParser, TypedPosition};
pub(super) use position_reader::{PositionReader, Source};
