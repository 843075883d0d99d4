//! Takes the place of `job_control.rs` on Windows, which has neither Unix signals nor suspended
//! jobs.

// These functions can't fail, but some return `Result` to match their Unix versions.
#![allow(clippy::unnecessary_wraps)]

use std::io::{self, Read};

use super::{QuitRequest, Signal};

pub(crate) const CTRL_C: i32 = 2;

pub(crate) fn watch(_: QuitRequest, _: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub(super) fn watch_for_hangup(_: impl FnOnce() + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub(super) fn exit_if_output_gets_stuck() {}

pub(crate) fn die_of_signal(_: i32) {}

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
