//! The bridge crossing (다리 건너기): its [rules](domain) and its [program](run).

pub mod domain;

mod cli;
mod line;
mod play;
mod report;
mod save;
mod stats;
mod text;
mod tui;

/// Runs `bridge-tui` with the process's arguments, and returns its exit code.
pub fn run() -> std::process::ExitCode {
    crate::cli::main::<cli::BridgeProgram>()
}
