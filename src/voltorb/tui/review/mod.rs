//! Stepping through a finished round.

mod judge;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use self::judge::Judged;
pub(super) use self::judge::Reviewed;
use super::panel::{SPINNER_STEP, spinner};
use crate::language::Phrase;
use crate::terminal::Key::{Char, End, Enter, Esc, Home, Left, Right};
use crate::terminal::{Binding, Canvas, Choice, Context, Document, Screen};
use crate::voltorb::advisor::Advisor;
use crate::voltorb::text::{Advice, Help};

#[derive(Debug, Clone)]
pub(super) enum Action {
    /// Shows the position before this move. One past the last is the verdict.
    Show(usize),
    Close,
}

pub(super) struct Review {
    reviewed: Reviewed,
    advisor: Advisor,
    moves: Vec<Judged>,
    step: usize,
    /// The comment in the message bar.
    said: Option<Phrase>,
    spinner: char,
}

impl Review {
    pub(super) fn new(reviewed: Reviewed, advisor: Advisor) -> Self {
        Self { moves: reviewed.moves(), reviewed, advisor, step: 0, said: None, spinner: ' ' }
    }
}

impl Screen for Review {
    type Action = Action;

    fn title(&self) -> [Phrase; 2] {
        [Phrase::of(Advice::Review), self.reviewed.label.clone()]
    }

    fn keymap(&self) -> Vec<Binding<Action>> {
        let last = self.moves.len();
        let onwards = if self.step == last { Action::Close } else { Action::Show(self.step + 1) };
        vec![
            Binding::new(
                &[Left, Char('h')],
                Action::Show(self.step.saturating_sub(1)),
                Help::Previous,
            )
            .footer("←", Help::KeyPrevious),
            Binding::new(&[Right, Char('l')], Action::Show((self.step + 1).min(last)), Help::Next)
                .footer("→", Help::KeyNext),
            Binding::new(&[Enter, Char(' '), Char('v')], onwards, Help::Onwards),
            Binding::new(&[Home], Action::Show(0), Help::First),
            Binding::new(&[End], Action::Show(last), Help::Verdict).footer("End", Help::KeyVerdict),
            Binding::new(&[Esc, Char('q')], Action::Close, Help::Back)
                .footer("Esc", Help::KeyClose),
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Show(step) => (self.step, self.said) = (step, None),
            Action::Close => context.closes = true,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        self.moves.iter_mut().for_each(|judged| judged.learn(&self.advisor));
        // The move on the screen goes first, and then the late ones, which are quick.
        let open = self.moves.get(self.step).into_iter().chain(self.moves.iter().rev());
        let queries: Vec<_> = open.filter_map(Judged::open_query).collect();
        let is_busy = !queries.is_empty();
        self.advisor.ask(queries);
        self.spinner = spinner(context.now);

        let comment = self
            .moves
            .get(self.step)
            .map_or_else(|| self.reviewed.verdict(&self.moves), Judged::comment);
        let comment = Phrase::of(comment.unwrap_or(Advice::Analysing));
        if self.said.as_ref() != Some(&comment) {
            context.info(self.said.insert(comment).clone());
        }
        is_busy.then_some(SPINNER_STEP)
    }

    fn draw(&self, canvas: &mut Canvas<Action>, area: Rect) {
        view::draw(self, canvas, area);
    }

    fn help(&self, page: &mut Document) {
        page.heading(Advice::Review);
        page.text(Help::ReviewBody);
    }

    fn menu(&self) -> Vec<Choice<Action>> {
        vec![Choice::new(Help::Back, Action::Close)]
    }
}
