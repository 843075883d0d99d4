//! Times a puzzle, counting only the time when the player can see it.

use std::time::Duration;

#[derive(Debug, Default)]
pub(super) struct Clock {
    /// The time from which the next call to `lap` measures. `None` while the clock is stopped.
    counted_until: Option<Duration>,
}

impl Clock {
    /// Returns the time elapsed since the previous call or since the clock started. Zero if it is
    /// stopped.
    pub(super) fn lap(&mut self, now: Duration) -> Duration {
        let Some(counted_until) = &mut self.counted_until else { return Duration::ZERO };
        // A puzzle's time is kept in whole milliseconds, so round the elapsed time down. No time is
        // lost: the leftover fraction of a millisecond is counted by the next call.
        let lap = Duration::from_millis(now.saturating_sub(*counted_until).as_millis() as u64);
        *counted_until += lap;
        lap
    }

    pub(super) fn run(&mut self, now: Duration) {
        self.counted_until.get_or_insert(now);
    }

    pub(super) fn stop(&mut self) {
        self.counted_until = None;
    }
}
