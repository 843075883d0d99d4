//! What a game must provide to run on the full screen.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::{Binding, Choice, Dialog, HitMap, Key, Look, Page};
use crate::i18n::{Message, Phrase, Say};
use crate::settings::Settings;

/// Passed to a screen with each action. It tells the time, and collects the screen's messages and requests.
#[derive(Default)]
pub(crate) struct Context {
    /// Since the program started.
    pub(crate) now: Duration,
    pub(super) animates: bool,
    /// These replace the message bar's messages, unless there are none.
    pub(crate) messages: Vec<Message>,
    pub(crate) clears_messages: bool,
    /// The action ended something, so a quick repeat of its key or click is taken for a slip.
    pub(crate) ignores_repeat: bool,
    pub(crate) request: Option<Request>,
}

/// What the shell knows and a screen doesn't.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Surroundings {
    /// The menu or the help is open over the screen.
    pub(crate) is_covered: bool,
    pub(crate) settings: Settings,
}

/// What a screen can ask of the shell.
pub(crate) enum Request {
    OpenHelp,
    Close,
}

impl Context {
    pub(crate) fn info(&mut self, text: impl Say) {
        self.messages.push(Message::info(text));
    }

    /// Returns a value that was read from disk, and shows any problem in reading it as an error.
    pub(crate) fn reporting<T>(&mut self, (value, problem): (T, Option<impl Say>)) -> T {
        self.messages.extend(problem.map(Message::error));
        value
    }

    pub(crate) fn error(&mut self, text: impl Say) {
        self.messages.push(Message::error(text));
    }
}

pub(crate) trait Screen {
    /// What its keys and clicks stand for.
    type Action: Clone;
    /// What another thread can send it.
    type Event;
    /// Names each of its dialogs.
    type Dialog: Copy + PartialEq;

    /// Whether the menu offers the default-rules setting.
    fn offers_rules_setting(&self) -> bool {
        false
    }

    /// Its name, and what is being played.
    fn title(&self) -> [Phrase; 2];

    /// Runs each time that the screen comes into view.
    fn enter(&mut self, _context: &mut Context) {}

    /// All its keys, in the footer's order.
    fn keymap(&self) -> Vec<Binding<Self::Action>>;

    /// Takes a key ahead of every keymap, as a text field does.
    fn capture(&self, _key: Key) -> Option<Self::Action> {
        None
    }

    /// Takes a key that no keymap has.
    fn unbound(&self, _key: Key) -> Option<Self::Action> {
        None
    }

    fn paste(&self, _text: &str) -> Option<Self::Action> {
        None
    }

    fn update(&mut self, action: Self::Action, context: &mut Context);

    fn receive(&mut self, _event: Self::Event, _context: &mut Context) {}

    /// Runs before each [`Screen::tick`].
    fn notice(&mut self, _surroundings: Surroundings) {}

    /// Lets time pass, and returns how soon it should run again unless something happens first.
    fn tick(&mut self, _now: Duration) -> Option<Duration> {
        None
    }

    /// Whether it is waiting for another thread, such as the solver's. The shell then animates a spinner.
    fn is_busy(&self) -> bool {
        false
    }

    /// Jumps to the end of any animation. Returns whether the animation was leading up to a result
    /// that the player has yet to see.
    fn finish_animation(&mut self) -> bool {
        false
    }

    /// Draws itself in `area`, and returns what can be clicked.
    fn draw(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Self::Action>;

    /// What the message bar shows whenever it has nothing else to say.
    fn resting_message(&self) -> Option<Message> {
        None
    }

    /// An error that stays on the message bar, below any other message, for as long as it is true.
    fn lasting_error(&self) -> Option<Message> {
        None
    }

    /// A line being typed, which takes the message bar's place.
    fn command_line(&self) -> Option<&str> {
        None
    }

    fn open_dialog(&self) -> Option<Self::Dialog> {
        None
    }

    /// The content of a dialog that [`Screen::open_dialog`] named.
    fn dialog(&self, _which: Self::Dialog, _look: Look) -> Option<Dialog<Self::Action>> {
        None
    }

    /// Writes the part of the help that follows the list of keys.
    fn help(&self, page: &mut Page);

    /// The screen's own entries in the menu. The last must be the one that leaves, since it is set apart.
    fn menu(&self) -> Vec<Choice<Self::Action>>;
}
