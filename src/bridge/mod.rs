//! The bridge crossing (다리 건너기): its [rules](domain) and its [program](run).

pub mod domain;

mod commands;
mod plain;
mod session;
mod text;
mod tui;

/// Runs `bridge-tui` with the process's arguments, and returns its exit code.
pub fn run() -> std::process::ExitCode {
    crate::cli::main::<commands::BridgeProgram>()
}
