//! Voltorb Flip (찌리리공 뒤집기): its [rules](domain), its [solver] and its [program](run).

pub mod domain;
pub mod solver;

mod advice;
mod advisor;
mod cli;
mod line;
mod notation;
mod play;
mod report;
mod save;
mod solve;
mod stats;
mod text;
mod tui;
mod typed;

#[cfg(test)]
mod tests;

/// Runs `voltorb-tui` with the process's arguments, and returns its exit code.
pub fn run() -> std::process::ExitCode {
    crate::cli::main::<cli::VoltorbProgram>()
}
