//! The event loop: it sleeps until input, a signal, the solver or an animation wakes it.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::event::Event;
use ratatui::layout::Size;

use super::guard::{self, Guard};
use super::input::Input;
use super::output::Output;
use super::shell::{Effect, Shell};
use super::theme::terminal_has_256_colors;
use super::{Screen, signals};
use crate::message::Message;
use crate::storage::{Settings, save_setting, settings_path};

/// Larger windows are drawn as this size, which bounds the frame's memory.
const LARGEST_WINDOW: Size = Size::new(1000, 300);

pub(super) enum Wake {
    Input(Input),
    Resized,
    /// Another thread has something to show.
    Nudged,
    #[cfg_attr(not(unix), allow(dead_code))]
    Continued,
    Terminated,
}

/// Lets another thread ask for a tick and a frame.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    /// The screen closed itself.
    Closed,
    /// Ctrl-C, a signal or the loss of the terminal ends the program.
    Quit,
}

/// The full screen, for as long as this lives.
pub(crate) struct Terminal {
    guard: Guard,
    output: Output,
    sender: Sender<Wake>,
    receiver: Receiver<Wake>,
    is_ending: Arc<AtomicBool>,
    started: Instant,
    pub(crate) settings: Settings,
    /// Shown with the next screen's first frame.
    errors: Vec<Message>,
    has_failed_to_save: bool,
}

impl Terminal {
    pub(crate) fn open(settings: Settings, errors: Vec<Message>) -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let is_ending = Arc::default();
        signals::watch(&sender, &is_ending)?;
        let guard = Guard::new()?;
        spawn_reader(sender.clone())?;
        let (output, started) = (Output::default(), Instant::now());
        Ok(Self {
            guard,
            output,
            sender,
            receiver,
            is_ending,
            started,
            settings,
            errors,
            has_failed_to_save: false,
        })
    }

    pub(crate) fn waker(&self) -> Waker {
        let sender = self.sender.clone();
        Arc::new(move || drop(sender.send(Wake::Nudged)))
    }

    pub(crate) fn run(&mut self, screen: &mut impl Screen) -> Exit {
        let mut shell = Shell::new(screen, self.settings, window_size(), terminal_has_256_colors());
        shell.tick(self.started.elapsed());
        shell.messages.append(&mut self.errors);
        // It fails only when the terminal is gone, or is no longer ours.
        let exit = self.drive(&mut shell).unwrap_or(Exit::Quit);
        self.settings = shell.settings;
        exit
    }

    fn drive(&mut self, shell: &mut Shell<impl Screen>) -> io::Result<Exit> {
        loop {
            let wait = shell.tick(self.started.elapsed());
            // Input that is already here is handled before anything is drawn, except an error.
            let pending = self.receiver.try_recv().ok();
            if pending.is_none() || shell.has_error() {
                self.show(shell)?;
            }
            let wake = pending.unwrap_or_else(|| self.sleep(wait));
            match wake {
                Wake::Input(input) => {
                    for effect in shell.handle(input, self.started.elapsed()) {
                        if let Some(exit) = self.carry_out(effect, shell)? {
                            return Ok(exit);
                        }
                    }
                }
                Wake::Resized => self.redraw(shell),
                Wake::Nudged => {}
                Wake::Continued => self.resume(shell)?,
                Wake::Terminated => return Ok(Exit::Quit),
            }
        }
    }

    fn sleep(&self, wait: Option<Duration>) -> Wake {
        match wait {
            Some(wait) => self.receiver.recv_timeout(wait).unwrap_or(Wake::Nudged),
            None => self.receiver.recv().unwrap_or(Wake::Terminated),
        }
    }

    fn show(&mut self, shell: &Shell<impl Screen>) -> io::Result<()> {
        self.guard.set_mouse(shell.settings.mouse)?;
        let mut stdout = io::stdout().lock();
        stdout.write_all(self.output.update(shell.draw()).as_bytes())?;
        stdout.flush()
    }

    fn carry_out(
        &mut self,
        effect: Effect,
        shell: &mut Shell<impl Screen>,
    ) -> io::Result<Option<Exit>> {
        match effect {
            Effect::Close => return Ok(Some(Exit::Closed)),
            Effect::Quit => return Ok(Some(Exit::Quit)),
            Effect::Redraw => self.redraw(shell),
            Effect::Suspend => {
                guard::turn_off();
                signals::stop_process();
                self.resume(shell)?;
            }
            Effect::Save(setting) => {
                if let Err(problem) =
                    save_setting(settings_path().as_deref(), setting, shell.settings.get(setting))
                    && !std::mem::replace(&mut self.has_failed_to_save, true)
                {
                    shell.messages = vec![Message::error(problem)];
                }
            }
        }
        Ok(None)
    }

    fn resume(&mut self, shell: &mut Shell<impl Screen>) -> io::Result<()> {
        signals::wait_for_foreground(&self.is_ending);
        if self.is_ending.load(Ordering::SeqCst) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.redraw(shell);
        self.guard.turn_on()
    }

    fn redraw(&mut self, shell: &mut Shell<impl Screen>) {
        shell.size = window_size();
        self.output.forget();
    }
}

fn window_size() -> Size {
    let (width, height) = crossterm::terminal::size().unwrap_or((80, 24));
    Size::new(width.min(LARGEST_WINDOW.width), height.min(LARGEST_WINDOW.height))
}

/// The thread is never joined: on a dead terminal, crossterm's `read` doesn't return.
fn spawn_reader(sender: Sender<Wake>) -> io::Result<()> {
    let read = move || {
        // Without input the game couldn't even be left, so an error or a panic here ends it.
        while let Ok(Ok(event)) = std::panic::catch_unwind(crossterm::event::read) {
            let wake = match event {
                Event::Resize(..) => Some(Wake::Resized),
                event => Input::from_event(event).map(Wake::Input),
            };
            if wake.is_some_and(|wake| sender.send(wake).is_err()) {
                return;
            }
        }
        let _ = sender.send(Wake::Terminated);
    };
    std::thread::Builder::new().spawn(read).map(drop)
}
