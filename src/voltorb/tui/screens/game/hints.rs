//! The odds and the hints on the game's screen.

use super::{GameScreen, Phase};
use crate::i18n::Message;
use crate::ui::Context;
use crate::voltorb::analysis::{Analysis, Query};
use crate::voltorb::domain::GameError;
use crate::voltorb::session::Play;
use crate::voltorb::text::{Text, explain};
use crate::voltorb::tui::screens::walk::Walk;

/// How a hint is given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    InStages,
    AtOnce,
}

impl GameScreen<'_> {
    /// The question about the current position, while the odds or a hint are wanted.
    fn query(&self) -> Option<Query> {
        let is_wanted =
            self.phase() == Phase::Playing && (self.shows_odds || self.awaited_hint.is_some());
        is_wanted.then(|| self.session.game().query(self.goal))
    }

    pub(super) fn analysis(&self) -> Option<&Analysis> {
        self.analyst.answer(&self.query()?)?.as_ref().ok()
    }

    pub(super) fn ask_hint(&mut self, pace: Pace, context: &mut Context) {
        match (self.phase(), &mut self.walk, pace) {
            (Phase::RoundOver | Phase::Result, ..) => context.error(GameError::RoundOver),
            (_, Some(walk), Pace::InStages) => {
                walk.step();
                context.info(walk.sentence());
                self.cursor = walk.reached().unwrap_or(self.cursor);
            }
            _ => {
                let play = self.session.game();
                self.owes_warning = self.session.has_records() && play.is_recorded_as_unassisted();
                (self.walk, self.awaited_hint) = (None, Some(pace));
            }
        }
    }

    /// Gives the hint if it is awaited and known, and keeps the analyst on the current position.
    pub(super) fn update_advice(&mut self, context: &mut Context) {
        let puzzle = Some(self.game().round().puzzle()).filter(|_| self.phase() == Phase::Playing);
        self.walk.take_if(|walk| Some(walk.puzzle) != puzzle);
        if self.query().is_some() {
            self.session.change(Play::note_help);
        }
        if let Some((pace, analysis)) = self.awaited_hint.zip(self.analysis()) {
            let walk = Walk::of_hint(analysis).filter(|_| pace == Pace::InStages);
            context.messages.extend(
                walk.as_ref().map(Walk::sentence).or_else(|| explain::hint(analysis)).map(|it| {
                    Message::info(it.then_some(" ", self.owes_warning.then_some(Text::NowAssisted)))
                }),
            );
            let (card, is_final) =
                (analysis.hinted_card().filter(|_| walk.is_none()), analysis.has_final_hint());
            (self.cursor, self.walk) = (card.unwrap_or(self.cursor), walk);
            self.awaited_hint.take_if(|_| is_final);
        }
        self.analyst.ask(self.query());
        context.messages.extend(self.session.take_notices());
    }
}
