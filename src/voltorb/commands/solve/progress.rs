//! The progress line that `solve` shows on a terminal.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::i18n::{Language, Phrase, Say, padded, width};
use crate::voltorb::text::Usage;

const INTERVAL: Duration = Duration::from_millis(250);

pub(super) struct Progress {
    language: Language,
    /// What to show, when the line was last written, and its width. `None` without a terminal.
    state: Option<Mutex<(Phrase, Instant, u16)>>,
}

impl Progress {
    pub(super) fn new(language: Language, is_hidden: bool) -> Self {
        let state = (!is_hidden).then(|| Mutex::new((Phrase::default(), Instant::now(), 0)));
        Self { language, state }
    }

    fn with_state(&self, change: impl FnOnce(&mut (Phrase, Instant, u16))) {
        if let Some(state) = &self.state {
            change(&mut state.lock().unwrap_or_else(PoisonError::into_inner));
        }
    }

    /// Sets what to show, which is worked out only on a terminal.
    pub(super) fn set(&self, text: impl FnOnce() -> Usage) {
        self.with_state(|state| state.0 = Phrase::of(text()));
    }

    /// Writes the line again, if that is due. It uses no escape codes, so it suits any terminal.
    pub(super) fn refresh(&self) {
        self.with_state(|(text, written, columns)| {
            if written.elapsed() >= INTERVAL {
                let text = text.say(self.language);
                let _ = write!(io::stderr(), "\r{}\r{text}", padded("", *columns));
                (*written, *columns) = (Instant::now(), width(&text));
            }
        });
    }

    /// Removes the line, and puts off the next.
    pub(super) fn erase(&self) {
        self.with_state(|(_, written, columns)| {
            if *columns > 0 {
                let _ = write!(io::stderr(), "\r{}\r", padded("", *columns));
            }
            (*written, *columns) = (Instant::now(), 0);
        });
    }
}
