//! The controller of the assistant, which advises someone who plays the real game.

mod command;
mod compare;
mod edit;
#[cfg(test)]
mod model_tests;
mod report;
#[cfg(test)]
mod tests;
mod typed;

pub(crate) use command::{AssistantCommand, Entry, Request};
pub(crate) use compare::{cost_of, cost_query, safer_rival};
pub(crate) use edit::Edit;
pub(crate) use report::{AssistantReport, Refusal};

use crate::i18n::{Message, Phrase, say};
use crate::storage::Session;
use crate::voltorb::analysis::{Analysis, Query};
use crate::voltorb::domain::{Card, Position, Positions};
use crate::voltorb::session::{Draft, Fact, OddsFrom, Row, Standing, Visit};
use crate::voltorb::solver::NoCandidates;
use crate::voltorb::text::visit;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum NextMove {
    Flip(Position),
    /// Their faces are known, so any order will do. The hint names `first`.
    FlipCertain {
        first: Position,
        cards: Vec<(Position, Card)>,
    },
    CashOut,
}

impl NextMove {
    pub(crate) fn card(&self) -> Option<Position> {
        match *self {
            Self::Flip(at) | Self::FlipCertain { first: at, .. } => Some(at),
            Self::CashOut => None,
        }
    }

    pub(crate) fn cards(&self) -> Positions {
        match self {
            Self::Flip(at) => (*at).into(),
            Self::FlipCertain { cards, .. } => cards.iter().map(|&(at, _)| at).collect(),
            Self::CashOut => Positions::NONE,
        }
    }
}

/// Advice stands only for a board that is in view, or that nobody is watching.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sight {
    Clear,
    Lost,
}

pub(crate) struct AssistantController {
    session: Session<Visit>,
    now: Standing,
    advice: Option<NextMove>,
    sight: Sight,
    /// The last entry, if no level deals its board. Asking for the clues alone takes it after all.
    undealt: Option<Entry>,
}

impl AssistantController {
    pub(crate) fn new(session: Session<Visit>) -> Self {
        let now = session.game().ledger().standing();
        Self { session, now, advice: None, sight: Sight::Clear, undealt: None }
    }

    pub(crate) fn session(&self) -> &Session<Visit> {
        &self.session
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Message> {
        self.session.take_notices().collect()
    }

    pub(crate) fn into_session(self) -> Session<Visit> {
        self.session
    }

    pub(crate) fn now(&self) -> &Standing {
        &self.now
    }

    pub(crate) fn draft(&self) -> Option<Draft> {
        self.session.game().draft
    }

    pub(crate) fn keep_draft(&mut self, draft: Option<Draft>) {
        if draft != self.draft() {
            self.session.change(|visit| visit.draft = draft);
        }
    }

    /// Any change is saved before this returns.
    pub(crate) fn handle(&mut self, command: AssistantCommand) -> Vec<AssistantReport> {
        let outcome = match command {
            AssistantCommand::Enter(entry) => Ok(self.enter([entry])),
            AssistantCommand::Showed(face) => self.showed(face),
            AssistantCommand::TakeCertain => self.take_certain(),
            AssistantCommand::Undo => {
                Ok(self.step(Visit::undo, say!(assist_undone), say!(assist_nothing_to_undo)))
            }
            AssistantCommand::Redo => {
                Ok(self.step(Visit::redo, say!(assist_redone), say!(assist_nothing_to_redo)))
            }
            AssistantCommand::Ask(request) => self.check_request(request),
            AssistantCommand::Play => Ok(vec![AssistantReport::Play]),
            AssistantCommand::Exit => Ok(vec![AssistantReport::Exit]),
        };
        outcome.unwrap_or_else(|refusal| vec![AssistantReport::Refused(refusal)])
    }

    /// Takes several entries as one step of undo. One that is refused is skipped.
    pub(crate) fn enter(
        &mut self,
        entries: impl IntoIterator<Item = Entry>,
    ) -> Vec<AssistantReport> {
        let mut undealt = self.undealt.take();
        let reports = self.edit(|edit| {
            for entry in entries {
                let retried = undealt
                    .take()
                    .filter(|_| entry == Entry::Fact(Fact::Odds(OddsFrom::CluesAlone)));
                for entry in [entry].into_iter().chain(retried) {
                    let mut longer = edit.clone();
                    match longer.enter(&entry) {
                        Ok(()) => *edit = longer,
                        Err(refusal) => {
                            undealt = Some(entry)
                                .filter(|_| refusal == Refusal::NoBoard(NoCandidates::NoLevel));
                            edit.reports.push(AssistantReport::Refused(refusal));
                        }
                    }
                }
            }
        });
        self.undealt = undealt;
        reports
    }

    /// Saves what `write` writes as one step of undo.
    pub(crate) fn edit(&mut self, write: impl FnOnce(&mut Edit)) -> Vec<AssistantReport> {
        let before = self.session.game().ledger();
        let mut edit = Edit {
            ledger: before.clone(),
            now: self.now.clone(),
            rows: Vec::new(),
            reports: Vec::new(),
        };
        write(&mut edit);
        let Edit { ledger, now, rows, mut reports } = edit;

        let was_short = now.target.is_some_and(|target| self.now.coins < target.coins);
        let reached = now.target.filter(|_| was_short && now.has_reached_target());
        reports.extend(reached.map(visit::congratulation).map(AssistantReport::News));
        let is_new_question = now.question().is_some()
            && (self.now.question().is_none() || now.in_question != self.now.in_question);
        reports.extend(is_new_question.then_some(AssistantReport::EndingAsked));

        // Half-typed clues outlast a correction of the coins or the level.
        let is_about_the_round = |report: &AssistantReport| {
            matches!(report, AssistantReport::RoundChanged | AssistantReport::RoundEnded(_))
        };
        let starts_afresh =
            |row: &Row| matches!(row, Row::Fact(Fact::StartOver(_) | Fact::LeftTable));
        if reports.iter().any(is_about_the_round) || rows.iter().any(starts_afresh) {
            self.keep_draft(None);
        }
        if ledger != before {
            self.session.change(|visit| visit.commit(rows));
            self.stand_at(now);
        }
        reports
    }

    fn stand_at(&mut self, now: Standing) {
        if now.query() != self.now.query() {
            self.advice = None;
        }
        self.now = now;
        self.undealt = None;
    }

    fn showed(&mut self, face: Card) -> Result<Vec<AssistantReport>, Refusal> {
        self.now.round.clues.ok_or(Refusal::NoClues)?;
        let at = self.advice().and_then(NextMove::card).ok_or(Refusal::NoAdvisedCard)?;
        Ok(self.enter([Entry::flip(at, face)]))
    }

    fn take_certain(&mut self) -> Result<Vec<AssistantReport>, Refusal> {
        self.now.round.clues.ok_or(Refusal::NoClues)?;
        let Some(NextMove::FlipCertain { cards, .. }) = self.advice().cloned() else {
            return Err(Refusal::NothingCertain);
        };
        Ok(self.enter([Entry::Cards(cards)]))
    }

    fn step(
        &mut self,
        step: fn(&mut Visit) -> Option<()>,
        done: Phrase,
        not_done: Phrase,
    ) -> Vec<AssistantReport> {
        let news = self.session.change(step).map_or(not_done, |()| done);
        self.stand_at(self.session.game().ledger().standing());
        vec![AssistantReport::Adjusted(Some(news))]
    }

    fn check_request(&self, request: Request) -> Result<Vec<AssistantReport>, Refusal> {
        if matches!(request, Request::Hint | Request::Why | Request::Odds | Request::Line(_)) {
            self.now.round.puzzle().ok_or(Refusal::NoClues)??;
        }
        Ok(vec![AssistantReport::Show(request)])
    }

    pub(crate) fn offers_clues_alone(&self) -> bool {
        self.undealt.is_some()
    }

    pub(crate) fn set_sight(&mut self, sight: Sight) {
        self.sight = sight;
    }

    /// The question for the solver. Pass its answer to [`Self::receive`].
    pub(crate) fn query(&self) -> Option<Query> {
        self.now.query().filter(|_| self.sight == Sight::Clear)
    }

    /// A hint that may still change is no advice: the player types only a face, and it would go to
    /// the wrong card.
    pub(crate) fn receive(&mut self, analysis: &Analysis) {
        let is_current = self.query().map(Query::for_hint) == Some(analysis.query.for_hint());
        if !is_current || !analysis.has_final_hint() {
            return;
        }
        let certain = analysis.certain_cards().iter();
        let cards: Vec<_> =
            certain.filter_map(|at| Some((at, analysis.certain_face(at)?))).collect();
        self.advice = match analysis.hinted_card() {
            Some(at) if cards.is_empty() => Some(NextMove::Flip(at)),
            Some(first) => Some(NextMove::FlipCertain { first, cards }),
            None => analysis.advises_cash_out().then_some(NextMove::CashOut),
        };
    }

    pub(crate) fn advice(&self) -> Option<&NextMove> {
        self.advice.as_ref().filter(|_| self.sight == Sight::Clear)
    }
}
