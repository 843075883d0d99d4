//! The controller of the assistant, which advises someone who is playing the real game. It keeps
//! track of that game's clues and flips, and decides what to ask the solver. The full-screen
//! interface and line mode both use it.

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

/// The move that the assistant has advised in the current position.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum NextMove {
    /// The player should flip this card, and then type its face.
    Flip(Position),
    /// The player should flip all of `cards`, in any order. The assistant already knows their
    /// faces. `first` is the card that the hint names.
    FlipCertain {
        first: Position,
        cards: Vec<(Position, Card)>,
    },
    CashOut,
}

impl NextMove {
    /// Returns the card to flip first, or `None` for cashing out. If the player types only a face,
    /// such as `2`, the face is recorded for this card.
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
    /// The player's last input, if it was refused because no level deals such a board. If the
    /// player's very next input asks for odds that ignore the level, the refused input is tried
    /// again.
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

    /// Saves the partly typed clues, so that they survive closing the program.
    pub(crate) fn keep_draft(&mut self, draft: Option<Draft>) {
        if draft != self.draft() {
            self.session.change(|visit| visit.draft = draft);
        }
    }

    /// Carries out `command`, and returns what happened. Any change is saved before this returns,
    /// so it is safe on disk before the caller shows it or starts the solver.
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

    /// Applies several inputs from the player as one step that can be undone. An input that is
    /// refused is skipped, and the others still apply.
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

    /// Applies `entries`, the clues and flips read from a screenshot, as a single undo step.
    ///
    /// A board that can't occur at any level is refused when typed, but is accepted here, because a
    /// screenshot has no typos. Its odds are then computed from the clues alone.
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
        // The draft holds clues that the player has only partly typed. Drop it when the round
        // changes or ends, but keep it if they only corrected the coins or the level.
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

    /// Whether to offer odds that ignore the level. They are offered after the player enters a
    /// board that can't occur at any level.
    pub(crate) fn offers_clues_alone(&self) -> bool {
        self.undealt.is_some()
    }

    /// Returns the question for the solver about the round in play. Pass the solver's answer to
    /// [`Self::receive`].
    pub(crate) fn query(&self) -> Option<Query> {
        let puzzle = self.now().round.puzzle()?.ok()?;
        Some(self.now().query_about(puzzle))
    }

    /// Sets the advised move from the solver's `analysis`. Does nothing if `analysis` isn't about
    /// the round in play.
    ///
    /// Also does nothing while the search may still change its hint, because advice must not change
    /// once it is shown. The player flips the advised card in the real game, and types only its
    /// value, such as `2`. If the advice had changed meanwhile, that value would be recorded for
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

    /// Returns the advised move. `None` between rounds, and while the solver may still change its
    /// choice.
    pub(crate) fn advice(&self) -> Option<&NextMove> {
        self.advice.as_ref()
    }
}
