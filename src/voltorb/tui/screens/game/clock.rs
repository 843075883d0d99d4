//! Times a puzzle, counting only the time when the player can see it.

use std::time::Duration;

#[derive(Debug, Default)]
pub(super) struct Clock {
    counted_until: Option<Duration>,
}

impl Clock {
    pub(super) fn lap(&mut self, now: Duration) -> Duration {
        let Some(counted_until) = &mut self.counted_until else { return Duration::ZERO };
        // The leftover fraction of a millisecond goes to the next lap.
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
