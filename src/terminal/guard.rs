//! Puts the terminal into full-screen mode, and restores it however the program exits.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Mutex, PoisonError};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::Print;
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};

use crate::settings::Settings;

/// Whether the terminal is in full-screen mode. It is global so that the panic hook can see it.
static IS_ON: AtomicBool = AtomicBool::new(false);
/// The panic messages of background threads. They are printed after the terminal is restored, since
/// the full-screen display would hide them.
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
        // The shell has turned raw mode off during a suspension, and crossterm doesn't know.
        #[cfg(unix)]
        if !is_raw() {
            terminal::disable_raw_mode()?;
        }
        terminal::enable_raw_mode()?;
        #[cfg(unix)]
        keep_signal_keys()?;
        self.has_mouse = false;
        if !IS_ON.swap(true, SeqCst) {
            execute!(io::stdout(), EnterAlternateScreen)?;
        }
        execute!(io::stdout(), Hide, DisableLineWrap)?;
        // Old Windows consoles have no bracketed paste.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(())
    }

    pub(super) fn follow_mouse_setting(&mut self, settings: Settings) -> io::Result<()> {
        // `EnableMouseCapture` also reports every movement, which would wake the program for
        // nothing.
        const CLICKS_ONLY: &str = "\x1b[?1003l\x1b[?1002l\x1b[?1000h";

        if self.has_mouse == settings.mouse {
            return Ok(());
        }
        self.has_mouse = settings.mouse;
        if settings.mouse {
            execute!(io::stdout(), EnableMouseCapture, Print(CLICKS_ONLY))
        } else {
            execute!(io::stdout(), DisableMouseCapture)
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

#[cfg(unix)]
fn is_raw() -> bool {
    use rustix::termios::{LocalModes, tcgetattr};

    let cooked = LocalModes::ICANON | LocalModes::ECHO;
    tcgetattr(io::stdin()).is_ok_and(|modes| !modes.local_modes.intersects(cooked))
}

/// As bytes, Ctrl-C and Ctrl-Z could be swallowed by an unfinished escape sequence or paste.
#[cfg(unix)]
fn keep_signal_keys() -> io::Result<()> {
    use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};

    let mut modes = tcgetattr(io::stdin())?;
    modes.local_modes |= LocalModes::ISIG | LocalModes::NOFLSH;
    Ok(tcsetattr(io::stdin(), OptionalActions::Now, &modes)?)
}

/// Restores the terminal's normal screen and modes. Errors are ignored, since the terminal may be
/// gone.
pub(super) fn turn_off() {
    if IS_ON.swap(false, SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        // GNU screen and mosh may have no alternate screen, and would keep the last frame.
        let _ = execute!(io::stdout(), MoveTo(0, 0), Clear(ClearType::FromCursorDown));
        let _ = execute!(io::stdout(), EnableLineWrap, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

/// The game goes on after another thread's panic, so that message waits for the exit.
fn install_panic_hook() {
    let drawing_thread = std::thread::current().id();
    let report = std::panic::take_hook();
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
