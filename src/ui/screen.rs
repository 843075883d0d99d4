//! The interface that a game implements to run in the full-screen display.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::{Binding, Choice, Dialog, HitMap, Key, Look, Page};
use crate::i18n::{Message, Phrase, Say};
use crate::settings::Settings;

/// The context that a screen receives with each action.
#[derive(Default)]
pub(crate) struct Context {
    /// The time since the program started.
    pub(crate) now: Duration,
    pub(super) animates: bool,
    /// New messages to show. They replace those in the message bar. If this is empty, the old ones
    /// stay.
    pub(crate) messages: Vec<Message>,
    pub(crate) clears_messages: bool,
    /// Guards against a double press: see [`RepeatGuard`](super::repeat_guard::RepeatGuard).
    pub(crate) ignores_repeat: bool,
    pub(crate) request: Option<Request>,
}

/// What a screen needs to know about the rest of the interface.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Surroundings {
    /// The menu or the help is open over the screen.
    pub(crate) is_covered: bool,
    pub(crate) settings: Settings,
}

pub(crate) enum Request {
    OpenHelp,
    /// Opens the `:` prompt with this text in it.
    TypeCommand(&'static str),
    Close,
}

impl Context {
    pub(crate) fn info(&mut self, text: impl Say) {
        self.messages.push(Message::info(text));
    }

    pub(crate) fn reporting<T>(&mut self, (value, problem): (T, Option<impl Say>)) -> T {
        self.messages.extend(problem.map(Message::error));
        value
    }

    pub(crate) fn error(&mut self, text: impl Say) {
        self.messages.push(Message::error(text));
    }
}

/// What the shell shows around a screen.
pub(crate) struct Outline<A> {
    pub(crate) name: Phrase,
    /// What is being played, for the right of the header.
    pub(crate) subject: Phrase,
    /// The screen's own entries. The last one leaves it, and is listed after the settings.
    pub(crate) menu: Vec<Choice<A>>,
    /// Shown when the message bar would be empty.
    pub(crate) resting_message: Option<Message>,
    /// The same, but only in a window too small for a side panel.
    pub(crate) compact_message: Option<Message>,
    /// Shown under the other messages for as long as it lasts.
    pub(crate) lasting_error: Option<Message>,
    /// Keeps the spinner turning.
    pub(crate) is_busy: bool,
    pub(crate) offers_rules_setting: bool,
}

impl<A> Outline<A> {
    pub(crate) fn new(name: Phrase, subject: Phrase, menu: Vec<Choice<A>>) -> Self {
        Self {
            name,
            subject,
            menu,
            resting_message: None,
            compact_message: None,
            lasting_error: None,
            is_busy: false,
            offers_rules_setting: false,
        }
    }
}

/// Input that no key binding covers.
#[derive(Clone, Copy)]
pub(crate) enum Unbound<'a> {
    Key(Key),
    Paste(&'a str),
    /// A line from the `:` prompt.
    Command(&'a str),
}

pub(crate) trait Screen {
    /// What keys and clicks ask for.
    type Action: Clone;
    /// What background threads send.
    type Event;

    fn outline(&self) -> Outline<Self::Action>;

    /// In the order in which the footer lists them.
    fn keymap(&self) -> Vec<Binding<Self::Action>>;

    fn interpret(&self, _input: Unbound) -> Option<Self::Action> {
        None
    }

    fn draw(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Self::Action>;

    /// The open dialog. Its selection lasts for as long as its title stays the same.
    fn dialog(&self, _look: Look) -> Option<Dialog<Self::Action>> {
        None
    }

    /// Writes how to play, which comes before the list of keys.
    fn help(&self, page: &mut Page);

    /// Writes what comes after that list.
    fn more_help(&self, _page: &mut Page) {}

    /// Runs each time that the screen comes into view.
    fn enter(&mut self, context: &mut Context);

    fn update(&mut self, action: Self::Action, context: &mut Context);

    fn receive(&mut self, _event: Self::Event, _context: &mut Context) {}

    /// Advances animations and clocks, and returns how soon they need it again.
    fn tick(&mut self, _now: Duration, _surroundings: Surroundings) -> Option<Duration> {
        None
    }

    /// Skips the running animation, as every key does. Returns `true` if that brings a result
    /// into view, which the same key then mustn't dismiss.
    fn finish_animation(&mut self) -> bool {
        false
    }
}

/// One screen, or several of which the top one shows.
pub(crate) trait Screens {
    type Action: Clone;
    type Event;

    fn top(&self) -> &dyn Screen<Action = Self::Action, Event = Self::Event>;

    fn top_mut(&mut self) -> &mut dyn Screen<Action = Self::Action, Event = Self::Event>;

    /// Opens or closes a screen, if the last action asked for that.
    fn navigate(&mut self, _context: &mut Context) {}
}

impl<S: Screen> Screens for S {
    type Action = S::Action;
    type Event = S::Event;

    fn top(&self) -> &dyn Screen<Action = S::Action, Event = S::Event> {
        self
    }

    fn top_mut(&mut self) -> &mut dyn Screen<Action = S::Action, Event = S::Event> {
        self
    }
}
