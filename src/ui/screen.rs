//! The interface that a game implements to run in the full-screen display.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::{Binding, Choice, Dialog, HitMap, Key, Look, Page};
use crate::i18n::{Message, Phrase, Say};
use crate::settings::Settings;

/// The context that a screen receives with each action. It holds the current time, and collects the
/// screen's messages and requests.
#[derive(Default)]
pub(crate) struct Context {
    /// The time since the program started.
    pub(crate) now: Duration,
    pub(super) animates: bool,
    /// New messages to show. They replace those in the message bar. If this is empty, the old ones
    /// stay.
    pub(crate) messages: Vec<Message>,
    pub(crate) clears_messages: bool,
    /// Set this to ignore an immediate repeat of the key or click that caused the action. An
    /// accidental double press then can't act on the next thing shown, such as a dialog.
    pub(crate) ignores_repeat: bool,
    pub(crate) request: Option<Request>,
}

/// What a screen needs to know about the rest of the interface. The `Shell`, which hosts the
/// screen, passes this to it before each tick of the clock.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Surroundings {
    /// The menu or the help is open over the screen.
    pub(crate) is_covered: bool,
    pub(crate) settings: Settings,
}

/// A request from a screen to the `Shell` that hosts it.
pub(crate) enum Request {
    OpenHelp,
    Close,
}

impl Context {
    pub(crate) fn info(&mut self, text: impl Say) {
        self.messages.push(Message::info(text));
    }

    /// Takes the result of a read from disk, which is a value and perhaps a problem. Shows the
    /// problem to the player as an error message, and returns the value.
    pub(crate) fn reporting<T>(&mut self, (value, problem): (T, Option<impl Say>)) -> T {
        self.messages.extend(problem.map(Message::error));
        value
    }

    pub(crate) fn error(&mut self, text: impl Say) {
        self.messages.push(Message::error(text));
    }
}

pub(crate) trait Screen {
    /// The commands that this screen's keys and clicks produce.
    type Action: Clone;
    /// The messages that a background thread can send to this screen.
    type Event;
    /// Identifies one of this screen's dialogs.
    type Dialog: Copy + PartialEq;

    /// Whether the menu should include the setting that picks the rules for new games.
    fn offers_rules_setting(&self) -> bool {
        false
    }

    /// Returns the header's two texts: the screen's name, and a description of the current game.
    fn title(&self) -> [Phrase; 2];

    /// Runs each time that the screen comes into view.
    fn enter(&mut self, _context: &mut Context) {}

    /// Returns all of this screen's key bindings, in the order in which the footer lists them.
    fn keymap(&self) -> Vec<Binding<Self::Action>>;

    /// Lets the screen handle `key` before the key bindings are checked, as a text field needs to.
    /// Returning `None` passes the key on to the bindings.
    fn capture(&self, _key: Key) -> Option<Self::Action> {
        None
    }

    /// Returns the action, if any, for a key that matches no key binding.
    fn unbound(&self, _key: Key) -> Option<Self::Action> {
        None
    }

    fn paste(&self, _text: &str) -> Option<Self::Action> {
        None
    }

    fn update(&mut self, action: Self::Action, context: &mut Context);

    fn receive(&mut self, _event: Self::Event, _context: &mut Context) {}

    /// Tells the screen the current settings, and whether the menu or the help covers it. Called
    /// before each [`Screen::tick`].
    fn notice(&mut self, _surroundings: Surroundings) {}

    /// Advances animations and clocks to `now`. Returns how long to wait before calling this again,
    /// or `None` if no timed update is needed.
    fn tick(&mut self, _now: Duration) -> Option<Duration> {
        None
    }

    /// Whether the screen is waiting for a background thread, such as the solver. While it is, the
    /// screen is redrawn regularly to animate a spinner.
    fn is_busy(&self) -> bool {
        false
    }

    /// Skips to the end of any running animation. Called at each key press. Returns `true` if
    /// skipping shows the player a result, such as a lost round, for the first time. The caller can
    /// then stop the same key press from also dismissing that result.
    fn finish_animation(&mut self) -> bool {
        false
    }

    /// Draws the screen in `area`. Returns the clickable regions with their actions.
    fn draw(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Self::Action>;

    /// Returns the message to show when the message bar would otherwise be empty.
    fn resting_message(&self) -> Option<Message> {
        None
    }

    /// Returns the error for a problem that is still going on, if any. For as long as this returns
    /// an error, the message bar shows it below the other messages.
    fn lasting_error(&self) -> Option<Message> {
        None
    }

    /// Returns the command that the player is typing, if any. It is shown instead of the message
    /// bar.
    fn command_line(&self) -> Option<&str> {
        None
    }

    fn open_dialog(&self) -> Option<Self::Dialog> {
        None
    }

    /// Builds the dialog identified by `_which`, a value that [`Screen::open_dialog`] returned.
    fn dialog(&self, _which: Self::Dialog, _look: Look) -> Option<Dialog<Self::Action>> {
        None
    }

    /// Writes the part of the help that follows the list of keys.
    fn help(&self, page: &mut Page);

    /// Returns the screen's own entries for the menu. Put the entry that leaves the screen last:
    /// the menu takes the last entry and lists it separately, after the settings.
    fn menu(&self) -> Vec<Choice<Self::Action>>;
}
