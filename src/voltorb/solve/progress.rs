//! The time limit of a search, and its progress line on a terminal.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::language::{Language, Percent, Say};
use crate::terminal::width;
use crate::voltorb::advice::win_chance;
use crate::voltorb::solver::{Solution, Watcher};
use crate::voltorb::text::Usage;

const INTERVAL: Duration = Duration::from_millis(250);

struct Shown {
    at: Instant,
    columns: u16,
    so_far: Option<Solution>,
}

pub(super) struct Progress {
    language: Language,
    line: u64,
    deadline: Option<Instant>,
    /// `None` when standard error isn't a terminal.
    shown: Option<Mutex<Shown>>,
}

impl Progress {
    pub(super) fn new(language: Language) -> Self {
        let shown = io::stderr()
            .is_terminal()
            .then(|| Mutex::new(Shown { at: Instant::now(), columns: 0, so_far: None }));
        Self { language, line: 0, deadline: None, shown }
    }

    fn shown(&self) -> Option<MutexGuard<'_, Shown>> {
        self.shown.as_ref().map(|shown| shown.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(super) fn start_line(&mut self, line: u64, time_limit: Option<Duration>) {
        self.line = line;
        self.deadline = time_limit.and_then(|limit| Instant::now().checked_add(limit));
        if let Some(mut shown) = self.shown() {
            shown.so_far = None;
            // Answers on the terminal are progress enough, unless this one takes long.
            if io::stdout().is_terminal() {
                shown.at = Instant::now();
            }
        }
        self.refresh();
    }

    /// Makes way for an answer on the same terminal.
    pub(super) fn end_line(&self) {
        if io::stdout().is_terminal() {
            self.erase();
        }
    }

    fn refresh(&self) {
        if let Some(mut shown) = self.shown().filter(|shown| shown.at.elapsed() >= INTERVAL) {
            let text = match &shown.so_far {
                Some(so_far) => Usage::Searching(
                    self.line,
                    Percent::Whole(so_far.progress()),
                    win_chance(so_far),
                ),
                None => Usage::Reading(self.line),
            };
            overwrite(&mut shown, &text.say(self.language));
        }
    }

    fn erase(&self) {
        self.shown()
            .into_iter()
            .filter(|shown| shown.columns > 0)
            .for_each(|mut shown| overwrite(&mut shown, ""));
    }
}

/// Uses no escape codes, so it suits any terminal.
fn overwrite(shown: &mut Shown, text: &str) {
    let blank = " ".repeat(shown.columns.into());
    let _ = io::stderr().write_all(format!("\r{blank}\r{text}").as_bytes());
    (shown.at, shown.columns) = (Instant::now(), width(text));
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.erase();
    }
}

impl Watcher for Progress {
    fn should_stop(&self) -> bool {
        self.refresh();
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    fn progress(&self, so_far: &dyn Fn() -> Solution) {
        if let Some(mut shown) = self.shown() {
            shown.so_far = Some(so_far());
        }
    }
}
