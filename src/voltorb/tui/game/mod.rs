//! The game's screen.

mod dialogs;
mod help;
mod keymap;
mod update;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use super::panel::{SPINNER_STEP, spinner};
use super::review::Reviewed;
use crate::language::Phrase;
use crate::storage::Session;
use crate::terminal::{
    Binding, Canvas, Choice, Common, Context, Dialog, Document, Key, Look, Screen, Timeline,
};
use crate::voltorb::advice::Analysis;
use crate::voltorb::advisor::Advisor;
use crate::voltorb::domain::{Card, Command, Game, Position, Rules};
use crate::voltorb::play::Play;
use crate::voltorb::stats::Stats;
use crate::voltorb::text::{Advice, Text};

#[derive(Debug, Clone)]
pub(super) enum Action {
    GoTo(Position),
    Do(Command),
    ToggleMark(Position, Card),
    /// Chooses what a click does: a mark, or with `None` a flip.
    Pen(Option<Card>),
    MarkSpent,
    GoOn,
    AskCashOut,
    ToggleOdds,
    Hint,
    Review,
    Assistant,
    Records,
    /// Sets the command line, or with `None` closes it.
    Edit(Option<String>),
    RunCommand,
    ChooseGame,
    Start(Rules, bool),
    Daily,
    PlayAgain,
    /// Whether a new game may end the current one.
    Replace(bool),
    AskLeave,
    Leave,
    CloseDialog,
}

/// Another screen that this one closes for, and comes back from.
pub(super) enum Detour {
    Review(Reviewed),
    Assistant,
}

enum Modal {
    Leave,
    CashOut,
    /// With the default rules.
    ChooseGame(Rules),
    Records(Stats),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Motion {
    Flip(Position),
    /// The last flip, an explosion if it was a Voltorb, the reveal and the coins.
    Ending,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    Playing,
    /// The whole board is shown.
    RoundOver,
    Result,
}

pub(super) struct GameScreen<'a> {
    session: &'a mut Session<Play>,
    /// What to print on the normal screen for the last game that ended.
    pub(super) last_result: Option<Phrase>,
    pub(super) detour: Option<Detour>,
    cursor: Position,
    pen: Option<Card>,
    command: Option<String>,
    modal: Option<Modal>,
    timeline: Timeline<Motion>,
    has_seen_last_board: bool,
    has_greeted: bool,
    last_round: Option<Reviewed>,
    advice: AdviceState,
}

struct AdviceState {
    advisor: Advisor,
    shows_odds: bool,
    awaits_hint: bool,
    /// Always of the current puzzle.
    analysis: Option<Analysis>,
    spinner: char,
}

impl<'a> GameScreen<'a> {
    pub(super) fn new(session: &'a mut Session<Play>, advisor: Advisor) -> Self {
        Self {
            last_round: Reviewed::of(session.game()),
            session,
            last_result: None,
            detour: None,
            cursor: Position::default(),
            pen: None,
            command: None,
            modal: None,
            timeline: Timeline::default(),
            has_seen_last_board: false,
            has_greeted: false,
            advice: AdviceState {
                advisor,
                shows_odds: false,
                awaits_hint: false,
                analysis: None,
                spinner: ' ',
            },
        }
    }

    pub(super) fn game(&self) -> &Game {
        &self.session.game().game
    }

    fn stage(&self) -> Stage {
        let game = self.game();
        match game.round().outcome() {
            _ if game.was_exited() || (game.is_over() && self.has_seen_last_board) => Stage::Result,
            Some(_) => Stage::RoundOver,
            None => Stage::Playing,
        }
    }

    /// Keeps the solver on the current puzzle, and says whether it is still at work.
    fn consult(&mut self, context: &mut Context) -> bool {
        let is_wanted =
            self.stage() == Stage::Playing && (self.advice.shows_odds || self.advice.awaits_hint);
        let query = is_wanted.then(|| self.session.game().query());
        if is_wanted && !self.session.game().assisted {
            self.session.change(|play| play.assisted = true);
            context.messages.extend(self.session.take_notices());
        }
        let rules = self.game().rules();
        let advice = &mut self.advice;
        advice.advisor.ask(query.into_iter().collect());
        advice.analysis = query.and_then(|query| advice.advisor.answer(&query)?.ok());
        advice.spinner = spinner(context.now);
        if let Some(analysis) = advice.analysis.as_ref().filter(|_| advice.awaits_hint) {
            match analysis.hint(rules) {
                Some(hint) => {
                    self.cursor = hint.position();
                    context.info(analysis.explain(hint));
                    advice.awaits_hint = false;
                }
                None if analysis.is_final => advice.awaits_hint = false,
                None => context.info(Advice::Thinking),
            }
        }
        is_wanted && advice.analysis.as_ref().is_none_or(|analysis| !analysis.is_final)
    }
}

impl Screen for GameScreen<'_> {
    type Action = Action;

    const HAS_RULES: bool = true;

    fn title(&self) -> [Phrase; 2] {
        let play = self.session.game();
        [
            Phrase::of(Text::Name),
            if play.assisted { play.label().then(" · ", Text::Assisted) } else { play.label() },
        ]
    }

    fn enter(&mut self, context: &mut Context) {
        if !std::mem::replace(&mut self.has_greeted, true) {
            self.greet(context);
        }
        context.messages.extend(self.session.take_notices());
    }

    fn keymap(&self) -> Vec<Binding<Action>> {
        keymap::bindings(self)
    }

    fn capture(&self, key: Key) -> Option<Action> {
        keymap::edit_command(self.command.as_ref()?, key)
    }

    fn paste(&self, text: &str) -> Option<Action> {
        Some(keymap::add_to_command(
            self.command.as_ref()?,
            text.trim().lines().next().unwrap_or_default(),
        ))
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        // A hint that came late would move the cursor under the player's hands.
        if std::mem::take(&mut self.advice.awaits_hint) {
            context.clears_messages = true;
        }
        self.act(action, context);
        context.messages.extend(self.session.take_notices());
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        let is_busy = self.consult(context);
        self.timeline.advance(context.now).or(is_busy.then_some(SPINNER_STEP))
    }

    fn finish_animation(&mut self) -> bool {
        self.timeline.finish() == Some(Motion::Ending)
    }

    fn draw(&self, canvas: &mut Canvas<Action>, area: Rect) {
        view::draw(self, canvas, area);
    }

    fn command_line(&self) -> Option<&str> {
        self.command.as_deref()
    }

    fn dialog(&self, look: Look, width: u16) -> Option<Dialog<Action>> {
        dialogs::current(self, look, width)
    }

    fn help(&self, page: &mut Document) {
        help::write(page, self.game().rules());
    }

    fn menu(&self) -> Vec<Choice<Action>> {
        let records =
            self.session.has_records().then(|| Choice::new(Common::Records, Action::Records));
        let entries = [
            Choice::new(Text::Assistant, Action::Assistant),
            Choice::new(Common::Leave, Action::AskLeave),
        ];
        [Choice::new(Common::NewGame, Action::ChooseGame)]
            .into_iter()
            .chain(records)
            .chain(entries)
            .collect()
    }
}
