//! The operating system's side of the full screen: modes, signals, input, output and the event loop.

mod backend;
#[cfg(unix)]
mod decoder;
mod event_loop;
mod guard;
mod input;
mod reader;

#[cfg(unix)]
mod signals;
#[cfg(all(test, unix))]
mod tests;

pub(crate) use event_loop::{Exit, FullScreen};

/// Whether the terminal understands escape codes.
pub(crate) fn supports_escape_codes() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}
