//! The game's screen.

mod dialogs;
mod help;
mod hints;
mod keymap;
mod result;
mod update;
mod view;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use self::hints::Pace;
use super::command_line;
use super::walk::Walk;
use crate::i18n::{Common, Message, Phrase};
use crate::storage::{Session, Store};
use crate::ui::{Binding, Choice, Context, Dialog, HitMap, Key, Look, Page, Screen, Timeline};
use crate::voltorb::analysis::{Analyst, Difficulty, GoalKind, Reply};
use crate::voltorb::domain::{Card, Command, Game, Position, Rules};
use crate::voltorb::session::{LastRound, Mode, Play, Stats};
use crate::voltorb::text::{Aim, Teaching, Text, greeting, label};

#[derive(Debug, Clone)]
pub(crate) enum Action {
    GoTo(Position),
    /// Asks first if the card is marked as a Voltorb.
    Flip(Position),
    Do(Command),
    ToggleMark(Position, Card),
    /// Chooses what a click does: a mark, or with `None` a flip.
    Pen(Option<Card>),
    MarkSpent,
    GoOn,
    AskCashOut,
    ToggleOdds,
    Hint(Pace),
    /// Flips the lines with no Voltorb, and with `true` even if that could win too early.
    Sweep(bool),
    ToggleClock,
    Lessons,
    ChoosePuzzle,
    /// With `true`, today's.
    StartPuzzle(Difficulty, bool),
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
    AnswerReplace(bool),
    AskLeave,
    Leave,
    CloseDialog,
}

/// Another screen that this one closes for, and comes back from.
pub(crate) enum Detour {
    Review(Box<LastRound>),
    Assistant,
    Lessons,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Modal {
    Leave,
    CashOut,
    FlipMarked,
    WinEarly,
    ChoosePuzzle,
    DailyDone,
    ChooseGame,
    Records,
    Replace,
    Result,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Motion {
    Flip(Position),
    /// The last flip, an explosion if it was a Voltorb, the reveal and the coins.
    Ending,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Phase {
    Playing,
    /// The whole board is shown.
    RoundOver,
    Result,
}

#[allow(clippy::struct_excessive_bools)]
pub(crate) struct GameScreen<'a> {
    session: &'a mut Session<Play>,
    /// What to print on the normal screen for the last game that ended.
    pub(crate) last_result: Option<Phrase>,
    pub(crate) detour: Option<Detour>,
    cursor: Position,
    pen: Option<Card>,
    command: Option<String>,
    modal: Option<Modal>,
    /// As they were when they were last opened.
    records: Stats,
    timeline: Timeline<Motion>,
    has_seen_last_board: bool,
    /// Said when the screen first comes into view.
    greeting: Option<Phrase>,
    last_round: Option<LastRound>,
    /// What the player asked hints to play for, in a game that has goals.
    pub(crate) goal: GoalKind,
    analyst: Analyst,
    shows_odds: bool,
    /// A hint that was asked for and hasn't come yet.
    awaited_hint: Option<Pace>,
    /// That hint is the game's first help, which moves it to another group of the records.
    owes_warning: bool,
    walk: Option<Walk>,
    shows_clock: bool,
    /// The time up to which a puzzle's clock has been run.
    clock_read: Option<Duration>,
}

impl<'a> GameScreen<'a> {
    pub(crate) fn new(session: &'a mut Session<Play>, goal: GoalKind, analyst: Analyst) -> Self {
        let modal = session.is_daily_replay().then_some(Modal::DailyDone);
        Self {
            last_round: session.game().last_round(goal),
            goal,
            greeting: Some(greeting(session)),
            session,
            last_result: None,
            detour: None,
            cursor: Position::default(),
            pen: None,
            command: None,
            modal,
            records: Stats::default(),
            timeline: Timeline::default(),
            has_seen_last_board: false,

            analyst,
            shows_odds: false,
            awaited_hint: None,
            owes_warning: false,
            walk: None,
            shows_clock: true,
            clock_read: None,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.session.game().game
    }

    fn phase(&self) -> Phase {
        let game = self.game();
        match game.round().outcome() {
            _ if game.was_exited()
                || (self.session.game().has_ended() && self.has_seen_last_board) =>
            {
                Phase::Result
            }
            Some(_) => Phase::RoundOver,
            None => Phase::Playing,
        }
    }

    pub(crate) fn store(&self) -> &Store {
        self.session.store()
    }

    /// Runs a puzzle's clock up to `now`, and returns the wait for its next second if that will show.
    fn run_clock(&mut self, now: Duration) -> Option<Duration> {
        if matches!(self.open_dialog(), Some(Modal::DailyDone | Modal::Replace)) {
            // The player hasn't yet chosen to play this puzzle.
            self.clock_read = None;
            return None;
        }
        // Whole milliseconds, so that none are lost to rounding.
        let now = Duration::from_millis(now.as_millis() as u64);
        let passed = now.saturating_sub(self.clock_read.replace(now).unwrap_or(now));
        self.session.change_unsaved(|play| play.add_time(passed));
        let score = self
            .session
            .game()
            .score()
            .filter(|_| self.shows_clock && self.phase() == Phase::Playing)?;
        Some(Duration::from_millis(1000 - score.millis % 1000))
    }
}

impl Screen for GameScreen<'_> {
    type Action = Action;
    type Event = Reply;
    type Dialog = Modal;

    const HAS_RULES: bool = true;

    fn title(&self) -> [Phrase; 2] {
        let play = self.session.game();
        let goal = Some(play.goal(self.goal)).filter(|&it| play.assisted && it != GoalKind::Win);
        [
            Phrase::of(Text::Name),
            label(play)
                .then_some(" · ", play.assisted.then_some(Text::Assisted))
                .then_some(" · ", goal.map(Aim::For)),
        ]
    }

    fn enter(&mut self, context: &mut Context) {
        self.clock_read = None;
        context.messages.extend(self.greeting.take().map(Message::info));
        self.update_advice(context);
    }

    fn keymap(&self) -> Vec<Binding<Action>> {
        keymap::bindings(self)
    }

    fn capture(&self, key: Key) -> Option<Action> {
        command_line::key(self.command.as_ref()?, key, Action::Edit)
    }

    fn paste(&self, text: &str) -> Option<Action> {
        Some(Action::Edit(Some(command_line::with_paste(self.command.as_ref()?, text))))
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        // A hint that came late would move the cursor under the player's hands.
        context.clears_messages = self.awaited_hint.take().is_some();
        self.run_clock(context.now);
        self.act(action, context);
        self.update_advice(context);
    }

    fn receive(&mut self, reply: Reply, context: &mut Context) {
        if let Some(Err(error)) = self.analyst.receive(reply) {
            context.error(error);
            (self.shows_odds, self.awaited_hint) = (false, None);
        }
        self.update_advice(context);
    }

    fn tick(&mut self, now: Duration) -> Option<Duration> {
        let second = self.run_clock(now);
        self.timeline.advance(now).or(second)
    }

    fn is_busy(&self) -> bool {
        self.analyst.is_busy()
    }

    fn finish_animation(&mut self) -> bool {
        self.timeline.finish() == Some(Motion::Ending)
    }

    fn draw(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        self.draw_body(frame, area, look)
    }

    fn command_line(&self) -> Option<&str> {
        self.command.as_deref()
    }

    fn open_dialog(&self) -> Option<Modal> {
        let replace = self.session.is_asking().then_some(Modal::Replace);
        self.modal.or(replace).or((self.phase() == Phase::Result).then_some(Modal::Result))
    }

    fn dialog(&self, which: Modal, look: Look) -> Option<Dialog<Action>> {
        Some(dialogs::build(self, which, look))
    }

    fn help(&self, page: &mut Page) {
        help::write(page, self.game().rules());
    }

    fn menu(&self) -> Vec<Choice<Action>> {
        if self.session.game().mode == Mode::Retry {
            return vec![Choice::new(Common::Close, Action::Leave)];
        }
        let mut choices = vec![Choice::new(Common::NewGame, Action::ChooseGame)];
        if self.session.has_records() {
            choices.push(Choice::new(Common::Records, Action::Records));
        }
        choices.push(Choice::new(Teaching::Lessons, Action::Lessons));
        choices.push(Choice::new(Teaching::Puzzles, Action::ChoosePuzzle));
        choices.push(Choice::new(Text::Assistant, Action::Assistant));
        choices.push(Choice::new(Common::Leave, Action::AskLeave));
        choices
    }
}
