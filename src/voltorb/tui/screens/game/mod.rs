//! The screen of a game or a puzzle.

mod clock;
mod dialogs;
mod help;
mod keymap;
mod result;
mod update;
mod view;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use self::clock::Clock;
use super::Detour;
use super::desk::{Desk, DeskAction, Prompt};
use crate::i18n::{Phrase, say};
use crate::ui::Key;
use crate::ui::{Binding, Choice, Context, Dialog, HitMap, Look, Page, Screen, Surroundings};
use crate::ui::{Outline, Unbound};
use crate::voltorb::analysis::{Analyst, GoalKind};
use crate::voltorb::control::NewGame;
use crate::voltorb::control::{Activity, GameController, PlayCommand};
use crate::voltorb::session::Lesson;
use crate::voltorb::session::{Play, PlayKind, PuzzleScore};
use crate::voltorb::text::label;
use crate::voltorb::tui::Event;
use crate::voltorb::tui::screens::Action;

#[derive(Debug, Clone, Copy)]
pub(crate) enum GameAction {
    /// Continues after a round has ended: starts the next round, or shows the result if the game is
    /// over.
    GoOn,
    /// Shows the cards of a failed puzzle.
    Reveal,
    Open(Modal),
    CloseDialog,
    Start(NewGame),
    Lessons,
    TakeLesson(&'static Lesson),
    Assistant,
    Leave,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Modal {
    Prompt(Prompt),
    Leave,
    /// Before a rung that needs a new technique.
    OfferLesson(&'static Lesson),
    /// Asks for confirmation before opening the assistant (a solver) during a puzzle, because
    /// opening it counts as taking a hint.
    AssistantInPuzzle,
    DailyDone,
    ChooseGame,
    Records,
    Replace,
    Result,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    Playing,
    /// A lost puzzle's cards stay hidden, since it may be finished as practice.
    Failed,
    RoundOver,
    Result,
}

pub(crate) struct GameScreen {
    controller: GameController,
    desk: Desk,
    modal: Option<Modal>,
    /// The screen never shows an earlier phase. `None` until it is first shown.
    reached: Option<Phase>,

    clock: Clock,
    surroundings: Option<Surroundings>,
    detour: Option<Detour>,
    /// The result of the last finished game, to print to the terminal after the full screen closes.
    last_result: Option<Phrase>,
}

impl GameScreen {
    pub(crate) fn new(controller: GameController, analyst: Analyst) -> Self {
        Self {
            controller,
            desk: Desk::new(analyst),
            modal: None,
            reached: None,

            clock: Clock::default(),
            surroundings: None,
            detour: None,
            last_result: None,
        }
    }

    pub(crate) fn controller(&self) -> &GameController {
        &self.controller
    }

    pub(crate) fn take_detour(&mut self) -> Option<Detour> {
        self.detour.take()
    }

    pub(crate) fn take_last_result(&mut self) -> Option<Phrase> {
        self.last_result.take()
    }

    pub(crate) fn into_controller(self) -> GameController {
        self.controller
    }

    fn play(&self) -> &Play {
        self.controller.play()
    }

    fn open_dialog(&self) -> Option<Modal> {
        let replace = self.controller.session().is_asking().then_some(Modal::Replace);
        let result = (self.phase() == Phase::Result).then_some(Modal::Result);
        self.modal.or(self.desk.prompt().map(Modal::Prompt)).or(replace).or(result)
    }

    fn menu(&self) -> Vec<Choice<Action>> {
        if self.play().kind == PlayKind::Retry {
            return vec![Choice::new(say!(close), GameAction::Leave)];
        }
        let would_cost_a_hint = self.phase() == Phase::Playing
            && self.play().score().is_some_and(PuzzleScore::is_clean);
        let assistant = if would_cost_a_hint {
            GameAction::Open(Modal::AssistantInPuzzle)
        } else {
            GameAction::Assistant
        };
        let mut choices = vec![
            Choice::new(say!(new_game), GameAction::Open(Modal::ChooseGame)),
            Choice::new(say!(teach_lessons), GameAction::Lessons),
            Choice::new(say!(teach_puzzles), GameAction::Start(NewGame::Ladder)),
            Choice::new(say!(teach_daily_puzzle), GameAction::Start(NewGame::DailyPuzzle)),
            Choice::new(say!(game_assistant), assistant),
        ];
        if self.controller.has_left_game() {
            choices.insert(
                1,
                Choice::new(say!(game_back_to_game), GameAction::Start(NewGame::Unfinished)),
            );
        }
        if self.controller.session().keeps_records() {
            choices.push(Choice::new(say!(records), PlayCommand::Records));
        }
        choices.push(Choice::new(say!(leave), GameAction::Open(Modal::Leave)));
        choices
    }

    fn phase(&self) -> Phase {
        let play = self.play();
        let earliest = if play.game.was_exited() {
            Phase::Result
        } else if play.is_failed_puzzle() {
            Phase::Failed
        } else if play.game.round().outcome().is_some() {
            Phase::RoundOver
        } else {
            Phase::Playing
        };
        earliest.max(self.reached.unwrap_or(Phase::Playing))
    }

    /// Also under the menu, the help and unrelated dialogs. A pause hides the board.
    fn is_puzzle_paused(&self) -> bool {
        let is_about_puzzle = matches!(
            self.open_dialog(),
            None | Some(Modal::Prompt(_) | Modal::Leave | Modal::Result)
        );
        let is_covered = self.surroundings.is_some_and(|it| it.is_covered) || !is_about_puzzle;
        self.play().is_timed_puzzle()
            && self.phase() == Phase::Playing
            && (is_covered || self.controller.is_paused())
    }

    fn run_clock(&mut self, now: Duration) {
        self.controller.pass_time(self.clock.lap(now));
        if self.is_puzzle_paused() {
            self.clock.stop();
        } else {
            self.clock.run(now);
        }
    }

    fn next_second(&self) -> Option<Duration> {
        let is_shown = self.surroundings.is_some_and(|it| it.settings.clock);
        let is_running = self.phase() == Phase::Playing && !self.is_puzzle_paused();
        let score = self.play().score().filter(|_| is_shown && is_running)?;
        Some(Duration::from_millis(1000 - score.millis % 1000))
    }
}

impl Screen for GameScreen {
    type Action = Action;
    type Event = Event;

    fn outline(&self) -> Outline<Action> {
        let is_assisted = self.play().was_ever_assisted();
        let goal = Some(self.controller.goal()).filter(|&it| is_assisted && it != GoalKind::Win);
        let details = label(self.play())
            .then_some(" · ", is_assisted.then_some(say!(game_assisted)))
            .then_some(" · ", goal.map(|goal| say!(goal_for, goal)));
        Outline {
            lasting_error: self.controller.session().lasting_problem(),
            is_busy: self.desk.is_busy(),
            offers_rules_setting: true,
            ..Outline::new(say!(game_name), details, self.menu())
        }
    }

    fn enter(&mut self, context: &mut Context) {
        // Time spent on another screen must not count toward the puzzle's time.
        self.clock.stop();
        if self.reached.is_none() {
            let replies = self.controller.begin();
            self.desk.show(&replies, &self.controller, context);
            self.show(replies, context);
        }
        self.desk.refresh(&mut self.controller, context);
    }

    fn keymap(&self) -> Vec<Binding<Action>> {
        keymap::bindings(self)
    }

    fn interpret(&self, input: Unbound) -> Option<Action> {
        Some(Action::Desk(match input {
            // A pause hides the board, so no key may act on a card.
            Unbound::Key(Key::Char(letter))
                if self.controller.is_paused() && letter.is_alphabetic() =>
            {
                DeskAction::or_name_row(letter, DeskAction::Do(PlayCommand::Resume))
            }
            Unbound::Key(_) if self.controller.is_paused() => DeskAction::Do(PlayCommand::Resume),
            Unbound::Command(line) => DeskAction::Run(line.to_owned()),
            Unbound::Key(_) | Unbound::Paste(_) => return None,
        }))
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        self.run_clock(context.now);
        self.modal = None;
        match action {
            Action::Game(action) => self.act(action, context),
            Action::Desk(action) => self.act_on_desk(action, context),
            _ => {}
        }
        self.run_clock(context.now);
    }

    fn receive(&mut self, event: Event, context: &mut Context) {
        self.desk.receive(event, &mut self.controller, context);
    }

    fn tick(&mut self, now: Duration, surroundings: Surroundings) -> Option<Duration> {
        self.surroundings = Some(surroundings);
        self.run_clock(now);
        self.desk.tick(now).or_else(|| self.next_second())
    }

    fn finish_animation(&mut self) -> bool {
        self.desk.finish_animation()
    }

    fn draw(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        self.draw_body(frame, area, look)
    }

    fn dialog(&self, look: Look) -> Option<Dialog<Action>> {
        Some(dialogs::build(self, self.open_dialog()?, look))
    }

    fn help(&self, page: &mut Page) {
        help::write_rules(page, self.play());
    }

    fn more_help(&self, page: &mut Page) {
        help::write_tips(page, self.play().game.rules());
    }
}
