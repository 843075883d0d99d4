//! Stepping through a finished round.

mod view;

use std::convert::Infallible;

use ratatui::Frame;
use ratatui::layout::Rect;

use crate::i18n::Phrase;
use crate::ui::Key::{Char, End, Enter, Esc, Home, Left, Right};
use crate::ui::{Binding, Choice, Context, HitMap, Look, Page, Request, Screen};
use crate::voltorb::analysis::{Analyst, Reply, Review, ReviewedMove};
use crate::voltorb::session::Play;
use crate::voltorb::text::{Advice, Help, Text, explain};

#[derive(Debug, Clone)]
pub(crate) enum Action {
    /// Shows the position before this move. One past the last is the verdict.
    Show(usize),
    Close,
}

#[derive(Clone)]
pub(crate) struct ReviewScreen {
    review: Review,
    label: Phrase,
    analyst: Analyst,
    step: usize,
}

impl ReviewScreen {
    /// `None` if there is nothing to review.
    pub(crate) fn of_last_round(play: &Play, analyst: &Analyst) -> Option<Self> {
        let round = play.game.round();
        let label = Phrase::of(Text::ShortRound(play.game.round_number().to_string()))
            .then(" · ", Text::outcome(round.outcome()?));
        let review = Review::new(round, play.query())?;
        Some(Self { review, label, analyst: analyst.clone(), step: 0 })
    }

    /// Keeps the analyst on the open questions, and says what is known of the step that is shown.
    fn consult(&mut self, context: &mut Context) {
        let moves = &self.review.moves;
        // The move on the screen goes first, and then the late ones, which are quick.
        let by_urgency = moves.get(self.step).into_iter().chain(moves.iter().rev());
        self.analyst.ask(by_urgency.filter_map(ReviewedMove::open_query));
        let comment = moves
            .get(self.step)
            .map_or_else(|| explain::verdict(&self.review), explain::reviewed_move);
        context.info(comment.unwrap_or(Advice::Analysing));
    }
}

impl Screen for ReviewScreen {
    type Action = Action;
    type Event = Reply;
    type Dialog = Infallible;

    fn title(&self) -> [Phrase; 2] {
        [Phrase::of(Advice::Review), self.label.clone()]
    }

    fn keymap(&self) -> Vec<Binding<Action>> {
        let last = self.review.moves.len();
        let onwards = if self.step == last { Action::Close } else { Action::Show(self.step + 1) };
        vec![
            Binding::new(
                &[Left, Char('h')],
                Action::Show(self.step.saturating_sub(1)),
                Help::Previous,
            )
            .footer(Help::KeyPrevious),
            Binding::new(&[Right, Char('l')], Action::Show((self.step + 1).min(last)), Help::Next)
                .footer(Help::KeyNext),
            Binding::new(&[Enter, Char(' '), Char('v')], onwards, Help::Onwards),
            Binding::new(&[Home], Action::Show(0), Help::First),
            Binding::new(&[End], Action::Show(last), Help::Verdict).footer(Help::KeyVerdict),
            Binding::new(&[Esc, Char('q')], Action::Close, Help::Back).footer(Help::KeyClose),
        ]
    }

    fn enter(&mut self, context: &mut Context) {
        self.consult(context);
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Show(step) => self.step = step,
            Action::Close => context.request = Some(Request::Close),
        }
        self.consult(context);
    }

    fn receive(&mut self, reply: Reply, context: &mut Context) {
        if let Some(Err(error)) = self.analyst.receive(reply) {
            context.error(error);
        }
        for reviewed in &mut self.review.moves {
            if let Some(answer) =
                reviewed.open_query().and_then(|query| self.analyst.answer(&query))
            {
                reviewed.learn(answer.clone());
            }
        }
        self.consult(context);
    }

    fn is_busy(&self) -> bool {
        self.analyst.is_busy()
    }

    fn draw(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        self.draw_body(frame, area, look)
    }

    fn help(&self, page: &mut Page) {
        page.heading(Advice::Review);
        page.text(Help::ReviewBody);
    }

    fn menu(&self) -> Vec<Choice<Action>> {
        vec![Choice::new(Help::Back, Action::Close)]
    }
}
