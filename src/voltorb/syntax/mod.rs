//! Reading what people type: commands and positions.

mod assist;
mod command;
mod header;
mod misreadings;
mod position;
mod position_reader;
mod public;
mod readings;
#[cfg(test)]
mod tests;
mod tokens;

pub(super) use assist::{AssistLine, parse_assist_line, parse_target};
pub(super) use command::{CommandError, parse_command};
pub(super) use position::{PositionError, PositionParser, TypedPuzzle};
pub(super) use position_reader::{PositionReader, Source};
pub use public::{ReadPositionError, read_position};
