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

/// The number of the signal that Ctrl-C sends.
pub(crate) const CTRL_C: i32 = SIGINT;

/// How long to wait for the signal-handling thread after the process wakes from being suspended.
/// The wait lets that thread handle any signal that has arrived, such as SIGCONT or SIGTERM.
const HANDLER_GRACE: Duration = Duration::from_millis(250);

/// Tracks whether the process should suspend itself. The signal handlers set it to `SUSPEND_WANTED`
/// on SIGTSTP (Ctrl-Z), and back to `RUNNING` on SIGCONT.
static JOB_STATE: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
const RUNNING: usize = 0;
const SUSPEND_WANTED: usize = 1;

/// Starts a thread that catches signals and calls `notify` for each one. A signal that asks the
/// program to end also sets `quit`.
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

/// Starts a thread that ends the process if standard output stays blocked. If the terminal stops
/// reading, the main thread blocks in a write and can't act on a request to quit. Exiting is safe,
/// since every move has been saved already.
pub(super) fn exit_if_output_gets_stuck() {
    const PATIENCE: Timespec = Timespec { tv_sec: 0, tv_nsec: 700_000_000 };
    let is_stuck =
        || poll(&mut [PollFd::new(&io::stdout(), PollFlags::OUT)], Some(&PATIENCE)) == Ok(0);
    let _ = thread::Builder::new().spawn(move || {
        while !is_stuck() {
            thread::sleep(Duration::from_millis(100));
        }
        let _ = crossterm::terminal::disable_raw_mode();
        signal_hook::low_level::exit(0);
    });
}

/// Ends the process as signal `number` would have if it hadn't been caught.
pub(crate) fn die_of_signal(number: i32) {
    let _ = signal_hook::low_level::emulate_default_handler(number);
}

/// Sends this process SIGTSTP, which it then receives as [`Signal::Suspend`]. Call this when the
/// terminal delivers Ctrl-Z as an ordinary key press, without sending the signal itself.
pub(super) fn ask_to_suspend() {
    let _ = signal_hook::low_level::raise(SIGTSTP);
}

/// Suspends the process after Ctrl-Z. Returns when the process is in the foreground again, or is
/// told to quit.
pub(crate) fn suspend(quit: &QuitRequest) {
    // Stop only if the user hasn't already typed `fg`. They may have if a script started this
    // program: Ctrl-Z stops the script at once, so the shell's prompt can appear before we get
    // here. `fg` sends SIGCONT, whose handler resets `JOB_STATE`.
    if JOB_STATE.load(SeqCst) == SUSPEND_WANTED {
        stop_job();
    }
    wait_for_foreground(quit);
}

/// Stops every process in this process group (the shell's job), and returns once the job has been
/// continued.
fn stop_job() {
    // If our process group leads the terminal session, no shell started us as a job. Then nothing
    // would resume the program, so don't stop it.
    if getsid(None) == Ok(getpgrp()) {
        return;
    }
    JOB_STATE.store(SUSPEND_WANTED, SeqCst);
    let _ = kill_current_process_group(rustix::process::Signal::STOP);
    // The SIGCONT handler may run on another thread. Wait briefly until it has set `JOB_STATE`, so
    // that the caller doesn't go on before the signal is handled.
    let woke = Instant::now();
    while JOB_STATE.load(SeqCst) != RUNNING && woke.elapsed() < HANDLER_GRACE {
        thread::sleep(Duration::from_millis(1));
    }
}

fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|owner| owner != getpgrp())
}

/// Keeps the process stopped while it is a background job. Returns when the process is in the
/// foreground, or is told to quit.
///
/// The system would stop a background process anyway, as soon as it used the terminal. But a
/// process stopped in that way can't quit on `kill`: on waking, it retries the terminal call and is
/// stopped again. Stopping here lets the process check `quit` each time it wakes.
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

/// A reader of standard input that waits until the process is in the foreground before reading.
///
/// Without the wait, `kill` couldn't end the program while it is a background job. Unix stops a
/// background process that reads from its terminal. Each time the process woke, it would retry the
/// read and be stopped again, before it could handle the signal.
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
