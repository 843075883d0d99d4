//! Stepping through a finished round.

mod view;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::Detour;
use super::walk::Walk;
use crate::i18n::{Message, say};
use crate::storage::Store;
use crate::ui::Key::{Char, End, Enter, Esc, Home, Left, Right};
use crate::ui::Outline;
use crate::ui::{Binding, Choice, Context, HitMap, Look, Page, Request, Screen};
use crate::voltorb::analysis::{Analyst, GoalKind, ReviewStep, ReviewedMove, Verdict};
use crate::voltorb::session::LastRound;
use crate::voltorb::text::explain;
use crate::voltorb::tui::Event;
use crate::voltorb::tui::screens::Action;

#[derive(Debug, Clone)]
pub(crate) enum ReviewAction {
    /// Shows the review step with this index.
    Show(usize),
    ProofForward,
    ProofBack,
    Retry,
    Close,
}

pub(crate) struct ReviewScreen {
    round: LastRound,
    analyst: Analyst,
    /// `None` shows the first step that is a mistake or unjudged.
    chosen_step: Option<usize>,
    walk: Option<Walk>,
    detour: Option<Detour>,
}

impl ReviewScreen {
    pub(crate) fn new(round: LastRound, analyst: Analyst) -> Self {
        Self { round, analyst, chosen_step: None, walk: None, detour: None }
    }

    pub(crate) fn take_detour(&mut self) -> Option<Detour> {
        self.detour.take()
    }

    pub(crate) fn record(&self, store: &Store, context: &mut Context) {
        context.messages.extend(self.round.record(store).map(Message::error));
    }

    fn verdict_index(&self) -> usize {
        self.round.review.steps().len()
    }

    fn shown_index(&self) -> usize {
        self.chosen_step.or(self.round.review.first_doubtful_step()).unwrap_or(self.verdict_index())
    }

    fn shown_step(&self) -> Option<ReviewStep<'_>> {
        self.round.review.steps().nth(self.shown_index())
    }

    fn proof(&self) -> Option<Walk> {
        let reviewed = self.shown_step()?.main_move();
        let analysis = reviewed.analysis()?;
        let played = reviewed.played.and_then(|at| analysis.reason(at));
        Walk::new(reviewed.query.puzzle, played.as_ref()).or_else(|| Walk::of_hint(analysis))
    }

    fn step_to_retry(&self) -> Option<ReviewStep<'_>> {
        let review = &self.round.review;
        self.shown_step().or_else(|| match review.verdict() {
            Some(Verdict::Costliest(index) | Verdict::NeedlessGamble(index)) => {
                review.steps().nth(index)
            }
            _ => review.steps().next(),
        })
    }

    fn update_advice(&mut self, context: &mut Context) {
        let review = &self.round.review;
        let step = self.shown_step();
        // After the shown move, later positions come first, since they are quicker.
        let by_urgency =
            step.map(ReviewStep::main_move).into_iter().chain(review.moves.iter().rev());
        let questions: Vec<_> = by_urgency.filter_map(ReviewedMove::open_query).collect();
        let comment = step.map_or_else(|| explain::verdict(review), explain::reviewed_step);
        let comment = comment.unwrap_or(say!(advice_analysing));
        context.info(self.walk.as_ref().map_or(comment, Walk::sentence));
        self.analyst.ask(questions);
    }
}

impl Screen for ReviewScreen {
    type Action = Action;
    type Event = Event;

    fn outline(&self) -> Outline<Action> {
        let review = &self.round.review;
        let round = say!(game_short_round, round = self.round.play.game.round_number());
        let goal = Some(review.objective().kind()).filter(|&it| it != GoalKind::Win);
        let subject = round
            .then_some(" · ", review.round.outcome())
            .then_some(" · ", goal.map(|goal| say!(goal_for, goal)));
        let menu = vec![Choice::new(say!(help_back), ReviewAction::Close)];
        Outline {
            is_busy: self.analyst.is_busy(),
            ..Outline::new(say!(advice_review), subject, menu)
        }
    }

    fn keymap(&self) -> Vec<Binding<Action>> {
        let last = self.verdict_index();
        let shown = self.shown_index();
        let onwards =
            if shown == last { ReviewAction::Close } else { ReviewAction::Show(shown + 1) };
        vec![
            Binding::new(
                &[Left, Char('h')],
                ReviewAction::Show(shown.saturating_sub(1)),
                say!(help_previous),
            )
            .footer_if(shown > 0, say!(key_previous)),
            Binding::new(
                &[Right, Char('l')],
                ReviewAction::Show((shown + 1).min(last)),
                say!(help_next),
            )
            .footer_if(shown < last, say!(key_next)),
            Binding::new(&[Enter, Char(' '), Char('v')], onwards, say!(help_onwards)),
            Binding::letter(
                't',
                ReviewAction::ProofForward,
                say!(help_proof_step),
                say!(key_proof),
            )
            .when(shown < last),
            Binding::letter(
                'b',
                ReviewAction::ProofBack,
                say!(help_hint_back),
                say!(key_step_back),
            )
            .when(self.walk.as_ref().is_some_and(Walk::can_step_back)),
            Binding::letter('r', ReviewAction::Retry, say!(help_retry), say!(key_retry)),
            Binding::new(&[Home], ReviewAction::Show(0), say!(help_first)),
            Binding::new(&[End], ReviewAction::Show(last), say!(help_verdict))
                .footer_if(shown < last, say!(key_verdict)),
            Binding::new(&[Esc, Char('q')], ReviewAction::Close, say!(help_back))
                .footer(say!(key_close)),
        ]
    }

    fn enter(&mut self, context: &mut Context) {
        self.update_advice(context);
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        let Action::Review(action) = action else { return };
        // From now on, the solver's answers no longer move the screen.
        self.chosen_step = Some(self.shown_index());
        match action {
            ReviewAction::Show(index) => {
                self.chosen_step = Some(index);
                self.walk = None;
            }
            ReviewAction::ProofForward => {
                self.walk = self.walk.take().or_else(|| self.proof());
                let Some(walk) = &mut self.walk else {
                    return context.info(say!(advice_no_proof_here));
                };
                walk.step();
            }
            ReviewAction::ProofBack => self.walk.iter_mut().for_each(Walk::step_back),
            ReviewAction::Retry => {
                let flips = self.step_to_retry().map_or(0, ReviewStep::flips_before);
                self.detour = Some(Detour::Retry(Box::new(self.round.play.retry(flips))));
            }
            ReviewAction::Close => context.request = Some(Request::Close),
        }
        self.update_advice(context);
    }

    fn receive(&mut self, event: Event, context: &mut Context) {
        let Event::Answer(reply) = event else { return };
        if let Some(Err(error)) = self.analyst.receive(*reply) {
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

    fn draw(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        self.draw_body(frame, area, look)
    }

    fn help(&self, page: &mut Page) {
        page.heading(say!(advice_review));
        page.text(say!(help_review_body));
        if self.round.review.objective().kind() == GoalKind::Coins {
            page.text(say!(goal_what_worth_is));
        }
    }
}
