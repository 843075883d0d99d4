//! Terminal handling for the full-screen interface: modes, signals, input, output and the event
//! loop.

mod display;
mod event_loop;
mod guard;
mod input;
#[cfg_attr(not(unix), path = "no_job_control.rs")]
pub(crate) mod job_control;
mod reader;
mod signal;
#[cfg(all(test, unix))]
mod tests;

pub(crate) use event_loop::FullScreen;
pub(crate) use signal::{QuitRequest, Signal};

/// Whether the terminal understands escape codes.
pub(crate) fn supports_escape_codes() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}
