//! Unix job control: handles signals, suspends the program on Ctrl-Z, and checks whether the shell
//! is running it in the background.

use std::io::{self, Read};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::flag::register_usize;
use signal_hook::iterator::Signals;

use super::{QuitRequest, Signal};
use crate::interruption;

/// The number of the signal that Ctrl-C sends.
pub(crate) const CTRL_C: i32 = SIGINT;

/// Time for the signal thread to catch up after the process wakes.
const HANDLER_GRACE: Duration = Duration::from_millis(250);

/// Tracks whether the process should suspend itself. The signal handlers set it to `SUSPEND_WANTED`
/// on SIGTSTP (Ctrl-Z), and back to `RUNNING` on SIGCONT.
static JOB_STATE: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
const RUNNING: usize = 0;
const SUSPEND_WANTED: usize = 1;

/// Starts a thread that catches signals and calls `notify` for each one.
pub(crate) fn watch(quit: QuitRequest, notify: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    register_usize(SIGTSTP, Arc::clone(&JOB_STATE), SUSPEND_WANTED)?;
    register_usize(SIGCONT, Arc::clone(&JOB_STATE), RUNNING)?;
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGCONT, SIGTSTP])?;
    let forward = move || {
        for number in &mut signals {
            match number {
                SIGCONT => notify(Signal::Continued),
                SIGTSTP => notify(Signal::Suspend),
                _ => {
                    quit.make();
                    notify(Signal::Quit(number));
                }
            }
        }
    };
    thread::Builder::new().spawn(forward).map(drop)
}

/// Calls `notify` when the terminal goes away. SIGHUP can't be relied on for that: it never arrives
/// if the script that started the program ignores it.
pub(super) fn watch_for_hangup(notify: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let wait = move || {
        let stdin = io::stdin();
        // With no events asked for, `poll` returns only for a hangup or an error.
        let mut terminal = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut terminal, None) == Err(Errno::INTR) {}
        if terminal[0].revents().contains(PollFlags::HUP) {
            notify();
        }
    };
    thread::Builder::new().spawn(wait).map(drop)
}

/// A terminal that stops reading blocks the main thread, which then can't quit. Every move is saved
/// by now.
pub(super) fn exit_if_output_gets_stuck() {
    const PATIENCE: Timespec = Timespec { tv_sec: 0, tv_nsec: 700_000_000 };
    let is_stuck =
        || poll(&mut [PollFd::new(&io::stdout(), PollFlags::OUT)], Some(&PATIENCE)) == Ok(0);
    let _ = thread::Builder::new().spawn(move || {
        while !is_stuck() {
            thread::sleep(Duration::from_millis(100));
        }
        let _ = crossterm::terminal::disable_raw_mode();
        let _last = interruption::hold_off();
        signal_hook::low_level::exit(0);
    });
}

/// Ends the process as signal `number` would have if it hadn't been caught.
pub(crate) fn die_of_signal(number: i32) {
    let _last = interruption::hold_off();
    let _ = signal_hook::low_level::emulate_default_handler(number);
}

/// Sends this process SIGTSTP, which it then receives as [`Signal::Suspend`]. Call this when the
/// terminal delivers Ctrl-Z as an ordinary key press, without sending the signal itself.
pub(super) fn ask_to_suspend() {
    let _ = signal_hook::low_level::raise(SIGTSTP);
}

/// Suspends the process after Ctrl-Z.
pub(crate) fn suspend(quit: &QuitRequest) {
    // Under a script, the shell's prompt can come first, and `fg` may have been typed already.
    if JOB_STATE.load(SeqCst) == SUSPEND_WANTED {
        stop_job();
    }
    wait_for_foreground(quit);
}

fn stop_job() {
    // No shell started this job, so nothing would resume it.
    if getsid(None) == Ok(getpgrp()) {
        return;
    }
    JOB_STATE.store(SUSPEND_WANTED, SeqCst);
    let _until_woken = interruption::hold_off();
    let _ = kill_current_process_group(rustix::process::Signal::STOP);
    // The SIGCONT handler may run on another thread.
    let woke = Instant::now();
    while JOB_STATE.load(SeqCst) != RUNNING && woke.elapsed() < HANDLER_GRACE {
        thread::sleep(Duration::from_millis(1));
    }
}

fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|owner| owner != getpgrp())
}

/// The system would stop a background job at its next use of the terminal, and again on every
/// waking, so that `kill` couldn't end it. Stopping here lets it check `quit`.
pub(crate) fn wait_for_foreground(quit: &QuitRequest) {
    let must_wait = || !quit.is_made() && is_in_background();
    while must_wait() {
        thread::sleep(HANDLER_GRACE);
        if must_wait() {
            stop_job();
        }
    }
}

/// Whether the terminal holds typed bytes that nobody has read yet.
pub(super) fn has_unread_input() -> bool {
    rustix::io::ioctl_fionread(io::stdin()).is_ok_and(|bytes| bytes > 0)
}

/// Standard input that reads only in the foreground: see [`wait_for_foreground`].
pub(crate) struct ForegroundStdin;

impl Read for ForegroundStdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let stdin = io::stdin();
        loop {
            poll(&mut [PollFd::new(&stdin, PollFlags::IN)], None)?;
            if !is_in_background() {
                return Ok(rustix::io::read(&stdin, buffer)?);
            }
            thread::sleep(Duration::from_millis(50));
        }
    }
}
