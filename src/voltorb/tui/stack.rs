//! The open screens, as one stack. Only the top one is shown and takes input.

use super::screens::Action;
use super::screens::Detour;
use super::screens::assistant::Assistant;
use super::screens::game::GameAction;
use super::screens::game::GameScreen;
use super::screens::lesson::LessonScreen;
use super::screens::review::ReviewScreen;
use super::{Event, Post};
use crate::seed::Seed;
use crate::storage::{Session, Store};
use crate::ui::Screens;
use crate::ui::{Context, Request, Screen};
use crate::voltorb::analysis::{Analyst, GoalKind};
use crate::voltorb::control::NewGame;
use crate::voltorb::control::{GameController, LessonController};
use crate::voltorb::domain::Rules;
use crate::voltorb::session::Stats;
use crate::voltorb::session::{Play, PlayKind, Visit};

pub(crate) enum Layer {
    Game(Box<GameScreen>),
    Review(Box<ReviewScreen>),
    Lesson(Box<LessonScreen>),
    Assistant(Box<Assistant>),
}

pub(crate) struct Stack {
    /// The screen that the program opened on. Closing it ends the program.
    bottom: Layer,
    above: Vec<Layer>,
    store: Store,
    /// What hints try to maximise, such as coins or the chance of winning.
    goal: GoalKind,
    analyst: Analyst,
    /// Kept while its screen is closed, for when nothing is saved.
    visit: Option<Session<Visit>>,
    /// The function that a background thread calls to send screenshots of the real game to the
    /// assistant screen.
    post: Option<Post>,
}

impl Stack {
    pub(crate) fn new(bottom: Layer, store: Store, goal: GoalKind, analyst: Analyst) -> Self {
        Self { bottom, above: Vec::new(), store, goal, analyst, visit: None, post: None }
    }

    pub(super) fn with_pictures(self, post: Post) -> Self {
        Self { post: Some(post), ..self }
    }

    pub(crate) fn into_bottom(mut self) -> Layer {
        while self.pop(&mut Context::default()) {}
        self.bottom
    }

    #[cfg(test)]
    pub(crate) fn depth(&self) -> usize {
        1 + self.above.len()
    }

    pub(crate) fn top_layer(&self) -> &Layer {
        self.above.last().unwrap_or(&self.bottom)
    }

    fn top_layer_mut(&mut self) -> &mut Layer {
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
                .map(|it| Layer::Lesson(LessonScreen::new(it, analyst).opening_on_list().into())),
            Detour::RungLessons(first) => LessonController::before_rung(self.store.clone(), first)
                .map(|it| Layer::Lesson(LessonScreen::new(it, analyst).into())),
            Detour::Ladder => return self.open_ladder(context),
        };
        self.above.extend(layer);
    }

    /// Closes the lessons, and goes to the ladder.
    fn open_ladder(&mut self, context: &mut Context) {
        self.pop(context);
        if let Layer::Game(game) = &mut self.bottom {
            game.enter(context);
            game.update(Action::Game(GameAction::Start(NewGame::Ladder)), context);
        } else if let Some(puzzle) =
            Play::on_ladder(Seed::random(), Stats::read(&self.store).0.ladder.rung)
        {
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

impl Screens for Stack {
    type Action = Action;
    type Event = Event;

    fn top(&self) -> &dyn Screen<Action = Action, Event = Event> {
        match self.top_layer() {
            Layer::Game(screen) => &**screen,
            Layer::Review(screen) => &**screen,
            Layer::Lesson(screen) => &**screen,
            Layer::Assistant(screen) => &**screen,
        }
    }

    fn top_mut(&mut self) -> &mut dyn Screen<Action = Action, Event = Event> {
        match self.top_layer_mut() {
            Layer::Game(screen) => &mut **screen,
            Layer::Review(screen) => &mut **screen,
            Layer::Lesson(screen) => &mut **screen,
            Layer::Assistant(screen) => &mut **screen,
        }
    }

    fn navigate(&mut self, context: &mut Context) {
        let detour = match self.top_layer_mut() {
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
        self.top_mut().enter(context);
    }
}
