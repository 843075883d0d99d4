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

/// The size of the output buffer. It holds a whole frame, so that the terminal gets the frame in
/// one write and never shows half of it.
const FRAME_BYTES: usize = 1 << 16;
/// The longest time to keep handling queued keys after a request to quit.
const LONGEST_QUIT_DELAY: Duration = Duration::from_millis(500);
/// How long to wait for one more key from the input thread before quitting. Keys that were typed
/// before the request to quit may still be on their way, and must be handled first.
const KEY_IN_TRANSIT: Duration = Duration::from_millis(20);

/// Why the loop woke up.
pub(super) enum Wake<E> {
    Input {
        input: Input,
        /// When the input was read from the terminal. The gaps between key presses show whether a
        /// key is being held down. The time of handling wouldn't show that, because presses that
        /// have queued up are all handled at nearly the same moment.
        read_at: Instant,
    },
    /// An event that another thread has sent to the screen, such as an answer from the solver.
    Event(E),
    Signal(Signal),
    Resized,
    TimeUp,
    TerminalLost,
}

/// Keeps the terminal in full-screen mode until dropped. `E` is the type of event that other
/// threads send to the screen.
pub(crate) struct FullScreen<E> {
    guard: Guard,
    display: Display<BufWriter<Stdout>>,
    sender: Sender<Wake<E>>,
    receiver: Receiver<Wake<E>>,
    quit: QuitRequest,
    /// The starting point of the clock that drives animations and timers. After the process has
    /// been suspended, this is moved later by the length of the pause, so that the pause isn't
    /// counted.
    started: Instant,
    pub(crate) settings: Settings,
    color_depth: ColorDepth,
    /// Errors from start-up, to show in the first frame.
    errors: Vec<Message>,
    has_failed_to_save_setting: bool,
}

impl<E: Send + 'static> FullScreen<E> {
    /// Switches the terminal to full-screen mode. If the program is running as a background job,
    /// first waits until it is in the foreground. Fails with `Interrupted` if a quit signal arrives
    /// during that wait.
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

    /// Shows `screen` until it closes or the program is told to quit.
    pub(crate) fn run(&mut self, screen: &mut impl Screens<Event = E>) {
        let mut shell = Shell::new(screen, self.settings, self.color_depth);
        shell.messages.append(&mut self.errors);
        // Ignore the error, so that the caller still saves the game. The loop fails only if the
        // terminal is gone or the job was killed in the background, and then no message could be
        // shown.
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
            // Skip drawing if a key or an event is already queued, so that a burst of input is
            // handled quickly. Do draw if there is an error message, since the next key may clear
            // the message before the player has seen it.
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

    /// Waits for something to happen, for at most `limit` if there is one.
    fn sleep(&mut self, limit: Option<Duration>) -> Wake<E> {
        let fell_asleep = Instant::now();
        let wake = match limit {
            Some(limit) => self.receiver.recv_timeout(limit).unwrap_or(Wake::TimeUp),
            None => self.receiver.recv().unwrap_or(Wake::TerminalLost),
        };
        // If SIGSTOP froze the process during this wait, the wait mustn't count as playing time.
        // SIGSTOP can't be caught, so look for its effects: SIGCONT has arrived, or the wait lasted
        // far longer than `limit`. Playing time is measured from `started`, so moving `started`
        // later leaves the wait out.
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

    /// Passes `input` to `shell`, which manages the current screen. Then carries out the effects
    /// that `shell` returns, such as saving a setting or quitting.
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

    /// Handles the keys that were typed before a quit signal. Ctrl-C arrives as a signal, so it can
    /// overtake keys that were typed earlier.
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

/// Blocks until the process is in the terminal's foreground. Fails with `Interrupted` if the
/// program is told to quit first.
fn wait_for_foreground(quit: &QuitRequest) -> io::Result<()> {
    job_control::wait_for_foreground(quit);
    if quit.is_made() { Err(io::ErrorKind::Interrupted.into()) } else { Ok(()) }
}
