//! The assistant's controller. It follows a visit to the real game, whichever mode the commands
//! come from, and says which question the solver should answer.

mod command;
mod compare;
mod report;
mod step;
#[cfg(test)]
mod tests;
mod unseen;

pub(crate) use command::{Adjustment, AssistantCommand, Entry, OddsFrom, Request};
pub(crate) use compare::{cost_of, cost_query, safer_rival};
pub(crate) use report::{AssistantReport, Refusal};

use self::step::{Origin, Step};
use crate::i18n::Message;
use crate::storage::Session;
use crate::voltorb::analysis::{Analysis, Query};
use crate::voltorb::domain::{Card, Position, Positions};
use crate::voltorb::session::{Draft, Snapshot, Visit};
use crate::voltorb::solver::NoCandidates;

/// What the player has been told to do in the position in play.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum NextMove {
    /// Flip this card, and say what it showed.
    Flip(Position),
    /// Flip all of `cards`, whose faces are certain, in any order. `first` is the hinted one.
    FlipCertain {
        first: Position,
        cards: Vec<(Position, Card)>,
    },
    CashOut,
}

impl NextMove {
    /// The card that a face goes to, when it is typed with no card's name.
    pub(crate) fn card(&self) -> Option<Position> {
        match *self {
            Self::Flip(at) | Self::FlipCertain { first: at, .. } => Some(at),
            Self::CashOut => None,
        }
    }

    /// All the cards to flip.
    pub(crate) fn cards(&self) -> Positions {
        match self {
            Self::Flip(at) => (*at).into(),
            Self::FlipCertain { cards, .. } => cards.iter().map(|&(at, _)| at).collect(),
            Self::CashOut => Positions::NONE,
        }
    }
}

pub(crate) struct AssistantController {
    session: Session<Visit>,
    advice: Option<NextMove>,
    /// The last entry, if it was refused because no level deals its board. It is tried again if
    /// the player now asks for odds from the clues alone.
    undealt: Option<Entry>,
}

impl AssistantController {
    pub(crate) fn new(session: Session<Visit>) -> Self {
        Self { session, advice: None, undealt: None }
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

    pub(crate) fn now(&self) -> &Snapshot {
        self.session.game().now()
    }

    pub(crate) fn draft(&self) -> Option<Draft> {
        self.session.game().draft
    }

    /// Saves the clues that are being typed.
    pub(crate) fn keep_draft(&mut self, draft: Option<Draft>) {
        if draft != self.draft() {
            self.session.change(|visit| visit.draft = draft);
        }
    }

    /// Carries out `command`, and saves the visit before anything is shown or searched.
    pub(crate) fn handle(&mut self, command: AssistantCommand) -> Vec<AssistantReport> {
        let outcome = match command {
            AssistantCommand::Enter(entry) => Ok(self.enter([entry])),
            AssistantCommand::Showed(face) => self.showed(face),
            AssistantCommand::TakeCertain => self.take_certain(),
            AssistantCommand::Undo => Ok(vec![self.undo()]),
            AssistantCommand::Redo => Ok(vec![self.redo()]),
            AssistantCommand::Ask(request) => self.check_request(request),
            AssistantCommand::Exit => Ok(vec![AssistantReport::Exit]),
        };
        outcome.unwrap_or_else(|refusal| vec![AssistantReport::Refused(refusal)])
    }

    /// Makes several entries as one step that can be undone. One that is refused is left out.
    pub(crate) fn enter(
        &mut self,
        entries: impl IntoIterator<Item = Entry>,
    ) -> Vec<AssistantReport> {
        let mut step = Step::new(self.now().clone(), Origin::Typing);
        for entry in entries {
            let undealt = self.undealt.take();
            let asks_for_clues_alone =
                entry == Entry::Adjust(Adjustment::Odds(OddsFrom::CluesAlone));
            self.add_to(&mut step, entry);
            if let Some(undealt) = undealt.filter(|_| asks_for_clues_alone) {
                self.add_to(&mut step, undealt);
            }
        }
        self.commit(step)
    }

    /// The same, for entries that come from a picture. If no level deals its board, that one
    /// round is played from the clues alone.
    pub(crate) fn enter_seen(&mut self, entries: Vec<Entry>) -> Vec<AssistantReport> {
        let mut step = Step::new(self.now().clone(), Origin::Picture);
        for entry in entries {
            self.undealt = None;
            self.add_to(&mut step, entry);
        }
        self.commit(step)
    }

    fn add_to(&mut self, step: &mut Step, entry: Entry) {
        match step.clone().enter(&entry) {
            Ok(longer) => *step = longer,
            Err(refusal) => {
                if refusal == Refusal::NoBoard(NoCandidates::NoLevel) {
                    self.undealt = Some(entry);
                }
                step.reports.push(AssistantReport::Refused(refusal));
            }
        }
    }

    fn commit(&mut self, Step { state, reports, .. }: Step) -> Vec<AssistantReport> {
        // Half-typed clues outlast a correction of the coins or the level, but not a change of round.
        let drops_draft = reports.iter().any(|report| {
            matches!(
                report,
                AssistantReport::PositionTaken(_)
                    | AssistantReport::RoundChanged
                    | AssistantReport::RoundEnded(_)
                    | AssistantReport::StartedOver
                    | AssistantReport::Adjusted(Adjustment::LeftTable)
            )
        });
        if state != *self.now() {
            self.advice = None;
            self.session.change(|visit| {
                visit.commit(state);
                visit.draft.take_if(|_| drops_draft);
            });
        } else if drops_draft {
            self.keep_draft(None);
        }
        reports
    }

    fn showed(&mut self, face: Card) -> Result<Vec<AssistantReport>, Refusal> {
        self.now().round.clues.ok_or(Refusal::NoClues)?;
        let at = self.advice.as_ref().and_then(NextMove::card).ok_or(Refusal::NoAdvisedCard)?;
        Ok(self.enter([Entry::flip(at, face)]))
    }

    fn take_certain(&mut self) -> Result<Vec<AssistantReport>, Refusal> {
        self.now().round.clues.ok_or(Refusal::NoClues)?;
        let Some(NextMove::FlipCertain { cards, .. }) = self.advice.clone() else {
            return Err(Refusal::NothingCertain);
        };
        Ok(self.enter([Entry::Cards(cards)]))
    }

    fn undo(&mut self) -> AssistantReport {
        if !self.session.change(Visit::undo) {
            return AssistantReport::NothingToUndo;
        }
        self.forget_position();
        AssistantReport::Undone
    }

    fn redo(&mut self) -> AssistantReport {
        if !self.session.change(Visit::redo) {
            return AssistantReport::NothingToRedo;
        }
        self.forget_position();
        AssistantReport::Redone
    }

    fn forget_position(&mut self) {
        self.advice = None;
        self.undealt = None;
    }

    fn check_request(&self, request: Request) -> Result<Vec<AssistantReport>, Refusal> {
        if matches!(request, Request::Hint | Request::Why | Request::Odds | Request::Line(_)) {
            self.now().round.puzzle().ok_or(Refusal::NoClues)??;
        }
        Ok(vec![AssistantReport::Show(request)])
    }

    /// Whether the last entry was refused because no level deals its board.
    pub(crate) fn offers_clues_alone(&self) -> bool {
        self.undealt.is_some()
    }

    /// The question about the round in play. Its answer goes to [`Self::receive`].
    pub(crate) fn query(&self) -> Option<Query> {
        let puzzle = self.now().round.puzzle()?.ok()?;
        Some(self.now().query_about(puzzle))
    }

    /// Takes the advice from an answer about the round in play.
    ///
    /// A hint that the search may still change is no advice. The player may be looking at the real
    /// game when it changes, and would then type one card's face for another.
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

    /// `None` between rounds, and until the solver has settled on a move.
    pub(crate) fn advice(&self) -> Option<&NextMove> {
        self.advice.as_ref()
    }
}
