//! Shows the odds and the hints that the player has asked for, as the solver's answers arrive.

use crate::i18n::say;
use crate::ui::Context;
use crate::voltorb::analysis::{Analysis, Analyst, NoAnswer, Query, SolverReply};
use crate::voltorb::control::{AdviceSource, GameController, Question};
use crate::voltorb::domain::{Position, Puzzle};
use crate::voltorb::text::explain;
use crate::voltorb::tui::screens::walk::Walk;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Odds {
    Off,
    /// The odds have just been turned on, and the message bar hasn't announced it yet.
    JustOn,
    On,
}

struct AwaitedHint {
    question: Question,
    found: Option<Analysis>,
    /// Presses of the hint key while the solver was still at work.
    steps_ahead: usize,
}

#[derive(Debug, Clone, Copy)]
struct Advised {
    puzzle: Puzzle,
    card: Position,
}

pub(super) struct Coach {
    analyst: Analyst,
    query: Option<Query>,
    odds: Odds,
    awaited: Option<AwaitedHint>,

    walk: Option<Walk>,
    advised: Option<Advised>,
}

impl Coach {
    pub(super) fn new(analyst: Analyst) -> Self {
        Self { analyst, query: None, odds: Odds::Off, awaited: None, walk: None, advised: None }
    }

    pub(super) fn clear(&mut self) {
        *self = Self::new(self.analyst.clone());
    }

    pub(super) fn take_up(&mut self, question: Question, advice: &AdviceSource) {
        let found = match advice {
            AdviceSource::ToFind(query) => {
                self.query = Some(*query);
                None
            }
            AdviceSource::Found(analysis) => Some(Analysis::clone(analysis)),
        };
        match question {
            Question::Odds if self.odds == Odds::Off => self.odds = Odds::JustOn,
            Question::Odds => {}
            Question::Hint | Question::Why => {
                self.walk = None;
                self.awaited = Some(AwaitedHint { question, found, steps_ahead: 0 });
            }
        }
    }

    /// Turns the odds off, and returns whether they were on.
    pub(super) fn hide_odds(&mut self, context: &mut Context) -> bool {
        let were_on = std::mem::replace(&mut self.odds, Odds::Off) != Odds::Off;
        if were_on {
            context.info(say!(advice_odds_off));
        }
        were_on
    }

    /// `false` if no hint is on its way.
    pub(super) fn step_ahead(&mut self) -> bool {
        self.awaited.as_mut().map(|awaited| awaited.steps_ahead += 1).is_some()
    }

    /// Cancels the hint that is being computed, and returns whether there was one.
    pub(super) fn stop_waiting(&mut self) -> bool {
        self.awaited.take().is_some()
    }

    pub(super) fn lacks_odds_for(&self, game: &GameController) -> bool {
        self.shows_odds() && game.is_round_in_play() && self.query != Some(game.query())
    }

    /// Discards advice about an earlier position, shows a requested hint once it is ready, and
    /// tells the solver which position to analyse.
    pub(super) fn refresh(
        &mut self,
        game: &GameController,
        context: &mut Context,
    ) -> Option<Position> {
        let puzzle = game.is_round_in_play().then(|| game.puzzle());
        self.walk.take_if(|walk| Some(walk.puzzle) != puzzle);
        self.advised.take_if(|advised| Some(advised.puzzle) != puzzle);
        self.query.take_if(|query| Some(query.puzzle) != puzzle);
        if self.odds == Odds::JustOn {
            self.odds = Odds::On;
            let has_chances = self.query.is_some_and(Query::has_chances);
            let words =
                if has_chances { say!(advice_odds_on) } else { say!(advice_certainties_on) };
            context.info(words);
        }
        let card = self.give_hint(game, context);
        let is_wanted = self.shows_odds() || self.awaited.is_some();
        self.analyst.ask(self.query.filter(|_| is_wanted));
        card
    }

    fn give_hint(&mut self, game: &GameController, context: &mut Context) -> Option<Position> {
        let awaited = self.awaited.as_ref()?;
        let mut analysis = awaited.found.as_ref().or_else(|| self.analysis())?.clone();
        analysis.skip_marked_steps(game.notes());
        let analysis = &analysis;
        let mut walk = Walk::of_hint(analysis).filter(|_| awaited.question == Question::Why);
        if let Some(walk) = &mut walk {
            (0..awaited.steps_ahead).for_each(|_| walk.step());
        }
        let words = walk.as_ref().map(|walk| walk.sentence_against(game.notes())).or_else(|| {
            let contradiction = explain::hint_against_marks(analysis, game.notes());
            Some(explain::hint(analysis)?.then_some(" ", contradiction))
        });
        if let Some(words) = words {
            context.info(words);
        }
        let card = walk.as_ref().map_or(analysis.hinted_card(), Walk::reached);
        if analysis.has_final_hint() {
            self.awaited = None;
        }
        self.advised =
            card.filter(|_| walk.is_none()).map(|card| Advised { puzzle: game.puzzle(), card });
        self.walk = walk;
        card
    }

    pub(super) fn receive(&mut self, reply: SolverReply) -> Option<NoAnswer> {
        let failure = self.analyst.receive(reply)?.as_ref().err()?.clone();
        self.odds = Odds::Off;
        self.awaited = None;
        Some(failure)
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.analyst.answer(self.query.as_ref()?)?.as_ref().ok()
    }

    pub(super) fn odds(&self) -> Option<&Analysis> {
        self.analysis().filter(|_| self.shows_odds())
    }

    pub(super) fn shows_odds(&self) -> bool {
        self.odds != Odds::Off
    }

    pub(super) fn walk(&mut self) -> Option<&mut Walk> {
        self.walk.as_mut()
    }

    pub(super) fn shown_walk(&self) -> Option<&Walk> {
        self.walk.as_ref()
    }

    /// Returns the card that the current hint recommends.
    pub(super) fn advised_card(&self) -> Option<Position> {
        self.walk.as_ref().map_or(self.advised.map(|advised| advised.card), Walk::reached)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.analyst.is_busy()
    }
}
