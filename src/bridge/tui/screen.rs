//! The screen's state, and what each action does to it.

use std::convert::Infallible;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::length_field::LengthField;
use super::scene::Motion;
use super::{keymap, pages, write_records};
use crate::bridge::domain::{BridgeGame, Direction, GameError, Outcome};
use crate::bridge::session::{Play, Stats};
use crate::bridge::text::reminder;
use crate::bridge::text::{daily_result, greeting, label};
use crate::i18n::{Message, Phrase, say};
use crate::seed::{Seed, today};
use crate::storage::{Replacement, Saved, Session};
use crate::ui::{Binding, Choice, Context, Dialog, HitMap, Look, Page, Request, Screen, Timeline};
use crate::ui::{Outline, Surroundings, Unbound};

#[derive(Debug, Clone)]
pub(crate) enum Action {
    Type(String),
    Erase,
    Adjust(isize),
    Begin,
    Move(Direction),

    Retry,
    NextBridge,
    GiveUp,
    Refuse(Phrase),
    NewGame,
    PlayAgain,
    NewRun,
    DailyRun,
    Replace(Replacement),
    Records,
    CloseDialog,
    Leave,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Length,
    Moving,
    Fallen,
    /// In run mode, the player has crossed one bridge and hasn't yet started the next, longer one.
    Crossed,
    Over,
}

pub(crate) struct BridgeScreen {
    pub(crate) session: Session<Play>,
    /// The result of the last game that ended. It is printed in the terminal when the program
    /// exits.
    pub(crate) last_result: Option<Phrase>,
    pub(super) length_field: LengthField,
    pub(super) timeline: Timeline<Motion>,
    /// Read while their dialog is open.
    records: Option<Stats>,
    shows_daily_result: bool,
}

impl BridgeScreen {
    pub(crate) fn new(session: Session<Play>) -> Self {
        Self {
            session,
            last_result: None,
            length_field: LengthField::default(),
            timeline: Timeline::default(),
            records: None,
            shows_daily_result: false,
        }
    }

    pub(super) fn game(&self) -> Option<&BridgeGame> {
        self.session.game().game()
    }

    pub(super) fn phase(&self) -> Phase {
        match self.game() {
            None => Phase::Length,
            Some(_) if self.session.game().is_over() => Phase::Over,
            Some(game) if game.outcome().is_some() => Phase::Crossed,
            Some(game) if game.has_fallen() => Phase::Fallen,
            Some(_) => Phase::Moving,
        }
    }

    fn begin(&mut self, context: &mut Context) {
        match std::mem::take(&mut self.length_field).length() {
            Ok(length) => {
                self.session.change(|play| play.begin(length));
                context.info(say!(bridge_welcome));
            }
            Err(error) => context.error(error),
        }
    }

    fn step(&mut self, direction: Direction, context: &mut Context) {
        let slips_before = self.game().map(BridgeGame::slips);
        self.apply(|game| game.move_to(direction).map(drop), context);
        let Some(game) = self.game() else { return };
        let step = game.trail().len();
        let motion = match (game.has_fallen(), game.outcome()) {
            (true, _) => Motion::Fall,
            (false, Some(Outcome::Success)) => Motion::Arrive,
            (false, _) => Motion::Step,
        };
        let text = match motion {
            Motion::Fall if Some(game.slips()) == slips_before => say!(bridge_fell_unlucky, step),
            Motion::Fall => say!(bridge_fell_slipping, step),
            Motion::Arrive => say!(bridge_made_it),
            Motion::Step => say!(bridge_held, step),
        };
        let run = self.session.game().run();
        let text = run
            .filter(|it| it.has_crossed())
            .map_or(text, |_| say!(bridge_run_crossed, length = game.bridge().length()));
        let lives = run
            .filter(|_| Some(game.slips()) != slips_before)
            .map(|it| say!(bridge_lives_left, lives = it.lives()));
        context.info(text.then_some(" ", lives));
        self.timeline.start(motion, motion.millis(), context);
    }

    fn apply(
        &mut self,
        command: impl FnOnce(&mut BridgeGame) -> Result<(), GameError>,
        context: &mut Context,
    ) {
        if let Err(error) = self.session.change(|play| play.apply(command)) {
            context.error(error);
        }
        if self.session.game().is_over() {
            self.last_result = pages::final_report(self.session.game());
        }
    }

    fn start(&mut self, fresh: Play, context: &mut Context) {
        self.session.offer(fresh);
        self.length_field = LengthField::default();
        self.greet(context);
    }

    fn greet(&mut self, context: &mut Context) {
        context.info(greeting(&self.session));
        self.shows_daily_result = self.session.is_daily_replay();
    }
}

impl Screen for BridgeScreen {
    type Action = Action;
    type Event = Infallible;

    fn outline(&self) -> Outline<Action> {
        let games = [
            Choice::new(say!(new_game), Action::NewGame),
            Choice::new(say!(bridge_new_run), Action::NewRun),
            Choice::new(say!(bridge_daily_run), Action::DailyRun),
        ];
        let records =
            self.session.keeps_records().then(|| Choice::new(say!(records), Action::Records));
        let menu =
            games.into_iter().chain(records).chain([Choice::new(say!(leave), Action::Leave)]);
        Outline::new(say!(bridge_name), label(self.session.game()), menu.collect())
    }

    fn enter(&mut self, context: &mut Context) {
        self.greet(context);
        context.messages.extend(reminder(&self.session).map(Message::info));
        context.messages.extend(self.session.take_notices());
    }

    fn keymap(&self) -> Vec<Binding<Action>> {
        keymap::bindings(self.phase())
    }

    fn interpret(&self, input: Unbound) -> Option<Action> {
        match input {
            Unbound::Key(key) => keymap::refusal(self.phase(), key).map(Action::Refuse),
            Unbound::Paste(text) if self.phase() == Phase::Length => {
                Some(Action::Type(text.trim().to_owned()))
            }
            Unbound::Paste(_) | Unbound::Command(_) => None,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        self.records = None;
        self.shows_daily_result = false;
        let phase = self.phase();

        match action {
            Action::Type(text) => {
                if let Err(error) = self.length_field.type_digits(&text) {
                    context.error(error);
                }
            }
            Action::Erase => self.length_field.erase(),
            Action::Adjust(by) => self.length_field.adjust(by),
            Action::Begin => self.begin(context),
            Action::Move(direction) => self.step(direction, context),
            Action::Retry => {
                self.apply(BridgeGame::retry, context);
                context.info(say!(
                    bridge_retrying,
                    count = self.game().map_or(1, BridgeGame::attempts)
                ));
            }
            Action::GiveUp => {
                self.apply(BridgeGame::quit, context);
                context.clears_messages = true;
            }
            Action::Refuse(error) => context.error(error),
            Action::NewGame => self.start(self.session.game().new_crossing(), context),
            Action::NextBridge => {
                self.session.change(Play::lengthen);
                context.messages.extend(self.session.game().run().map(|it| {
                    Message::info(say!(
                        bridge_run_bridge,
                        length = it.game().bridge().length(),
                        lives = it.lives()
                    ))
                }));
            }
            Action::PlayAgain => self.start(self.session.game().again(), context),
            Action::NewRun => self.start(Play::new_run(Seed::random()), context),
            Action::DailyRun => {
                self.session.switch_to(Play::new_run(Seed::daily(today())));
                self.greet(context);
            }

            Action::Replace(answer) => {
                self.session.answer(answer);
                self.greet(context);
            }
            Action::Records => {
                self.records = Some(context.reporting(Stats::read(self.session.store())));
            }
            Action::CloseDialog => {}
            Action::Leave => context.request = Some(Request::Close),
        }
        context.ignores_repeat = self.phase() != phase;
        context.messages.extend(self.session.take_notices());
    }

    fn tick(&mut self, now: Duration, _: Surroundings) -> Option<Duration> {
        self.timeline.advance(now)
    }

    fn finish_animation(&mut self) -> bool {
        self.timeline.finish().is_some() && self.phase() == Phase::Over
    }

    fn draw(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        self.draw_body(frame, area, look)
    }

    fn dialog(&self, look: Look) -> Option<Dialog<Action>> {
        let play = self.session.game();
        if let Some(stats) = &self.records {
            Some(Dialog::records(look, |page| write_records(stats, page), Action::CloseDialog))
        } else if self.session.is_asking() {
            Some(Dialog::replace_game(
                look,
                label(play),
                [Replacement::KeepPlaying, Replacement::EndAndStart].map(Action::Replace),
            ))
        } else if self.shows_daily_result {
            Some(Dialog::daily_done(
                look,
                daily_result(&self.session),
                [Action::CloseDialog, Action::NewGame, Action::Leave],
            ))
        } else if self.phase() == Phase::Over && self.timeline.current().is_none() {
            pages::result(play, look)
        } else {
            None
        }
    }

    fn help(&self, page: &mut Page) {
        pages::help(page);
    }

    fn more_help(&self, page: &mut Page) {
        pages::more_help(page);
    }
}
