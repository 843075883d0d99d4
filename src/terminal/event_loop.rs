//! The event loop: it sleeps until input, a signal, another thread or an animation wakes it.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use ratatui::Terminal;

use super::backend::AnsiBackend;
use super::guard::{self, Guard};
use crate::i18n::Message;
use crate::settings::Settings;
use crate::storage::{save_setting, settings_path};
use crate::ui::{Effect, Input, RepeatGuard, Screen, Shell};

pub(super) enum Wake<E> {
    Input(Input),
    /// From another thread, for the screen.
    Event(E),
    Resized,
    TimeUp,
    #[cfg_attr(not(unix), allow(dead_code))]
    Continued,
    #[cfg_attr(not(unix), allow(dead_code))]
    Suspend,
    Terminated,
}

/// When Ctrl-C or a signal asked the program to end. It is set at once, ahead of any waiting input.
#[derive(Clone, Default)]
pub(super) struct Ending(Arc<OnceLock<Instant>>);

impl Ending {
    pub(super) fn begin(&self) {
        self.0.get_or_init(|| {
            #[cfg(unix)]
            super::signals::exit_once_output_is_stuck();
            Instant::now()
        });
    }

    pub(super) fn has_begun(&self) -> bool {
        self.0.get().is_some()
    }

    /// Keys that came before it still count, but a flood of them mustn't hold it up.
    fn is_overdue(&self) -> bool {
        self.0.get().is_some_and(|since| since.elapsed() > Duration::from_millis(500))
    }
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
    ending: Ending,
    repeat_guard: RepeatGuard,
    started: Instant,
    pub(crate) settings: Settings,
    has_256_colors: bool,
    /// Shown with the next screen's first frame.
    pub(crate) errors: Vec<Message>,
    has_failed_to_save: bool,
}

impl<E: Send + 'static> FullScreen<E> {
    /// Fails with `Interrupted` if the program is told to end while it waits in the background.
    pub(crate) fn open(
        settings: Settings,
        has_256_colors: bool,
        errors: Vec<Message>,
    ) -> io::Result<Self> {
        let ((sender, receiver), ending) = (mpsc::channel(), Ending::default());
        #[cfg(unix)]
        super::signals::watch(sender.clone(), ending.clone())?;
        wait_for_foreground(&ending)?;
        let (guard, mut terminal) = (Guard::new()?, Terminal::new(AnsiBackend::default())?);
        terminal.clear()?;
        super::reader::spawn(sender.clone(), ending.clone())?;
        let (started, repeat_guard) = (Instant::now(), RepeatGuard::default());
        Ok(Self {
            guard,
            terminal,
            sender,
            receiver,
            ending,
            repeat_guard,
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
        shell.guard = std::mem::take(&mut self.repeat_guard);
        // It fails only when the terminal is gone, or is no longer ours.
        let exit = self.drive(&mut shell).unwrap_or(Exit::Quit);
        (self.settings, self.repeat_guard) = (shell.settings, shell.guard);
        exit
    }

    fn drive(&mut self, shell: &mut Shell<impl Screen<Event = E>>) -> io::Result<Exit> {
        self.draw(shell)?;
        while !self.ending.is_overdue() {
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
                Wake::Suspend => self.suspend()?,
                Wake::Terminated => break,
            }
        }
        Ok(Exit::Quit)
    }

    /// The screens' clock leaves out the time that the process spends stopped.
    fn sleep(&mut self, wait: Option<Duration>) -> Wake<E> {
        let fell_asleep = Instant::now();
        let wake = match wait {
            Some(wait) => self.receiver.recv_timeout(wait).unwrap_or(Wake::TimeUp),
            None => self.receiver.recv().unwrap_or(Wake::Terminated),
        };
        let has_overslept =
            wait.is_some_and(|wait| fell_asleep.elapsed() > wait + Duration::from_secs(1));
        if has_overslept || matches!(wake, Wake::Continued) {
            self.started += fell_asleep.elapsed();
        }
        wake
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
            Effect::Suspend => self.suspend()?,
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

    fn suspend(&mut self) -> io::Result<()> {
        let stopped = Instant::now();
        guard::turn_off();
        #[cfg(unix)]
        super::signals::stop_process();
        self.resume()?;
        self.started += stopped.elapsed();
        Ok(())
    }

    fn resume(&mut self) -> io::Result<()> {
        wait_for_foreground(&self.ending)?;
        self.terminal.clear()?;
        self.guard.turn_on()
    }
}

fn wait_for_foreground(ending: &Ending) -> io::Result<()> {
    #[cfg(unix)]
    super::signals::wait_for_foreground(ending);
    if ending.has_begun() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
}
