//! The progress line that `solve` shows on a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::i18n::{Language, Say};
use crate::voltorb::text::Usage;

/// How long to wait before showing the progress line. Most positions are solved sooner, and the
/// line would only flicker.
const DELAY: Duration = Duration::from_millis(250);
const DRAWS_PER_SECOND: u8 = 4;

pub(super) struct Progress {
    language: Language,
    /// `None` if no progress is to be shown.
    bar: Option<ProgressBar>,
}

impl Progress {
    pub(super) fn on_stderr(language: Language) -> Self {
        Self { language, bar: Some(waiting_bar()) }
    }

    pub(super) fn hidden(language: Language) -> Self {
        Self { language, bar: None }
    }

    /// Sets the text of the progress line. `text` isn't called if progress is hidden.
    pub(super) fn set(&self, text: impl FnOnce() -> Usage) {
        if let Some(bar) = &self.bar {
            bar.set_message(text().say(self.language));
        }
    }

    /// Redraws the progress line. Does nothing if progress is turned off, or until `DELAY` has
    /// passed. The line first appears on the first call after that delay.
    pub(super) fn refresh(&self) {
        let Some(bar) = self.bar.as_ref().filter(|bar| bar.elapsed() >= DELAY) else { return };
        if bar.is_hidden() {
            bar.set_draw_target(ProgressDrawTarget::stderr_with_hz(DRAWS_PER_SECOND));
        }
        bar.tick();
    }

    /// Removes the progress line, so that an answer can be printed. The line won't reappear until
    /// `DELAY` has passed again.
    pub(super) fn erase(&mut self) {
        if let Some(bar) = &mut self.bar {
            bar.finish_and_clear();
            *bar = waiting_bar();
        }
    }
}

/// Returns a progress bar that shows only its message. It stays hidden until `set_draw_target` is
/// called on it.
fn waiting_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_msg}");
    ProgressBar::hidden()
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()))
        .with_finish(ProgressFinish::AndClear)
}
