//! Turns the terminal's modes on, and off again on every way out.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Mutex, PoisonError};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};

static IS_ON: AtomicBool = AtomicBool::new(false);
/// What other threads said when they panicked, held back until the screen is restored.
static PANICS: Mutex<Vec<String>> = Mutex::new(Vec::new());

pub(super) struct Guard {
    has_mouse: bool,
}

impl Guard {
    pub(super) fn new() -> io::Result<Self> {
        install_panic_hook();
        let mut guard = Self { has_mouse: false };
        guard.turn_on()?;
        Ok(guard)
    }

    pub(super) fn turn_on(&mut self) -> io::Result<()> {
        // A shell resets the modes of a stopped job, and crossterm would take raw mode as still on.
        // If it is on, leaving it even for a moment would let a Ctrl-Z stop the job unrestored.
        #[cfg(unix)]
        if !is_raw() {
            terminal::disable_raw_mode()?;
        }
        terminal::enable_raw_mode()?;
        self.has_mouse = false;
        if !IS_ON.swap(true, SeqCst) {
            execute!(io::stdout(), EnterAlternateScreen)?;
        }
        execute!(io::stdout(), Hide, DisableLineWrap)?;
        // Old Windows consoles don't have it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(())
    }

    pub(super) fn set_mouse(&mut self, is_wanted: bool) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, is_wanted), is_wanted) {
            // Reports of mere movement would wake the program for nothing.
            (false, true) => execute!(
                io::stdout(),
                EnableMouseCapture,
                crossterm::style::Print("\x1b[?1003l\x1b[?1002l\x1b[?1000h")
            ),
            (true, false) => execute!(io::stdout(), DisableMouseCapture),
            _ => Ok(()),
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        turn_off();
        let panics = std::mem::take(&mut *PANICS.lock().unwrap_or_else(PoisonError::into_inner));
        let _ = io::stderr().write_all(panics.concat().as_bytes());
    }
}

/// Asks the terminal, where crossterm only remembers.
#[cfg(unix)]
fn is_raw() -> bool {
    use rustix::termios::{LocalModes, tcgetattr};

    let cooked = LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG;
    tcgetattr(io::stdin()).is_ok_and(|modes| !modes.local_modes.intersects(cooked))
}

/// Errors are ignored, since the terminal may be gone.
pub(super) fn turn_off() {
    if IS_ON.swap(false, SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), EnableLineWrap, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// The hook is process-wide, but only a panic of the drawing thread may take the screen down.
fn install_panic_hook() {
    let (drawing_thread, report) = (std::thread::current().id(), std::panic::take_hook());
    std::panic::set_hook(Box::new(move |panic| {
        if std::thread::current().id() == drawing_thread {
            turn_off();
        }
        if IS_ON.load(SeqCst) {
            PANICS.lock().unwrap_or_else(PoisonError::into_inner).push(format!("{panic}\n"));
        } else {
            report(panic);
        }
    }));
}
