//! Measures playing time in line-by-line play, leaving out time when the process was suspended.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

pub(super) struct Stopwatch {
    running_since: Instant,
    before_pause: Duration,
    /// SIGSTOP can't be caught, so the SIGCONT that follows sets this.
    was_stopped: Arc<AtomicBool>,
}

impl Stopwatch {
    pub(super) fn start() -> Self {
        let was_stopped = Arc::default();
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&was_stopped));
        Self { running_since: Instant::now(), before_pause: Duration::ZERO, was_stopped }
    }

    /// The time since the last call. A stretch with a SIGSTOP in it doesn't count, since the stop's
    /// length is unknown.
    pub(super) fn lap(&mut self) -> Duration {
        let was_stopped = self.was_stopped.swap(false, Relaxed);
        let running = if was_stopped { Duration::ZERO } else { self.running_since.elapsed() };
        self.running_since = Instant::now();
        std::mem::take(&mut self.before_pause) + running
    }

    pub(super) fn paused_during(&mut self, wait: impl FnOnce()) {
        let so_far = self.lap();
        wait();
        self.lap();
        self.before_pause = so_far;
    }
}
