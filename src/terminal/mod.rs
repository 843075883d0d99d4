//! The operating system's side of the full screen: modes, signals, input, output and the event loop.

mod backend;
mod event_loop;
mod guard;
mod input;

#[cfg(unix)]
mod signals;
#[cfg(all(test, unix))]
mod tests;

pub(crate) use event_loop::{Exit, FullScreen};
