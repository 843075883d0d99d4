//! The progress line that `solve` shows on a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::i18n::{Language, Say};
use crate::voltorb::text::Usage;

/// Most positions are solved sooner than this, and then no line flickers past.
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

    /// Sets what to show. `text` is called only if there is somewhere to show it.
    pub(super) fn set(&self, text: impl FnOnce() -> Usage) {
        if let Some(bar) = &self.bar {
            bar.set_message(text().say(self.language));
        }
    }

    /// Draws the line, if it is time to.
    pub(super) fn refresh(&self) {
        let Some(bar) = self.bar.as_ref().filter(|bar| bar.elapsed() >= DELAY) else { return };
        if bar.is_hidden() {
            bar.set_draw_target(ProgressDrawTarget::stderr_with_hz(DRAWS_PER_SECOND));
        }
        bar.tick();
    }

    /// Removes the line, so that an answer can be printed. The delay starts again.
    pub(super) fn erase(&mut self) {
        if let Some(bar) = &mut self.bar {
            bar.finish_and_clear();
            *bar = waiting_bar();
        }
    }
}

/// A bar that shows only its message, and isn't drawn until it is given a target.
fn waiting_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_msg}");
    ProgressBar::hidden()
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()))
        .with_finish(ProgressFinish::AndClear)
}
