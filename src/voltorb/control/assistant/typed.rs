//! The rows that each typed entry writes.

use super::{AssistantReport, Edit, Entry, Refusal};
use crate::i18n::say;
use crate::voltorb::analysis::{GoalKind, prior};
use crate::voltorb::domain::{
    Card, GameError, Level, Levels, Outcome, Position, Positions, Puzzle, grids,
};
use crate::voltorb::session::{Ending, Fact, OddsFrom, Origin, SeenRound};
use crate::voltorb::solver::{Candidates, NoCandidates};

impl Edit {
    /// A refusal may leave the edit half made, so call this on a copy.
    pub(super) fn enter(&mut self, entry: &Entry) -> Result<(), Refusal> {
        match *entry {
            Entry::Position { puzzle, level } => self.take_position(&puzzle, level),
            Entry::CorrectClues(clues) => self.change_round(|round| round.clues = Some(clues)),
            Entry::Cards(ref cards) => self.take_cards(cards),
            Entry::Clear(at) => self.change_round(|round| round.clear(at)),
            Entry::Lost(at) => self.change_round(|round| round.flip(at, Card::Voltorb)),
            Entry::CashOut => self.cash_out(),
            Entry::Ended(outcome) => self.answer(outcome),
            Entry::Fact(fact) => self.take_fact(fact),
        }
    }

    fn change_round(&mut self, change: impl FnOnce(&mut SeenRound)) -> Result<(), Refusal> {
        let mut round = self.now.round.clone();
        round.clues.ok_or(Refusal::NoClues)?;
        change(&mut round);
        if round.origin == Origin::Asked && round.last.is_some() {
            round.origin = Origin::Typed;
        }
        self.record_if_possible(round)
    }

    fn record_if_possible(&mut self, round: SeenRound) -> Result<(), Refusal> {
        let rules = self.now.rules;
        let puzzle = round.puzzle().ok_or(Refusal::NoClues)??;
        grids::find(&puzzle, Positions::NONE).ok_or(NoCandidates::NoGrid)?;
        let is_known_fan_game = self.now.fits_no_level && round.clues == self.now.round.clues;
        let needs_level = self.now.odds == OddsFrom::Level && !is_known_fan_game;
        if needs_level && Levels::any(rules).dealing(&puzzle, rules).is_empty() {
            return Err(NoCandidates::NoLevel.into());
        }
        if round == self.now.round {
            self.reports.push(AssistantReport::RoundChanged);
        }
        self.record(round);
        Ok(())
    }

    fn take_position(&mut self, puzzle: &Puzzle, level: Option<Level>) -> Result<(), Refusal> {
        if level.is_some() && self.now.odds == OddsFrom::Level {
            Candidates::new(puzzle, prior(self.now.rules, level))?;
        }
        let clues = *puzzle.clues();
        let names_cards = *puzzle != Puzzle::new(clues);
        let just_ended = self.now.ended.as_ref().map(|ended| ended.round.clone());
        let corrected = just_ended.filter(|round| {
            round.clues == Some(clues) && (names_cards || round.origin == Origin::Asked)
        });
        let mut round = corrected.unwrap_or_else(|| self.round_for(clues, level));
        round.levels = level.map(Levels::from).or(round.levels);
        if names_cards || round.origin == Origin::Asked {
            round.show(puzzle);
        } else {
            round.clues = Some(clues);
        }

        let first_new = self.reports.len();
        self.record_if_possible(round)?;
        let query = self.now.query().or(self.now.last_query());
        let after_news = self.reports[first_new..]
            .iter()
            .take_while(|it| matches!(it, AssistantReport::News(_)));
        let place = first_new + after_news.count();
        self.reports.splice(place..place, query.map(AssistantReport::PositionTaken));
        Ok(())
    }

    fn take_cards(&mut self, cards: &[(Position, Card)]) -> Result<(), Refusal> {
        for &(at, now) in cards {
            let round = &self.now.round;
            let corrected = round
                .card(at)
                .filter(|&was| was != now)
                .map(|was| say!(assist_corrected, at, was, now));
            let is_noted = now == Card::Voltorb && !round.known_voltorbs.contains(at);
            let noted = is_noted.then(|| say!(assist_worked_out, at));
            self.reports.extend(corrected.into_iter().chain(noted).map(AssistantReport::News));
        }
        self.change_round(|round| {
            for &(at, card) in cards {
                if card == Card::Voltorb { round.note_voltorb(at) } else { round.flip(at, card) }
            }
        })
    }

    fn cash_out(&mut self) -> Result<(), Refusal> {
        let last_result = self.now.ended.as_ref().and_then(|ended| ended.result);
        if last_result.is_some_and(|result| result.outcome == Outcome::Won) {
            self.state_quietly(Fact::NextRound);
            self.reports.push(AssistantReport::BetweenRounds);
            return Ok(());
        }
        self.now.round.clues.ok_or(Refusal::NoClues)?;
        if !self.now.rules.allows_cash_out() {
            return Err(GameError::NoCashOut.into());
        }
        self.quit_round()
    }

    fn quit_round(&mut self) -> Result<(), Refusal> {
        let round = self.now.round.clone();
        round.puzzle().ok_or(Refusal::NoClues)??;
        let ending =
            if self.now.rules.allows_cash_out() { Ending::CashedOut } else { Ending::Untold };
        self.record(SeenRound { ending, ..round });
        Ok(())
    }

    fn answer(&mut self, outcome: Option<Outcome>) -> Result<(), Refusal> {
        let choices = self.now.question().ok_or(Refusal::NotAsked)?;
        let chosen = |outcome| {
            choices.iter().find(|choice| choice.outcome == outcome).ok_or(Refusal::NotAsked)
        };
        let ending = match outcome {
            Some(outcome) => Ending::Unseen(vec![*chosen(outcome)?]),
            None => Ending::Untold,
        };
        let round = self.now.in_question.clone().ok_or(Refusal::NotAsked)?;
        self.settle(SeenRound { ending, ..round });
        self.reports.push(AssistantReport::Adjusted(None));
        Ok(())
    }

    fn take_fact(&mut self, fact: Fact) -> Result<(), Refusal> {
        let is_in_round = self.now.round.clues.is_some();
        match fact {
            Fact::NextRound if is_in_round => return self.quit_round(),
            Fact::NextRound => {
                self.state_quietly(fact);
                self.reports.push(AssistantReport::BetweenRounds);
                return Ok(());
            }
            Fact::Levels(levels) if is_in_round => {
                self.record(SeenRound { levels: Some(levels), ..self.now.round.clone() });
                self.reports.push(AssistantReport::Adjusted(None));
                return Ok(());
            }
            Fact::LeftTable if is_in_round => self.quit_round()?,
            // Any other goal would ignore the target.
            Fact::Target(Some(_)) if self.now.rules.allows_cash_out() => {
                self.state_quietly(Fact::Goal(GoalKind::Coins));
            }
            _ => {}
        }
        self.state(fact);
        if fact == Fact::Odds(OddsFrom::Level) && self.now.fits_no_level {
            return Err(NoCandidates::NoLevel.into());
        }
        Ok(())
    }
}
