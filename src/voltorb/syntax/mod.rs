//! Reading what people type: commands and positions.

mod command;
mod position;
#[cfg(test)]
mod tests;

pub(super) use command::{CommandError, TypedCommand, parse_command};
pub(super) use position::{PositionError, parse_position};
