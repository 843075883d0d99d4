//! Time for line mode, without the time that the process spent stopped.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

pub(super) struct Stopwatch {
    running_since: Instant,
    /// The part of the current lap that came before a pause.
    before_pause: Duration,
    /// Set by SIGCONT, which is the only sign that the process was stopped with SIGSTOP.
    was_stopped: Arc<AtomicBool>,
}

impl Stopwatch {
    pub(super) fn start() -> Self {
        let was_stopped = Arc::default();
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&was_stopped));
        Self { running_since: Instant::now(), before_pause: Duration::ZERO, was_stopped }
    }

    /// The time since the last lap. If the process was stopped without warning, the length of the
    /// stop is unknown, and so none of the time around it is counted.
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
