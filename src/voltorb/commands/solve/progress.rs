//! The progress line that `solve` shows on a terminal.

use std::io;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use crossterm::cursor::MoveToColumn;
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType, DisableLineWrap, EnableLineWrap};

use crate::i18n::{Language, Phrase, Say};

/// The time before the first drawing and between two. Most positions are solved sooner, and the
/// line would only flicker.
const PAUSE: Duration = Duration::from_millis(250);

/// One position's line on standard error. Dropping it erases the line.
pub(super) struct Progress {
    language: Language,
    line: Mutex<Line>,
}

struct Line {
    text: Phrase,
    due: Instant,
    is_shown: bool,
}

impl Progress {
    pub(super) fn new(text: Phrase, language: Language) -> Self {
        let line = Line { text, due: Instant::now() + PAUSE, is_shown: false };
        Self { language, line: Mutex::new(line) }
    }

    pub(super) fn set(&self, text: Phrase) {
        self.line.lock().unwrap_or_else(PoisonError::into_inner).text = text;
    }

    pub(super) fn draw_if_due(&self) {
        let mut line = self.line.lock().unwrap_or_else(PoisonError::into_inner);
        if Instant::now() >= line.due {
            line.due = Instant::now() + PAUSE;
            line.is_shown = true;
            overwrite(&line.text.say(self.language));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.line.get_mut().is_ok_and(|line| line.is_shown) {
            overwrite("");
        }
    }
}

fn overwrite(text: &str) {
    let clear = Clear(ClearType::CurrentLine);
    let _ = execute!(
        io::stderr(),
        MoveToColumn(0),
        clear,
        DisableLineWrap,
        Print(text),
        EnableLineWrap
    );
}
