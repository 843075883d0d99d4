//! Keeps a key that is held or pressed twice from acting on what its first press brought up.

use std::time::Duration;

use super::{Input, Key};

/// A second press within this time is a slip. Deliberate taps are further apart.
const DOUBLE_PRESS: Duration = Duration::from_millis(200);
/// A held key repeats faster than this, and a finger can't tap that fast.
const AUTO_REPEAT: Duration = Duration::from_millis(100);
/// No keyboard repeats this fast. Such keys were typed apart, and a slow link delivered them together.
const BUNCHED: Duration = Duration::from_millis(5);

/// Whether `input` is one of those that mean "yes, go on".
pub(super) fn confirms(input: &Input) -> bool {
    matches!(input, Input::Key(Key::Enter | Key::Char(' ')) | Input::Click(_))
}

#[derive(Debug, Default)]
pub(crate) struct RepeatGuard(Option<Raised>);

#[derive(Debug)]
struct Raised {
    /// The input that ended something, such as a round or a dialog.
    input: Input,
    pressed_at: Duration,
    last_blocked_at: Option<Duration>,
}

impl RepeatGuard {
    pub(super) fn raise(&mut self, input: Input, now: Duration) {
        self.0 = Some(Raised { input, pressed_at: now, last_blocked_at: None });
    }

    pub(super) fn lower(&mut self) {
        self.0 = None;
    }

    /// Whether `input` is a double press, or an auto-repeat, of the input that raised the guard.
    pub(super) fn blocks(&mut self, input: &Input, now: Duration) -> bool {
        let Some(raised) = &mut self.0 else { return false };
        let is_same = *input == raised.input || confirms(input) && confirms(&raised.input);
        let since_press = now.saturating_sub(raised.pressed_at);
        let is_double_press = (BUNCHED..DOUBLE_PRESS).contains(&since_press);
        // A mouse button doesn't repeat when it is held.
        let is_auto_repeat = matches!(input, Input::Key(_))
            && raised.last_blocked_at.is_some_and(|last| now.saturating_sub(last) < AUTO_REPEAT);
        let is_blocked = is_same && (is_double_press || is_auto_repeat);
        if is_blocked {
            raised.last_blocked_at = Some(now);
        }
        is_blocked
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of ten Enters, this far apart, get past a guard that the one before them raised.
    fn passed(gap_in_millis: u64) -> usize {
        let enter = Input::Key(Key::Enter);
        let mut guard = RepeatGuard::default();
        guard.raise(enter.clone(), Duration::ZERO);
        let times = (1..=10).map(|press| Duration::from_millis(press * gap_in_millis));
        times.filter(|&now| !guard.blocks(&enter, now)).count()
    }

    #[test]
    fn only_a_double_press_and_an_auto_repeat_are_blocked() {
        assert_eq!(passed(0), 10, "bunched by a slow link");
        assert_eq!(passed(33), 0, "held");
        assert_eq!(passed(150), 9, "a double press, and then quick taps");
        assert_eq!(passed(250), 10, "deliberate taps");
    }
}
