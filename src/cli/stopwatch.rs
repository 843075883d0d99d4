//! Measures playing time in line-by-line play, leaving out time when the process was suspended.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

pub(super) struct Stopwatch {
    running_since: Instant,
    /// The time that was counted before the latest pause, and that `lap` hasn't returned yet. The
    /// next `lap` adds it to the time since `running_since`.
    before_pause: Duration,
    /// Whether the process has been stopped (by SIGSTOP, for example) since the last `lap`. SIGSTOP
    /// can't be caught, so this is set by the SIGCONT that resumes the process.
    was_stopped: Arc<AtomicBool>,
}

impl Stopwatch {
    pub(super) fn start() -> Self {
        let was_stopped = Arc::default();
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&was_stopped));
        Self { running_since: Instant::now(), before_pause: Duration::ZERO, was_stopped }
    }

    /// Returns the time since the previous call, leaving out time spent in [`Self::paused_during`].
    ///
    /// If SIGSTOP stopped the process in the meantime, we can't tell how long the stop lasted. So
    /// none of the time since the stopwatch last restarted (`running_since`) is counted.
    pub(super) fn lap(&mut self) -> Duration {
        let was_stopped = self.was_stopped.swap(false, Relaxed);
        let running = if was_stopped { Duration::ZERO } else { self.running_since.elapsed() };
        self.running_since = Instant::now();
        std::mem::take(&mut self.before_pause) + running
    }

    /// Runs `wait` without counting the time that it takes.
    pub(super) fn paused_during(&mut self, wait: impl FnOnce()) {
        let so_far = self.lap();
        wait();
        self.lap();
        self.before_pause = so_far;
    }
}
