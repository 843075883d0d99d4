//! Signals, suspending, and noticing that the terminal has gone. Only Unix has them.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Signal, getpgrp, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

use super::event_loop::Wake;

const ENDING: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// A signal that came during a stop may be handled on another thread, a little after waking.
const HANDLER_GRACE: Duration = Duration::from_millis(250);

/// `is_ending` is set at once, which matters to a job that is woken only to be ended.
pub(super) fn watch<E: Send + 'static>(
    sender: &Sender<Wake<E>>,
    is_ending: &Arc<AtomicBool>,
) -> io::Result<()> {
    for signal in ENDING {
        signal_hook::flag::register(signal, Arc::clone(is_ending))?;
    }
    let mut signals = Signals::new(ENDING.into_iter().chain([SIGCONT]))?;
    let (on_signal, on_hangup) = (sender.clone(), sender.clone());
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let _ =
                on_signal.send(if signal == SIGCONT { Wake::Continued } else { Wake::Terminated });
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
pub(super) fn stop_process() {
    let _ = kill_current_process_group(Signal::TSTP);
}

/// Keeps the job stopped while it is in the background, unless it is to end. Touching the
/// terminal there would stop it inside a system call, which every `kill` only restarts.
pub(super) fn wait_for_foreground(is_ending: &AtomicBool) {
    let must_wait =
        || !is_ending.load(SeqCst) && tcgetpgrp(io::stdin()).is_ok_and(|owner| owner != getpgrp());
    while must_wait() {
        thread::sleep(HANDLER_GRACE);
        if must_wait() {
            stop_process();
        }
    }
}
