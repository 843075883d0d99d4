//! Signals, suspending, and noticing that the terminal has gone. Only Unix has them.

#[cfg(not(unix))]
pub(super) use elsewhere::{stop_process, watch};
#[cfg(unix)]
pub(super) use unix::{stop_process, watch};

#[cfg(unix)]
mod unix {
    use std::io;
    use std::sync::{Arc, atomic::AtomicBool, mpsc::Sender};
    use std::thread;

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Signal, kill_current_process_group};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    use crate::terminal::event_loop::Wake;

    const ENDING: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

    /// `is_ending` is set at once, which matters to a job that is woken only to be ended.
    pub(in crate::terminal) fn watch(
        sender: &Sender<Wake>,
        is_ending: &Arc<AtomicBool>,
    ) -> io::Result<()> {
        for signal in ENDING {
            signal_hook::flag::register(signal, Arc::clone(is_ending))?;
        }
        let mut signals = Signals::new(ENDING.into_iter().chain([SIGCONT]))?;
        let (on_signal, on_hangup) = (sender.clone(), sender.clone());
        thread::Builder::new().spawn(move || {
            for signal in &mut signals {
                let _ = on_signal.send(if signal == SIGCONT {
                    Wake::Continued
                } else {
                    Wake::Terminated
                });
            }
        })?;
        thread::Builder::new().spawn(move || {
            if wait_for_hangup() {
                let _ = on_hangup.send(Wake::Terminated);
            }
        })?;
        Ok(())
    }

    /// No SIGHUP comes when the session's leader ignores it, so the terminal itself is watched.
    fn wait_for_hangup() -> bool {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
    }

    /// Stops the whole job, as Ctrl-Z does outside raw mode, and returns once it is continued.
    pub(in crate::terminal) fn stop_process() {
        let _ = kill_current_process_group(Signal::TSTP);
    }
}

#[cfg(not(unix))]
mod elsewhere {
    use std::sync::{Arc, atomic::AtomicBool, mpsc::Sender};

    use crate::terminal::event_loop::Wake;

    #[allow(clippy::unnecessary_wraps)]
    pub(in crate::terminal) fn watch(_: &Sender<Wake>, _: &Arc<AtomicBool>) -> std::io::Result<()> {
        Ok(())
    }

    pub(in crate::terminal) fn stop_process() {}
}
