//! Time for line mode, without the time that the program spent stopped.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

pub(crate) struct Stopwatch {
    last: Instant,
    was_stopped: Arc<AtomicBool>,
}

impl Stopwatch {
    pub(crate) fn start() -> Self {
        let was_stopped = Arc::default();
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&was_stopped));
        Self { last: Instant::now(), was_stopped }
    }

    /// The time since the last lap. A lap with a stop in it counts as nothing, since the stop's
    /// length isn't known.
    pub(crate) fn lap(&mut self) -> Duration {
        let lap = std::mem::replace(&mut self.last, Instant::now()).elapsed();
        if self.was_stopped.swap(false, Relaxed) { Duration::ZERO } else { lap }
    }
}
