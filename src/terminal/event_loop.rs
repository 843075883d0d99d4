//! The event loop: it sleeps until input, a signal, another thread or an animation wakes it.

use std::io::{self, BufWriter, Stdout};
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::display::{Display, window_size};
use super::guard::{self, Guard};
use super::{QuitRequest, Signal, job_control, reader};
use crate::i18n::Message;
use crate::settings::{Setting, Settings};
use crate::storage::{save_setting, settings_path};
use crate::ui::{ColorDepth, Effect, Input, Screens, Shell};

/// The size of the output buffer.
const FRAME_BYTES: usize = 1 << 16;
/// How long queued keys may delay a request to quit.
const LONGEST_QUIT_DELAY: Duration = Duration::from_millis(500);
/// Keys that were typed before a request to quit may still be on their way.
const KEY_IN_TRANSIT: Duration = Duration::from_millis(20);

/// Why the loop woke up.
pub(super) enum Wake<E> {
    Input {
        input: Input,
        /// Queued keys are handled all at once, so only this time shows whether one is held down.
        read_at: Instant,
    },
    Event(E),
    Signal(Signal),
    Resized,
    TimeUp,
    TerminalLost,
}

/// Keeps the terminal in full-screen mode until dropped.
pub(crate) struct FullScreen<E> {
    guard: Guard,
    display: Display<BufWriter<Stdout>>,
    sender: Sender<Wake<E>>,
    receiver: Receiver<Wake<E>>,
    quit: QuitRequest,
    /// Moves later by the length of each suspension, so that the clock skips it.
    started: Instant,
    pub(crate) settings: Settings,
    color_depth: ColorDepth,
    /// Errors from start-up, to show in the first frame.
    errors: Vec<Message>,
    has_failed_to_save_setting: bool,
}

impl<E: Send + 'static> FullScreen<E> {
    /// Switches the terminal to full-screen mode.
    pub(crate) fn open(
        settings: Settings,
        color_depth: ColorDepth,
        errors: Vec<Message>,
    ) -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let quit = QuitRequest::default();
        let signals = sender.clone();
        job_control::watch(quit.clone(), move |signal| drop(signals.send(Wake::Signal(signal))))?;
        wait_for_foreground(&quit)?;
        let guard = Guard::new()?;
        reader::spawn(sender.clone())?;
        // If the terminal is closed, crossterm's reader loops forever without an error. So watch
        // for the hang-up separately.
        let hangups = sender.clone();
        job_control::watch_for_hangup(move || drop(hangups.send(Wake::TerminalLost)))?;
        Ok(Self {
            guard,
            display: Display::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()))?,
            sender,
            receiver,
            quit,
            started: Instant::now(),
            settings,
            color_depth,
            errors,
            has_failed_to_save_setting: false,
        })
    }

    /// Lets another thread send events to the screen.
    pub(crate) fn event_sender(&self) -> impl Fn(E) + Send + Sync + 'static {
        let sender = self.sender.clone();
        move |event| drop(sender.send(Wake::Event(event)))
    }

    pub(crate) fn run(&mut self, screen: &mut impl Screens<Event = E>) {
        let mut shell = Shell::new(screen, self.settings, self.color_depth);
        shell.messages.append(&mut self.errors);
        // The loop fails only if the terminal is gone, and the game must still be saved.
        let _ = self.run_loop(&mut shell);
        // Tick once more, so that a puzzle's clock is up to date when the caller saves the game.
        shell.tick(self.now());
        self.settings = shell.settings;
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn run_loop(&mut self, shell: &mut Shell<impl Screens<Event = E>>) -> io::Result<()> {
        self.draw(shell)?;
        while !self.quit.is_older_than(LONGEST_QUIT_DELAY) {
            let next_tick = shell.tick(self.now());
            let queued = self.receiver.try_recv().ok();
            // A burst of input is drawn once, unless the next key might clear an error that nobody
            // has seen.
            let is_in_burst =
                matches!(queued, Some(Wake::Input { input: Input::Key(_), .. } | Wake::Event(_)));
            if shell.has_error() || !is_in_burst {
                self.draw(shell)?;
            }
            match queued.unwrap_or_else(|| self.sleep(next_tick)) {
                Wake::Input { input, read_at } => {
                    if self.handle(input, read_at, shell).is_break() {
                        break;
                    }
                }
                Wake::Event(event) => shell.receive(event, self.now()),
                Wake::Resized => {
                    self.display.invalidate();
                    self.draw(shell)?;
                }
                Wake::TimeUp => {
                    let effects = shell.release_held_key(self.now());
                    if self.carry_out(effects, shell).is_break() {
                        break;
                    }
                }
                Wake::Signal(Signal::Continued) => self.resume()?,
                Wake::Signal(Signal::Suspend) => self.suspend(shell)?,
                Wake::Signal(Signal::Quit(_)) => {
                    self.handle_remaining_input(shell);
                    shell.release_held_key(Duration::MAX);
                    break;
                }
                Wake::TerminalLost => break,
            }
        }
        Ok(())
    }

    fn sleep(&mut self, limit: Option<Duration>) -> Wake<E> {
        let fell_asleep = Instant::now();
        let wake = match limit {
            Some(limit) => self.receiver.recv_timeout(limit).unwrap_or(Wake::TimeUp),
            None => self.receiver.recv().unwrap_or(Wake::TerminalLost),
        };
        // SIGSTOP can't be caught, so its effects show that this wait was no playing time.
        let has_overslept =
            limit.is_some_and(|limit| fell_asleep.elapsed() > limit + Duration::from_secs(1));
        if has_overslept || matches!(wake, Wake::Signal(Signal::Continued)) {
            self.started += fell_asleep.elapsed();
        }
        wake
    }

    fn draw(&mut self, shell: &mut Shell<impl Screens>) -> io::Result<()> {
        self.guard.follow_mouse_setting(shell.settings)?;
        self.display.draw(window_size(), |frame| shell.draw(frame))
    }

    fn handle(
        &mut self,
        input: Input,
        read_at: Instant,
        shell: &mut Shell<impl Screens>,
    ) -> ControlFlow<()> {
        let effects = shell.handle(input, read_at.saturating_duration_since(self.started));
        self.carry_out(effects, shell)
    }

    fn carry_out(
        &mut self,
        effects: Vec<Effect>,
        shell: &mut Shell<impl Screens>,
    ) -> ControlFlow<()> {
        for effect in effects {
            match effect {
                Effect::Close | Effect::Quit => return ControlFlow::Break(()),
                Effect::Redraw => self.display.invalidate(),
                Effect::Suspend => job_control::ask_to_suspend(),
                Effect::Save(setting) => self.save_setting(setting, shell),
            }
        }
        ControlFlow::Continue(())
    }

    /// Ctrl-C is a signal, so it can overtake keys that were typed earlier.
    fn handle_remaining_input(&mut self, shell: &mut Shell<impl Screens>) {
        while !self.quit.is_older_than(LONGEST_QUIT_DELAY) {
            let was_all_read = !job_control::has_unread_input();
            let is_done = match self.receiver.recv_timeout(KEY_IN_TRANSIT) {
                Ok(Wake::Input { input, read_at }) => self.handle(input, read_at, shell).is_break(),
                Ok(_) => false,
                Err(_) => was_all_read,
            };
            if is_done {
                return;
            }
        }
    }

    fn save_setting(&mut self, setting: Setting, shell: &mut Shell<impl Screens>) {
        let saved = save_setting(settings_path().as_deref(), setting, shell.settings.get(setting));
        // Report only the first failure to save, since it would recur at every change of a setting.
        if let Err(problem) = saved
            && !self.has_failed_to_save_setting
        {
            self.has_failed_to_save_setting = true;
            shell.messages = vec![Message::error(problem)];
        }
    }

    fn suspend(&mut self, shell: &mut Shell<impl Screens>) -> io::Result<()> {
        shell.tick(self.now());
        let suspended_at = Instant::now();
        guard::turn_off();
        job_control::suspend(&self.quit);
        self.started += suspended_at.elapsed();
        self.resume()
    }

    fn resume(&mut self) -> io::Result<()> {
        let continued_at = Instant::now();
        let is_in_foreground = wait_for_foreground(&self.quit);
        self.started += continued_at.elapsed();
        is_in_foreground?;
        self.display.invalidate();
        self.guard.turn_on()
    }
}

fn wait_for_foreground(quit: &QuitRequest) -> io::Result<()> {
    job_control::wait_for_foreground(quit);
    if quit.is_made() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
}
