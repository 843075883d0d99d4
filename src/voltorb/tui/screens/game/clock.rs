//! Measures the time for which a puzzle is in view.

use std::time::Duration;

#[derive(Debug, Default)]
pub(super) struct Clock {
    /// The time up to which the puzzle has been charged. `None` while the clock stands still.
    counted_until: Option<Duration>,
}

impl Clock {
    /// The time that has passed since the last lap, if the clock was running.
    pub(super) fn lap(&mut self, now: Duration) -> Duration {
        let Some(counted_until) = &mut self.counted_until else { return Duration::ZERO };
        // A puzzle's time is kept in whole milliseconds. The rest is left for the next lap.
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
