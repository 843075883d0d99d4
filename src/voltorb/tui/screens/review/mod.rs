//! Stepping through a finished round.

mod view;

use std::convert::Infallible;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::walk::Walk;
use crate::i18n::Phrase;
use crate::ui::Key::{Char, End, Enter, Esc, Home, Left, Right};
use crate::ui::{Binding, Choice, Context, HitMap, Look, Page, Request, Screen};
use crate::voltorb::analysis::{Analyst, GoalKind, Reply, ReviewedMove, Verdict};
use crate::voltorb::session::{LastRound, Play};
use crate::voltorb::text::{Advice, Aim, Help, Text, explain};

#[derive(Debug, Clone)]
pub(crate) enum Action {
    /// Shows the position before this move. One past the last is the verdict.
    Show(usize),
    Proof,
    Retry,
    Close,
}

pub(crate) struct ReviewScreen {
    pub(crate) round: LastRound,
    /// The round to try again, which this screen closes for.
    pub(crate) retry: Option<Play>,
    analyst: Analyst,
    step: usize,
    walk: Option<Walk>,
}

impl ReviewScreen {
    pub(crate) fn new(round: LastRound, analyst: Analyst) -> Self {
        Self { round, retry: None, analyst, step: 0, walk: None }
    }

    /// The proof of the card that was played, or of the safe one that was passed over.
    fn proof(&self) -> Option<Walk> {
        let reviewed = self.round.review.moves.get(self.step)?;
        let analysis = reviewed.analysis()?;
        Walk::new(
            reviewed.query.puzzle,
            reviewed.played.and_then(|at| analysis.reason(at)).as_ref(),
        )
        .or_else(|| Walk::of_hint(analysis))
    }

    /// Keeps the analyst on the open questions, and says what is known of the step that is shown.
    fn update_advice(&mut self, context: &mut Context) {
        let moves = &self.round.review.moves;
        // The move on the screen goes first, and then the late ones, which are quick.
        let by_urgency = moves.get(self.step).into_iter().chain(moves.iter().rev());
        self.analyst.ask(by_urgency.filter_map(ReviewedMove::open_query));
        let comment = moves
            .get(self.step)
            .map_or_else(|| explain::verdict(&self.round.review), explain::reviewed_move);
        context.info(
            self.walk
                .as_ref()
                .map_or_else(|| Phrase::of(comment.unwrap_or(Advice::Analysing)), Walk::sentence),
        );
    }
}

impl Screen for ReviewScreen {
    type Action = Action;
    type Event = Reply;
    type Dialog = Infallible;

    fn title(&self) -> [Phrase; 2] {
        let review = &self.round.review;
        let round = Phrase::of(Text::ShortRound(self.round.play.game.round_number().to_string()));
        [
            Phrase::of(Advice::Review),
            round.then_some(" · ", review.round.outcome().map(Text::outcome)).then_some(
                " · ",
                Some(review.objective().kind()).filter(|&it| it != GoalKind::Win).map(Aim::For),
            ),
        ]
    }

    fn keymap(&self) -> Vec<Binding<Action>> {
        let last = self.round.review.moves.len();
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
            Binding::letter('t', Action::Proof, Help::ProofStep, Help::KeyProof)
                .when(self.step < last),
            Binding::letter('r', Action::Retry, Help::Retry, Help::KeyRetry),
            Binding::new(&[Home], Action::Show(0), Help::First),
            Binding::new(&[End], Action::Show(last), Help::Verdict).footer(Help::KeyVerdict),
            Binding::new(&[Esc, Char('q')], Action::Close, Help::Back).footer(Help::KeyClose),
        ]
    }

    fn enter(&mut self, context: &mut Context) {
        self.update_advice(context);
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Show(step) => (self.step, self.walk) = (step, None),
            Action::Proof => {
                self.walk = self.walk.take().or_else(|| self.proof());
                let Some(walk) = &mut self.walk else { return context.info(Advice::NoProofHere) };
                walk.step();
            }
            Action::Retry => {
                let flips = match self.round.review.verdict() {
                    _ if self.step < self.round.review.moves.len() => self.step,
                    Some(Verdict::Costliest(index)) => index,
                    _ => 0,
                };
                (self.retry, context.request) =
                    (Some(self.round.play.retry(flips)), Some(Request::Close));
            }
            Action::Close => context.request = Some(Request::Close),
        }
        self.update_advice(context);
    }

    fn receive(&mut self, reply: Reply, context: &mut Context) {
        if let Some(Err(error)) = self.analyst.receive(reply) {
            context.error(error);
        }
        for reviewed in &mut self.round.review.moves {
            if let Some(answer) =
                reviewed.open_query().and_then(|query| self.analyst.answer(&query))
            {
                reviewed.learn(answer.clone());
            }
        }
        self.update_advice(context);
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
        if self.round.review.objective().kind() == GoalKind::Coins {
            page.text(Aim::WhatWorthIs);
        }
    }

    fn menu(&self) -> Vec<Choice<Action>> {
        vec![Choice::new(Help::Back, Action::Close)]
    }
}
