//! Keeps a double press or a held key from also acting on the dialog or round that it opened.
//! Terminals report no releases, so only timing can tell.

use std::time::Duration;

use super::{Input, Key};

/// Deliberate taps are further apart.
const DOUBLE_PRESS: Duration = Duration::from_millis(200);
/// A held key sends its first repeat within this time of being pressed.
const FIRST_REPEAT: Duration = Duration::from_millis(700);
/// Auto-repeats come closer together than this, and nobody taps so fast.
const AUTO_REPEAT: Duration = Duration::from_millis(100);
/// Faster than auto-repeat: two real presses that a slow connection delivered together.
const BUNCHED: Duration = Duration::from_millis(5);

/// Whether `input` is Enter, Space or a click, which all mean "yes, go on".
pub(super) fn confirms(input: &Input) -> bool {
    matches!(input, Input::Key(Key::Enter | Key::Char(' ')) | Input::Click(_))
}

/// An input, and the time at which it arrived.
#[derive(Debug, Clone)]
pub(super) struct Press {
    pub(super) input: Input,
    pub(super) time: Duration,
}

#[derive(Debug, Default)]
pub(super) struct RepeatGuard {
    /// The press that ended something, such as a round or a dialog.
    guarded: Option<Press>,
    last_dropped_at: Option<Duration>,
    /// Either a tap or a first auto-repeat. What follows it will tell.
    held_back: Option<Press>,
}

impl RepeatGuard {
    pub(super) fn raise(&mut self, press: Press) {
        self.guarded = Some(press);
        self.last_dropped_at = None;
    }

    pub(super) fn lower(&mut self) {
        self.guarded = None;
    }

    /// Returns the held-back press, unless `next` shows that it was an auto-repeat. Call it before
    /// [`Self::admit`].
    pub(super) fn settle_before(&mut self, next: &Press) -> Option<Press> {
        let held = self.held_back.take()?;
        let gap = next.time.saturating_sub(held.time);
        if next.input == held.input && (BUNCHED..AUTO_REPEAT).contains(&gap) {
            self.last_dropped_at = Some(held.time);
            return None;
        }
        Some(held)
    }

    /// `None` for a repeat, and for a press that is held back.
    pub(super) fn admit(&mut self, press: Press) -> Option<Press> {
        let is_repeat = |guarded: &&Press| {
            guarded.input == press.input || confirms(&guarded.input) && confirms(&press.input)
        };
        let Some(guarded) = self.guarded.as_ref().filter(is_repeat) else { return Some(press) };
        let since_guarded = press.time.saturating_sub(guarded.time);
        // A mouse button doesn't repeat when it is held.
        let is_key = matches!(press.input, Input::Key(_));
        let is_auto_repeat = is_key
            && self
                .last_dropped_at
                .is_some_and(|last| press.time.saturating_sub(last) < AUTO_REPEAT);
        if is_auto_repeat || (BUNCHED..DOUBLE_PRESS).contains(&since_guarded) {
            self.last_dropped_at = Some(press.time);
            return None;
        }
        if is_key && (DOUBLE_PRESS..FIRST_REPEAT).contains(&since_guarded) {
            self.held_back = Some(press);
            return None;
        }
        Some(press)
    }

    pub(super) fn deadline(&self) -> Option<Duration> {
        Some(self.held_back.as_ref()?.time + AUTO_REPEAT)
    }

    pub(super) fn release(&mut self, now: Duration) -> Option<Press> {
        self.deadline().filter(|&deadline| deadline <= now)?;
        self.held_back.take()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Simulates an Enter that closes a dialog, followed by ten more Enters. Returns how many of
    /// the ten are accepted. The first comes after `delay` milliseconds, and the rest are `gap`
    /// milliseconds apart.
    fn acted(delay: u64, gap: u64) -> usize {
        let enter =
            |millis| Press { input: Input::Key(Key::Enter), time: Duration::from_millis(millis) };
        let mut guard = RepeatGuard::default();
        guard.raise(enter(0));
        let mut count = 0;
        for press in (0..10).map(|index| enter(delay + index * gap)) {
            count += usize::from(guard.settle_before(&press).is_some());
            count += usize::from(guard.admit(press).is_some());
        }
        count + usize::from(guard.release(Duration::MAX).is_some())
    }

    #[test]
    fn only_a_double_press_and_an_auto_repeat_are_blocked() {
        assert_eq!(acted(0, 0), 10, "bunched by a slow link");
        assert_eq!(acted(300, 0), 10, "bunched, a little later");
        for delay in [33, 250, 500, 660] {
            assert_eq!(acted(delay, 33), 0, "held, with a first repeat after {delay} ms");
        }
        assert_eq!(acted(150, 150), 9, "a double press, and then quick taps");
        assert_eq!(acted(250, 250), 10, "deliberate taps");
    }
}
