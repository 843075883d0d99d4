//! The assistant's full screen, which advises someone who is playing the real game.

mod advice;
mod dialogs;
mod form;
mod keymap;
mod panel;
mod pictures;
mod update;
mod view;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use self::advice::News;
use self::form::{Direction, Form};
use crate::i18n::{Message, say};
use crate::storage::Session;
use crate::ui::{Binding, Choice, Context, Dialog, HitMap, Look, Page, Screen};
use crate::ui::{Outline, Surroundings, Unbound};
use crate::voltorb::analysis::Analyst;
use crate::voltorb::control::assistant::{
    AssistantCommand, AssistantController, AssistantReport, NextMove,
};
use crate::voltorb::domain::{BoardKind, Card, Clues, Line, Position};
use crate::voltorb::picture::Follower;
use crate::voltorb::session::{EndedRound, Fact, Standing, Visit};
use crate::voltorb::text::game_kind;
use crate::voltorb::tui::screens::Action;
use crate::voltorb::tui::{Event, Post};

#[derive(Debug, Clone)]
pub(crate) enum AssistantAction {
    /// A command for the controller, which keeps track of the player's game.
    Do(AssistantCommand),
    /// A digit that the player typed. While clues are being entered, it is part of a clue. During a
    /// round, it says what the card under the cursor showed when flipped.
    Digit(u8),
    Face(Card),
    EndSum,
    Erase,
    Move(Direction),
    /// Opens the clues for editing if necessary, and moves the cursor to this line's clue.
    EditClue(Line),
    FinishClues,
    DiscardClues,
    /// The player typed the row letter of a card's position, such as the `b` of `b3`. The column
    /// digit may follow.
    NameRow(Line),
    /// Moves the cursor to this card. `None` moves it back to the advised card.
    Choose(Option<Position>),
    /// Closes a dialog or the command line, or cancels a half-typed card position, such as the `b`
    /// of `b3`.
    Cancel,
    Paste(String),
    ReadClipboard,
    ToggleWatching,
    Pause,
    StopPlaying,
    /// Changes a setting, such as the level or the goal, and keeps the settings dialog open.
    Step(Fact),
    Open(Modal),
    /// Opens the `:` prompt with this text in it.
    Type(&'static str),
    Run(String),
}

impl AssistantAction {
    fn of(command: impl Into<AssistantCommand>) -> Self {
        Self::Do(command.into())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Modal {
    Visit,
    Prizes,
}

/// What the board shows.
enum Stage {
    /// Clues that are being typed or corrected.
    Clues(Form),
    Round,
    /// The round that has just ended. It is shown until the player starts typing the next round's
    /// clues.
    Result(Box<EndedRound>),
}

/// The part of the screen that receives key presses. Normally this is `Stage`, which means the
/// board. The other variants are temporary: for example, a dialog takes the keys only until it is
/// closed.
#[derive(Default)]
enum Focus {
    #[default]
    Stage,
    /// The player is typing a card's position, such as B3, and has typed the row but not yet the
    /// column.
    CardName(Line),

    Dialog(Modal),
}

pub(crate) struct Assistant {
    controller: AssistantController,
    analyst: Analyst,
    stage: Stage,
    focus: Focus,
    /// The card that the player has moved the cursor to. If `None`, the cursor is on the advised
    /// card.
    chosen: Option<Position>,
    /// The messages about what has happened since the player's last action, such as errors. They
    /// are shown in the message bar.
    news: News,
    /// The messages that this screen last put in the message bar, kept to avoid showing them twice.
    told: Vec<Message>,
    /// Lets other threads send events to this screen. If `None`, the screen doesn't offer to watch
    /// the game or to read a picture from the clipboard.
    post: Option<Post>,
    follower: Option<Follower>,
}

impl Assistant {
    pub(crate) fn new(session: Session<Visit>, analyst: Analyst) -> Self {
        let controller = AssistantController::new(session);
        let mut news = News::default();
        let has_progress = controller.draft().is_some() || !controller.now().is_blank();
        if controller.session().is_resumed() && has_progress {
            news.events.push(say!(assist_resumed));
        }
        Self {
            stage: Stage::of(&controller),
            controller,
            analyst,
            focus: Focus::Stage,
            chosen: None,
            news,
            told: Vec::new(),
            post: None,
            follower: None,
        }
    }

    /// Makes the screen show `reports` when it opens. They describe the effects of the command-line
    /// arguments, such as a level that was set or a screenshot that was read.
    pub(crate) fn opening_with(mut self, reports: &[AssistantReport]) -> Self {
        self.show_reports(reports, &mut Context::default());
        self
    }

    fn menu(&self) -> Vec<Choice<Action>> {
        let watch =
            if self.is_watching() { say!(panel_stop_watching) } else { say!(panel_watch_screen) };
        let mut choices = Vec::new();
        if self.post.is_some() {
            choices.push(Choice::new(watch, AssistantAction::ToggleWatching));
            choices.push(match self.autoplay() {
                Some(_) => Choice::new(say!(panel_stop_playing), AssistantAction::StopPlaying),
                None => Choice::new(
                    say!(panel_play_for_me),
                    AssistantAction::Do(AssistantCommand::Play),
                ),
            });
        }
        choices.extend([
            Choice::new(say!(panel_visit), AssistantAction::Open(Modal::Visit)),
            Choice::new(say!(panel_left_table), AssistantAction::of(Fact::LeftTable)),
            Choice::new(say!(leave), AssistantAction::Do(AssistantCommand::Exit)),
        ]);
        choices
    }

    pub(crate) fn into_session(self) -> Session<Visit> {
        self.controller.into_session()
    }

    pub(crate) fn now(&self) -> &Standing {
        self.controller.now()
    }

    pub(crate) fn advice(&self) -> Option<&NextMove> {
        self.controller.advice()
    }

    /// Returns the card under the cursor. When the player types what a flipped card showed, such as
    /// `2`, that value is recorded for this card. `None` until a card is advised or chosen.
    fn cursor(&self) -> Option<Position> {
        self.chosen.or_else(|| self.advice().and_then(NextMove::card))
    }

    /// Returns the clues of the round in play. Edits that the player hasn't submitted yet are left
    /// out.
    fn clues(&self) -> Option<Clues> {
        self.now().round.clues
    }
}

impl Stage {
    /// Chooses what the board shows: partly typed clues, the round in play, the last round's
    /// result, or else empty clues to fill in.
    fn of(controller: &AssistantController) -> Self {
        let now = controller.now();
        match (controller.draft(), now.round.clues, &now.ended) {
            (Some(draft), ..) => Self::Clues(Form::resumed(draft)),
            (None, Some(_), _) => Self::Round,
            (None, None, Some(ended)) => Self::Result(ended.clone().into()),
            (None, None, None) => Self::Clues(Form::blank()),
        }
    }
}

impl Screen for Assistant {
    type Action = Action;
    type Event = Event;

    fn outline(&self) -> Outline<Action> {
        let now = self.now();
        let aim = if now.rules.allows_cash_out() {
            say!(goal_for, goal = now.goal_in_use())
        } else {
            game_kind(now.rules, BoardKind::Ordinary)
        };
        let odds = now.uses_clues_alone().then_some(say!(panel_clues_alone));
        let subject = self.watch_status().unwrap_or(aim);
        Outline {
            lasting_error: self.controller.session().lasting_problem(),
            is_busy: self.analyst.is_busy(),
            ..Outline::new(say!(assist_name), subject.then_some(" · ", odds), self.menu())
        }
    }

    fn enter(&mut self, context: &mut Context) {
        self.told.clear();
        self.refresh(context);
    }

    fn keymap(&self) -> Vec<Binding<Action>> {
        keymap::bindings(self)
    }

    fn interpret(&self, input: Unbound) -> Option<Action> {
        Some(Action::Assistant(match input {
            Unbound::Key(_) if matches!(self.focus, Focus::CardName(_)) => AssistantAction::Cancel,
            Unbound::Key(_) if self.is_playing() => AssistantAction::Pause,
            Unbound::Key(_) => return None,
            Unbound::Paste(text) => AssistantAction::Paste(text.to_owned()),
            Unbound::Command(line) => AssistantAction::Run(line.to_owned()),
        }))
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        let Action::Assistant(action) = action else { return };
        self.news = News::default();
        self.pause();
        self.act(action, context);
        let draft = match &self.stage {
            Stage::Clues(form) => form.draft(),
            Stage::Round | Stage::Result(_) => None,
        };
        self.controller.keep_draft(draft);
        // `refresh` skips filling the message bar if its messages equal `told`, the ones that it
        // showed last time. The bar is about to be cleared, so empty `told` to make `refresh` fill
        // it again.
        self.told.clear();
        context.clears_messages = true;
        self.refresh(context);
    }

    fn receive(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Answer(reply) => _ = self.analyst.receive(*reply),
            Event::Picture(event) => self.see(*event, context),
        }
        self.refresh(context);
    }

    fn tick(&mut self, _: Duration, surroundings: Surroundings) -> Option<Duration> {
        if surroundings.is_covered {
            self.pause();
        }
        None
    }

    fn draw(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        self.draw_body(frame, area, look)
    }

    fn dialog(&self, look: Look) -> Option<Dialog<Action>> {
        let Focus::Dialog(modal) = self.focus else { return None };
        Some(match modal {
            Modal::Visit => dialogs::visit(self.now(), look),
            Modal::Prizes => dialogs::prizes(self.now().target, look),
        })
    }

    fn help(&self, page: &mut Page) {
        page.heading(say!(assist_name));
        page.text(say!(assist_help_how_to_type));
        page.gap();
        page.text(say!(assist_help_how_to_play));
    }

    fn more_help(&self, page: &mut Page) {
        page.gap();
        page.text(say!(assist_help_how_to_watch));
        page.gap();
        page.text(say!(assist_help_how_to_aim));
    }
}
