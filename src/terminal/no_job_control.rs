//! Takes the place of `job_control.rs` on Windows, which has neither Unix signals nor suspended
//! jobs.

// These functions can't fail, but some return `Result` to match their Unix versions.
#![allow(clippy::unnecessary_wraps)]

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use super::{QuitRequest, Signal};

pub(crate) const CTRL_C: i32 = signal_hook::consts::SIGINT;

/// Windows has no way to wait for a signal, so a thread checks for Ctrl-C.
pub(crate) fn watch(quit: QuitRequest, notify: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    let is_pressed = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(CTRL_C, Arc::clone(&is_pressed))?;
    let forward = move || {
        loop {
            thread::sleep(Duration::from_millis(50));
            if is_pressed.swap(false, Ordering::SeqCst) {
                quit.make();
                notify(Signal::Quit(CTRL_C));
            }
        }
    };
    thread::Builder::new().spawn(forward).map(drop)
}

pub(super) fn watch_for_hangup(_: impl FnOnce() + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub(super) fn exit_if_output_gets_stuck() {}

pub(crate) fn die_of_signal(number: i32) {
    let _last = crate::interruption::hold_off();
    let _ = signal_hook::low_level::emulate_default_handler(number);
}

pub(super) fn ask_to_suspend() {}

pub(crate) fn suspend(_: &QuitRequest) {}

pub(crate) fn wait_for_foreground(_: &QuitRequest) {}

pub(super) fn has_unread_input() -> bool {
    false
}

pub(crate) struct ForegroundStdin;

impl Read for ForegroundStdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        io::stdin().read(buffer)
    }
}
