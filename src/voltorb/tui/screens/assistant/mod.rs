//! The assistant, for someone with the real game in hand.

mod advice;
mod dialogs;
mod form;
mod keymap;
mod update;
mod view;

use ratatui::Frame;
use ratatui::layout::Rect;

use self::form::{Field, Form};
use super::command_line;
use crate::i18n::{Common, Phrase};
use crate::storage::Session;
use crate::ui::{Binding, Choice, Context, Dialog, HitMap, Key, Look, Page, Screen};
use crate::voltorb::analysis::{Analyst, ObservedRound, Reply};
use crate::voltorb::domain::{Card, Position};
use crate::voltorb::session::{Adjustment, Moment, Travel, Visit};
use crate::voltorb::text::{Aim, Assist, Help, Text};

#[derive(Debug, Clone)]
pub(crate) enum Action {
    Digit(u8),
    EndSum,
    /// Ends the number being typed, or else goes to the next line.
    Tab,
    Erase,
    /// Opens the form if need be, and goes to this field.
    Focus(Field),
    Done,
    Discard,
    Paste(String),
    GoTo(Position),
    /// What the cursor's card showed, or `None` to take it back.
    Showed(Option<Card>),
    Hint,
    ToggleCluesAlone,
    NextRound,
    Adjust(Adjustment),
    /// The same, from the visit's dialog, which stays open.
    Step(Adjustment),
    StartOver,
    Show(Option<Modal>),
    /// Sets the command line, or with `None` closes it.
    Edit(Option<String>),
    RunCommand,
    Travel(Travel),
    Leave,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Modal {
    Visit,
    Prizes,
}

pub(crate) struct Assistant {
    session: Session<Visit>,
    analyst: Analyst,
    /// Open while clues are being typed or corrected.
    form: Option<Form>,
    command: Option<String>,
    modal: Option<Modal>,
    cursor: Position,
    /// The cursor goes to the next hint, unless the player has moved it.
    follows_hint: bool,
    /// The message bar doesn't yet say what to do in this position.
    owes_advice: bool,
    /// What has just happened, to be told together with that advice.
    news: Option<Phrase>,
}

impl Assistant {
    pub(crate) fn new(session: Session<Visit>, analyst: Analyst) -> Self {
        let (round, draft) = (session.game().now().round, session.game().draft);
        let form = draft
            .map(Form::resumed)
            .or_else(|| round.clues.is_none().then(|| Form::fresh(round.level)));
        let news = (session.is_resumed() && (draft.is_some() || !session.game().now().is_blank()))
            .then(|| Phrase::of(Assist::Resumed));
        Self {
            session,
            analyst,
            form,
            command: None,
            modal: None,
            cursor: Position::default(),
            follows_hint: true,
            owes_advice: true,
            news,
        }
    }

    pub(crate) fn into_session(self) -> Session<Visit> {
        self.session
    }

    fn now(&self) -> Moment {
        self.session.game().now()
    }

    fn round(&self) -> ObservedRound {
        self.now().round
    }
}

impl Screen for Assistant {
    type Action = Action;
    type Event = Reply;
    type Dialog = Modal;

    fn title(&self) -> [Phrase; 2] {
        let now = self.now();
        [
            Phrase::of(Assist::Name),
            Text::kind(now.rules, false).then_some(
                " · ",
                now.rules.allows_cash_out().then_some(Aim::For(now.goal_in_use())),
            ),
        ]
    }

    fn enter(&mut self, context: &mut Context) {
        self.owes_advice = true;
        self.update_advice(context);
    }

    fn keymap(&self) -> Vec<Binding<Action>> {
        keymap::bindings(self)
    }

    fn capture(&self, key: Key) -> Option<Action> {
        command_line::key(self.command.as_ref()?, key, Action::Edit)
    }

    fn paste(&self, text: &str) -> Option<Action> {
        Some(match &self.command {
            Some(line) => Action::Edit(Some(command_line::with_paste(line, text))),
            None => Action::Paste(text.to_owned()),
        })
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        let stage = |this: &Self| (this.form.is_some(), this.round().outcome());
        let (before, is_digit) = (stage(self), matches!(action, Action::Digit(_)));
        self.act(action, context);
        let untouched = Form::fresh(self.round().level).values;
        let draft = self.form.as_ref().map(|form| form.values).filter(|&it| it != untouched);
        self.session.change(|visit| visit.draft = draft);
        // The digit that ends the clues may well be the face of the first card too.
        context.ignores_repeat = !is_digit && stage(self) != before;
        self.update_advice(context);
    }

    fn receive(&mut self, reply: Reply, context: &mut Context) {
        self.analyst.receive(reply);
        self.update_advice(context);
    }

    fn is_busy(&self) -> bool {
        self.analyst.is_busy()
    }

    fn draw(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        self.draw_body(frame, area, look)
    }

    fn command_line(&self) -> Option<&str> {
        self.command.as_deref()
    }

    fn open_dialog(&self) -> Option<Modal> {
        self.modal
    }

    fn dialog(&self, which: Modal, look: Look) -> Option<Dialog<Action>> {
        Some(match which {
            Modal::Visit => dialogs::visit(self.now(), look),
            Modal::Prizes => dialogs::prizes(self.now().target, look),
        })
    }

    fn help(&self, page: &mut Page) {
        page.heading(Assist::Name);
        for paragraph in [Help::AssistantBody, Help::AssistantPlay, Help::AssistantVisit] {
            page.text(paragraph);
            page.gap();
        }
        page.text(Aim::WhatWorthIs);
        page.text(Assist::LeftTableNote);
    }

    fn menu(&self) -> Vec<Choice<Action>> {
        vec![
            Choice::new(Assist::Visit, Action::Show(Some(Modal::Visit))),
            Choice::new(Assist::LeftTable, Action::Adjust(Adjustment::LeftTable)),
            Choice::new(Common::Leave, Action::Leave),
        ]
    }
}
