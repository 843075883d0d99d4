//! Signals and job control, which only Unix has.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::event_loop::{Ending, Wake};

/// A signal that came during a stop is handled on another thread, a little after waking.
const HANDLER_GRACE: Duration = Duration::from_millis(250);

pub(super) fn watch<E: Send + 'static>(sender: Sender<Wake<E>>, ending: Ending) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGTSTP, SIGWINCH])?;
    let forward = move || {
        for signal in &mut signals {
            let _ = sender.send(match signal {
                SIGCONT => Wake::Continued,
                SIGTSTP => Wake::Suspend,
                SIGWINCH => Wake::Resized,
                _ => {
                    ending.begin();
                    Wake::Terminated
                }
            });
        }
    };
    thread::Builder::new().spawn(forward).map(drop)
}

/// Ends the process if its terminal stops reading, which would block the main thread in a write
/// for ever. Every move has been saved by then.
pub(super) fn exit_once_output_is_stuck() {
    let is_stuck = || {
        poll(
            &mut [PollFd::new(&io::stdout(), PollFlags::OUT)],
            Some(&Timespec { tv_sec: 0, tv_nsec: 700_000_000 }),
        ) == Ok(0)
    };
    let _ = thread::Builder::new().spawn(move || {
        while !is_stuck() {
            thread::sleep(Duration::from_millis(100));
        }
        let _ = crossterm::terminal::disable_raw_mode();
        signal_hook::low_level::exit(0);
    });
}

/// Stops the whole job, as Ctrl-Z does outside raw mode, and returns once it is continued.
pub(super) fn stop_process() {
    // A job that leads its session has no shell above it to continue it.
    if getsid(None) != Ok(getpgrp()) {
        let _ = kill_current_process_group(Signal::STOP);
    }
}

pub(super) fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|owner| owner != getpgrp())
}

/// Keeps the job stopped while it is in the background, unless it is to end. Touching the terminal
/// there would stop it inside a system call, which every `kill` only restarts.
pub(super) fn wait_for_foreground(ending: &Ending) {
    let must_wait = || !ending.has_begun() && is_in_background();
    while must_wait() {
        thread::sleep(HANDLER_GRACE);
        if must_wait() {
            stop_process();
        }
    }
}
