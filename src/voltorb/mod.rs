//! Voltorb Flip (찌리리공 뒤집기): its [rules](domain), its [solver] and its [program](run).

pub mod domain;
pub mod solver;

mod analysis;
mod commands;
mod control;
mod picture;
mod plain;
mod session;
mod syntax;
mod text;
mod tui;

#[cfg(feature = "tables")]
pub use analysis::make_puzzle_table;
pub use syntax::{ReadPositionError, read_position};

/// Runs `voltorb-tui` with the process's arguments, and returns its exit code.
pub fn run() -> std::process::ExitCode {
    crate::cli::main::<commands::VoltorbProgram>()
}
