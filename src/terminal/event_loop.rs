//! The event loop: it sleeps until input, a signal, another thread or an animation wakes it.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::event::Event;
use ratatui::Terminal;

use super::backend::AnsiBackend;
use super::guard::{self, Guard};
use super::input;
use crate::i18n::Message;
use crate::settings::Settings;
use crate::storage::{save_setting, settings_path};
use crate::ui::{Effect, Input, Screen, Shell};

pub(super) enum Wake<E> {
    Input(Input),
    /// From another thread, for the screen.
    Event(E),
    Resized,
    TimeUp,
    #[cfg_attr(not(unix), allow(dead_code))]
    Continued,
    Terminated,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exit {
    /// The screen closed itself.
    Closed,
    /// Ctrl-C, a signal or the loss of the terminal ends the program.
    Quit,
}

/// The terminal in full-screen mode, for as long as this lives. `E` is its screens' kind of event.
pub(crate) struct FullScreen<E> {
    guard: Guard,
    terminal: Terminal<AnsiBackend>,
    sender: Sender<Wake<E>>,
    receiver: Receiver<Wake<E>>,
    is_ending: Arc<AtomicBool>,
    started: Instant,
    pub(crate) settings: Settings,
    has_256_colors: bool,
    /// Shown with the next screen's first frame.
    errors: Vec<Message>,
    has_failed_to_save: bool,
}

impl<E: Send + 'static> FullScreen<E> {
    pub(crate) fn open(
        settings: Settings,
        has_256_colors: bool,
        errors: Vec<Message>,
    ) -> io::Result<Self> {
        let ((sender, receiver), is_ending) = (mpsc::channel(), Arc::default());
        #[cfg(unix)]
        super::signals::watch(&sender, &is_ending)?;
        let (guard, mut terminal) = (Guard::new()?, Terminal::new(AnsiBackend::default())?);
        terminal.clear()?;
        spawn_reader(sender.clone())?;
        let started = Instant::now();
        Ok(Self {
            guard,
            terminal,
            sender,
            receiver,
            is_ending,
            started,
            settings,
            has_256_colors,
            errors,
            has_failed_to_save: false,
        })
    }

    /// Lets another thread send events to whichever screen is running.
    pub(crate) fn event_sender(&self) -> impl Fn(E) + Send + Sync + 'static {
        let sender = self.sender.clone();
        move |event| drop(sender.send(Wake::Event(event)))
    }

    pub(crate) fn run(&mut self, screen: &mut impl Screen<Event = E>) -> Exit {
        let mut shell = Shell::new(screen, self.settings, self.has_256_colors);
        shell.messages.append(&mut self.errors);
        // It fails only when the terminal is gone, or is no longer ours.
        let exit = self.drive(&mut shell).unwrap_or(Exit::Quit);
        self.settings = shell.settings;
        exit
    }

    fn drive(&mut self, shell: &mut Shell<impl Screen<Event = E>>) -> io::Result<Exit> {
        self.draw(shell)?;
        loop {
            let wait = shell.tick(self.started.elapsed());
            // Keys and events that are already here need no frame between them, unless one is an error.
            let pending = self.receiver.try_recv().ok();
            if shell.has_error()
                || !matches!(pending, Some(Wake::Input(Input::Key(_)) | Wake::Event(_)))
            {
                self.draw(shell)?;
            }
            match pending.unwrap_or_else(|| self.sleep(wait)) {
                Wake::Input(input) => {
                    for effect in shell.handle(input, self.started.elapsed()) {
                        if let Some(exit) = self.carry_out(effect, shell)? {
                            return Ok(exit);
                        }
                    }
                }
                Wake::Event(event) => shell.receive(event, self.started.elapsed()),
                Wake::Resized => self.terminal.clear().and_then(|()| self.draw(shell))?,
                Wake::TimeUp => {}
                Wake::Continued => self.resume()?,
                Wake::Terminated => return Ok(Exit::Quit),
            }
        }
    }

    fn sleep(&self, wait: Option<Duration>) -> Wake<E> {
        match wait {
            Some(wait) => self.receiver.recv_timeout(wait).unwrap_or(Wake::TimeUp),
            None => self.receiver.recv().unwrap_or(Wake::Terminated),
        }
    }

    fn draw(&mut self, shell: &mut Shell<impl Screen>) -> io::Result<()> {
        self.guard.set_mouse(shell.settings.mouse)?;
        self.terminal.draw(|frame| shell.draw(frame)).map(drop)
    }

    fn carry_out(
        &mut self,
        effect: Effect,
        shell: &mut Shell<impl Screen>,
    ) -> io::Result<Option<Exit>> {
        match effect {
            Effect::Close => return Ok(Some(Exit::Closed)),
            Effect::Quit => return Ok(Some(Exit::Quit)),
            Effect::Redraw => self.terminal.clear()?,
            Effect::Suspend => {
                guard::turn_off();
                #[cfg(unix)]
                super::signals::stop_process();
                self.resume()?;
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

    fn resume(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        super::signals::wait_for_foreground(&self.is_ending);
        if self.is_ending.load(Ordering::SeqCst) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.terminal.clear()?;
        self.guard.turn_on()
    }
}

/// The thread is never joined: on a dead terminal, crossterm's `read` doesn't return.
fn spawn_reader<E: Send + 'static>(sender: Sender<Wake<E>>) -> io::Result<()> {
    let read = move || {
        // Without input the game couldn't even be left, so an error or a panic here ends it.
        while let Ok(Ok(event)) = std::panic::catch_unwind(crossterm::event::read) {
            let wake = match event {
                Event::Resize(..) => Some(Wake::Resized),
                event => input::translate(event).map(Wake::Input),
            };
            if wake.is_some_and(|wake| sender.send(wake).is_err()) {
                return;
            }
        }
        let _ = sender.send(Wake::Terminated);
    };
    std::thread::Builder::new().spawn(read).map(drop)
}
