//! What a game must provide to run on the full screen.

use std::time::Duration;

use ratatui::layout::Rect;

use super::{Binding, Canvas, Choice, Dialog, Document, Key, Look};
use crate::language::{Phrase, Say};
use crate::message::Message;
use crate::storage::Settings;

/// The time and the settings going in to a screen, and its effects coming out.
pub(crate) struct Context {
    /// Since the program started.
    pub(crate) now: Duration,
    pub(crate) settings: Settings,
    /// These replace the message bar's messages, unless there are none.
    pub(crate) messages: Vec<Message>,
    pub(crate) clears_messages: bool,
    pub(crate) opens_help: bool,
    pub(crate) closes: bool,
}

impl Context {
    pub(super) fn new(now: Duration, settings: Settings) -> Self {
        Self {
            now,
            settings,
            messages: Vec::new(),
            clears_messages: false,
            opens_help: false,
            closes: false,
        }
    }

    pub(crate) fn info(&mut self, text: impl Say) {
        self.messages.push(Message::info(text));
    }

    /// Takes what was read, and tells of any problem in reading it.
    pub(crate) fn reporting<T>(&mut self, (value, problem): (T, Option<impl Say>)) -> T {
        self.messages.extend(problem.map(Message::error));
        value
    }

    pub(crate) fn error(&mut self, text: impl Say) {
        self.messages.push(Message::error(text));
    }
}

pub(crate) trait Screen {
    type Action: Clone;

    /// Whether the menu offers the default-rules setting.
    const HAS_RULES: bool = false;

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

    /// Lets time pass, and returns how soon it should run again unless something happens first.
    fn tick(&mut self, context: &mut Context) -> Option<Duration>;

    /// Jumps to the end of any animation, and says whether that uses up the key that caused it.
    fn finish_animation(&mut self) -> bool {
        false
    }

    fn draw(&self, canvas: &mut Canvas<Self::Action>, area: Rect);

    /// A line being typed, which takes the message bar's place.
    fn command_line(&self) -> Option<&str> {
        None
    }

    /// The dialog that is open, on a screen this wide.
    fn dialog(&self, _look: Look, _width: u16) -> Option<Dialog<Self::Action>> {
        None
    }

    /// Writes the help above the list of keys.
    fn help(&self, page: &mut Document);

    /// Its own entries in the menu, and last the one that leaves.
    fn menu(&self) -> Vec<Choice<Self::Action>>;
}
