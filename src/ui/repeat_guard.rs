//! Keeps a key that is held or pressed twice from acting on what its first press brought up.

use std::time::Duration;

use super::{Input, Key};

/// Longer than the gap in a double press, and shorter than it takes to read a result.
const PAUSE: Duration = Duration::from_millis(300);

/// Whether `input` is one of those that mean "yes, go on".
pub(super) fn confirms(input: &Input) -> bool {
    matches!(input, Input::Key(Key::Enter | Key::Char(' ')) | Input::Click(_))
}

/// The input that ended something, and when the last input came.
#[derive(Debug, Default)]
pub(crate) struct RepeatGuard(Option<(Input, Duration)>);

impl RepeatGuard {
    pub(super) fn raise(&mut self, input: Input, now: Duration) {
        self.0 = Some((input, now));
    }

    pub(super) fn lower(&mut self) {
        self.0 = None;
    }

    /// Whether `input` repeats the one that ended something, with no pause in the input since.
    pub(super) fn blocks(&mut self, input: &Input, now: Duration) -> bool {
        self.0.take_if(|(_, last)| now.saturating_sub(*last) >= PAUSE);
        let Some((ending, last)) = &mut self.0 else { return false };
        // A mouse button doesn't repeat when held, so quick clicks aren't kept out for ever.
        if !matches!(input, Input::Click(_)) {
            *last = now;
        }
        input == ending || confirms(input) && confirms(ending)
    }
}
