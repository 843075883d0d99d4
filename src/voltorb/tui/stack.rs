//! The open screens, as one stack. Only the top one is shown and takes input.
//!
//! The stack is itself a [`Screen`], so one event loop runs the whole program.

use std::convert::Infallible;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::screens::Detour;
use super::screens::assistant::{self, Assistant};
use super::screens::game::{self, GameScreen};
use super::screens::lesson::{self, LessonScreen};
use super::screens::review::{self, ReviewScreen};
use super::{Event, Post};
use crate::i18n::{Message, Phrase};
use crate::seed::Seed;
use crate::storage::{Session, Store};
use crate::ui::{
    Binding, Choice, Context, Dialog, HitMap, Key, Look, Page, Request, Screen, Surroundings,
};
use crate::voltorb::analysis::{Analyst, Difficulty, GoalKind};
use crate::voltorb::control::{GameController, LessonController};
use crate::voltorb::domain::Rules;
use crate::voltorb::session::{Play, PlayKind, Visit};

pub(crate) enum Layer {
    Game(Box<GameScreen>),
    Review(Box<ReviewScreen>),
    Lesson(Box<LessonScreen>),
    Assistant(Box<Assistant>),
}

/// Evaluates `$body` with `$screen` bound to the layer's screen, whichever kind that is.
macro_rules! with_screen {
    ($layer:expr, $screen:ident => $body:expr) => {
        match $layer {
            Layer::Game($screen) => $body,
            Layer::Review($screen) => $body,
            Layer::Lesson($screen) => $body,
            Layer::Assistant($screen) => $body,
        }
    };
}

/// Declares an enum in which each variant wraps one type, and implements `From` to convert each of
/// those types into the enum.
macro_rules! one_of {
    ($(#[$attribute:meta])* $name:ident { $($variant:ident($inner:ty),)+ }) => {
        $(#[$attribute])*
        pub(crate) enum $name { $($variant($inner),)+ }
        $(impl From<$inner> for $name {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        })+
    };
}

one_of! {
    #[derive(Clone)]
    Action {
        Game(game::Action),
        Review(review::Action),
        Lesson(lesson::Action),
        Assistant(assistant::Action),
    }
}

one_of! {
    #[derive(Clone, Copy, PartialEq)]
    Modal {
        Game(game::Modal),
        Review(Infallible),
        Lesson(lesson::Modal),
        Assistant(assistant::Modal),
    }
}

pub(crate) struct Stack {
    /// The screen that the program opened on. Closing it ends the program.
    bottom: Layer,
    above: Vec<Layer>,
    store: Store,
    /// What hints try to maximise, such as coins or the chance of winning. Each game that this
    /// stack opens is given this goal.
    goal: GoalKind,
    analyst: Analyst,
    /// The assistant's state, kept here while the assistant's screen is closed. It lets the player
    /// reopen that screen where they left off, even when saving to disk is turned off.
    visit: Option<Session<Visit>>,
    /// The function that a background thread calls to send screenshots of the real game to the
    /// assistant screen. If `None`, that screen doesn't offer to read screenshots.
    post: Option<Post>,
}

impl Stack {
    pub(crate) fn new(bottom: Layer, store: Store, goal: GoalKind, analyst: Analyst) -> Self {
        Self { bottom, above: Vec::new(), store, goal, analyst, visit: None, post: None }
    }

    pub(super) fn with_pictures(self, post: Post) -> Self {
        Self { post: Some(post), ..self }
    }

    /// Closes every screen above the bottom one, and returns the bottom one.
    pub(crate) fn into_bottom(mut self) -> Layer {
        while self.pop(&mut Context::default()) {}
        self.bottom
    }

    #[cfg(test)]
    pub(crate) fn depth(&self) -> usize {
        1 + self.above.len()
    }

    pub(crate) fn top(&self) -> &Layer {
        self.above.last().unwrap_or(&self.bottom)
    }

    fn top_mut(&mut self) -> &mut Layer {
        self.above.last_mut().unwrap_or(&mut self.bottom)
    }

    /// Closes the top screen, unless it is the bottom one. Returns whether it did.
    fn pop(&mut self, context: &mut Context) -> bool {
        match self.above.pop() {
            Some(Layer::Review(review)) => review.record(&self.store, context),
            Some(Layer::Assistant(assistant)) => self.visit = Some(assistant.into_session()),
            Some(Layer::Game(_) | Layer::Lesson(_)) => {}
            None => return false,
        }
        true
    }

    /// Closes the top screen or opens a new one, if the top screen has requested it.
    fn navigate(&mut self, context: &mut Context) {
        let detour = match self.top_mut() {
            Layer::Game(game) => game.take_detour(),
            Layer::Review(review) => review.take_detour(),
            Layer::Lesson(lesson) => lesson.take_detour(),
            Layer::Assistant(_) => None,
        };
        let closes = matches!(context.request, Some(Request::Close)) && !self.above.is_empty();
        if detour.is_none() && !closes {
            return;
        }
        // Clear the messages of the screen that is being left.
        context.messages.clear();
        context.clears_messages = true;
        context.ignores_repeat = true;
        context.request = None;
        match detour {
            Some(detour) => self.open(detour, context),
            None => _ = self.pop(context),
        }
        self.enter(context);
    }

    fn open(&mut self, detour: Detour, context: &mut Context) {
        let analyst = self.analyst.clone();
        let layer = match detour {
            Detour::Review(round) => Some(Layer::Review(ReviewScreen::new(*round, analyst).into())),
            Detour::Retry(play) => {
                // Close any earlier replay of a round first, so that repeated replays don't grow
                // the stack.
                while self.above.iter().any(is_retry) {
                    self.pop(context);
                }
                Some(self.game_layer(Session::open(Store::Off, *play)))
            }
            Detour::Assistant => {
                let fresh = || Visit::new(Rules::Original, GoalKind::Coins);
                let saved = || Session::open_latest_of_setup(self.store.clone(), fresh());
                let mut assistant =
                    Assistant::new(self.visit.take().unwrap_or_else(saved), analyst);
                if let Some(post) = self.post.clone() {
                    assistant = assistant.with_pictures(post);
                }
                Some(Layer::Assistant(assistant.into()))
            }
            Detour::Lessons => LessonController::new(self.store.clone(), None)
                .map(|controller| Layer::Lesson(LessonScreen::new(controller, analyst).into())),
            Detour::EasyPuzzle => return self.open_easy_puzzle(context),
        };
        self.above.extend(layer);
    }

    /// Closes the lessons and starts an easy puzzle. Reuses the game screen if the lessons were
    /// opened from one.
    fn open_easy_puzzle(&mut self, context: &mut Context) {
        self.pop(context);
        if let Layer::Game(game) = &mut self.bottom {
            game.enter(context);
            game.update(game::Action::StartPuzzle(Difficulty::Easy), context);
        } else if let Some(puzzle) = Play::puzzle(Seed::random(), Difficulty::Easy) {
            self.bottom = self.game_layer(Session::open(self.store.clone(), puzzle));
        }
    }

    fn game_layer(&self, session: Session<Play>) -> Layer {
        let controller = GameController::new(session, self.goal);
        Layer::Game(GameScreen::new(controller, self.analyst.clone()).into())
    }
}

fn is_retry(layer: &Layer) -> bool {
    matches!(layer, Layer::Game(game) if game.controller().play().kind == PlayKind::Retry)
}

impl Screen for Stack {
    type Action = Action;
    type Event = Event;
    type Dialog = Modal;

    fn offers_rules_setting(&self) -> bool {
        with_screen!(self.top(), screen => screen.offers_rules_setting())
    }

    fn title(&self) -> [Phrase; 2] {
        with_screen!(self.top(), screen => screen.title())
    }

    fn enter(&mut self, context: &mut Context) {
        with_screen!(self.top_mut(), screen => screen.enter(context));
    }

    fn keymap(&self) -> Vec<Binding<Action>> {
        with_screen!(self.top(), screen => screen.keymap().into_iter().map(Binding::widen).collect())
    }

    fn capture(&self, key: Key) -> Option<Action> {
        with_screen!(self.top(), screen => screen.capture(key).map(Action::from))
    }

    fn unbound(&self, key: Key) -> Option<Action> {
        with_screen!(self.top(), screen => screen.unbound(key).map(Action::from))
    }

    fn paste(&self, text: &str) -> Option<Action> {
        with_screen!(self.top(), screen => screen.paste(text).map(Action::from))
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        match (self.top_mut(), action) {
            (Layer::Game(screen), Action::Game(action)) => screen.update(action, context),
            (Layer::Review(screen), Action::Review(action)) => screen.update(action, context),
            (Layer::Lesson(screen), Action::Lesson(action)) => screen.update(action, context),
            (Layer::Assistant(screen), Action::Assistant(action)) => screen.update(action, context),
            // If the action was meant for a different screen, ignore it. This happens when the
            // player clicks before a newly opened screen has been drawn.
            _ => {}
        }
        self.navigate(context);
    }

    fn receive(&mut self, event: Event, context: &mut Context) {
        match (self.top_mut(), event) {
            (Layer::Assistant(screen), event) => screen.receive(event, context),
            (Layer::Game(screen), Event::Answer(reply)) => screen.receive(*reply, context),
            (Layer::Review(screen), Event::Answer(reply)) => screen.receive(*reply, context),
            (Layer::Lesson(screen), Event::Answer(reply)) => screen.receive(*reply, context),
            // Ignore a screenshot that arrives after the assistant screen has closed.
            (_, Event::Picture(_)) => {}
        }
    }

    fn notice(&mut self, surroundings: Surroundings) {
        with_screen!(self.top_mut(), screen => screen.notice(surroundings));
    }

    fn tick(&mut self, now: Duration) -> Option<Duration> {
        with_screen!(self.top_mut(), screen => screen.tick(now))
    }

    fn is_busy(&self) -> bool {
        with_screen!(self.top(), screen => screen.is_busy())
    }

    fn finish_animation(&mut self) -> bool {
        with_screen!(self.top_mut(), screen => screen.finish_animation())
    }

    fn draw(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        with_screen!(self.top(), screen => screen.draw(frame, area, look).widen())
    }

    fn resting_message(&self) -> Option<Message> {
        with_screen!(self.top(), screen => screen.resting_message())
    }

    fn lasting_error(&self) -> Option<Message> {
        with_screen!(self.top(), screen => screen.lasting_error())
    }

    fn command_line(&self) -> Option<&str> {
        with_screen!(self.top(), screen => screen.command_line())
    }

    fn open_dialog(&self) -> Option<Modal> {
        with_screen!(self.top(), screen => screen.open_dialog().map(Modal::from))
    }

    fn dialog(&self, which: Modal, look: Look) -> Option<Dialog<Action>> {
        match (self.top(), which) {
            (Layer::Game(screen), Modal::Game(which)) => {
                screen.dialog(which, look).map(Dialog::widen)
            }
            (Layer::Lesson(screen), Modal::Lesson(which)) => {
                screen.dialog(which, look).map(Dialog::widen)
            }
            (Layer::Assistant(screen), Modal::Assistant(which)) => {
                screen.dialog(which, look).map(Dialog::widen)
            }
            _ => None,
        }
    }

    fn help(&self, page: &mut Page) {
        with_screen!(self.top(), screen => screen.help(page));
    }

    fn menu(&self) -> Vec<Choice<Action>> {
        with_screen!(self.top(), screen => screen.menu().into_iter().map(Choice::widen).collect())
    }
}
