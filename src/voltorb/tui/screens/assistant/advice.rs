//! What the assistant tells the player to do.

use super::Assistant;
use crate::i18n::{Message, Phrase};
use crate::ui::Context;
use crate::voltorb::analysis::{Analysis, Answer, NoAnswer, Query};
use crate::voltorb::domain::{Card, Outcome};
use crate::voltorb::solver::NoCandidates;
use crate::voltorb::text::{Assist, explain};

impl Assistant {
    fn query(&self) -> Option<Query> {
        self.now().query().filter(|_| self.form.is_none())
    }

    pub(super) fn answer(&self) -> Option<&Answer> {
        self.analyst.answer(&self.query()?)
    }

    pub(super) fn analysis(&self) -> Option<&Analysis> {
        self.answer()?.as_ref().ok()
    }

    /// The cursor's card, if it can only be one number.
    pub(super) fn certain_card(&self) -> Option<Card> {
        let faces = self.analysis()?.odds.faces(self.cursor);
        let is_open = self.round().card(self.cursor).is_none() && !faces.contains(Card::Voltorb);
        faces.cards().next().filter(|_| is_open && faces.cards().count() == 1)
    }

    /// Keeps the analyst on the current position, and gives the advice that is owed once it is known.
    pub(super) fn update_advice(&mut self, context: &mut Context) {
        self.analyst.ask(self.query());
        if self.owes_advice {
            // The last position's advice mustn't stand while this one's is worked out.
            context.clears_messages = true;
            context.messages.extend(self.advice().map(|it| it.after(self.news.clone())));
            let hint =
                self.analysis().and_then(Analysis::hinted_card).filter(|_| self.follows_hint);
            self.cursor = hint.unwrap_or(self.cursor);
            self.owes_advice = self.query().is_some()
                && self.answer().is_none_or(|it| it.as_ref().is_ok_and(|it| !it.has_final_hint()));
            self.news.take_if(|_| !self.owes_advice);
        }
        context.messages.extend(self.session.take_notices());
    }

    fn advice(&self) -> Option<Message> {
        let round = self.round();
        Some(match (round.puzzle(), round.outcome(), self.answer()) {
            (None, ..) => {
                Message::info(round.level.map_or(Assist::EnterClues, Assist::EnterNextClues))
            }
            _ if self.form.is_some() => Message::info(Assist::EditClues),
            (Some(Err(error)), ..) => {
                Message::error(Phrase::of(error).then(" ", self.offer_correction()))
            }
            (_, Some(Outcome::Won), _) => Message::info(Assist::WonThenEnter),
            (_, Some(_), _) => Message::info(Assist::LostThenEnter),
            (_, None, Some(Err(error @ NoAnswer::SolverFailed))) => Message::error(error),
            (_, None, Some(Err(NoAnswer::NoCandidates(error)))) => {
                let blames_card = *error == NoCandidates::NoGrid || round.last.is_some();
                Message::error(Phrase::of(error).then(
                    " ",
                    if blames_card { self.offer_correction() } else { Assist::OfferCluesAlone },
                ))
            }
            (_, None, Some(Ok(analysis))) => {
                let is_first = self.now().lacks_level() && round.flips() == 0;
                Message::info(
                    explain::hint(analysis)?.then_some(" ", is_first.then_some(Assist::LacksLevel)),
                )
            }
            (_, None, None) => return None,
        })
    }

    /// Offers to undo the last card, or else to correct the clues.
    fn offer_correction(&self) -> Assist {
        let last = self.round().last.and_then(|at| Some((at, self.round().card(at)?)));
        last.map_or(Assist::OfferCorrection, |(at, card)| Assist::OfferUndo(at, card))
    }
}
