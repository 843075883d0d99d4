//! Handles the operating system's signals to quit, suspend or continue the program.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::job_control;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code))]
pub(crate) enum Signal {
    /// A request to quit, such as Ctrl-C, SIGTERM or SIGHUP. It holds the signal's number.
    Quit(i32),
    Suspend,
    /// The process was stopped, and is running again.
    Continued,
}

/// A flag, shared between threads, that says whether the program has been told to quit.
#[derive(Clone, Default)]
pub(crate) struct QuitRequest {
    made_at: Arc<OnceLock<Instant>>,
}

impl QuitRequest {
    pub(crate) fn make(&self) {
        self.made_at.get_or_init(|| {
            job_control::exit_if_output_gets_stuck();
            Instant::now()
        });
    }

    pub(crate) fn is_made(&self) -> bool {
        self.made_at.get().is_some()
    }

    pub(super) fn is_older_than(&self, age: Duration) -> bool {
        self.made_at.get().is_some_and(|time| time.elapsed() > age)
    }
}
