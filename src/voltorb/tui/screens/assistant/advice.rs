//! Gets advice on the round in play from the solver, which runs in the background. Also decides
//! what the message bar shows.

use super::{Assistant, Focus, Stage, keymap};
use crate::i18n::{Message, Phrase, say};
use crate::ui::Context;
use crate::voltorb::analysis::{Analysis, Answer, Hint, NoAnswer, SaferCard};
use crate::voltorb::control::assistant::{NextMove, cost_of, cost_query, safer_rival};
use crate::voltorb::domain::{Line, Position};
use crate::voltorb::picture::{Follower, PlayStage};
use crate::voltorb::solver::NoCandidates;
use crate::voltorb::solver::Solution;
use crate::voltorb::text::{coins, explain, visit};

/// The messages for the message bar, other than the instruction for what to do next.
#[derive(Default)]
pub(super) struct News {
    /// Sentences that say what has just happened, such as a round being won. The message bar shows
    /// them first, followed by what the player should do next.
    pub(super) events: Vec<Phrase>,
    /// Error messages, and answers to the player's questions. If there are any, the message bar
    /// shows them instead of telling the player what to do next.
    pub(super) replies: Vec<Message>,
    /// Messages about problems with the save file.
    notices: Vec<Message>,
}

/// A command that the player gives by typing a letter and then Enter. `c` cashes out. `a` switches
/// to odds that use only the clues, and not the level. The letter alone isn't enough, because it
/// could also be the start of a card's position, such as `c3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum LetterCommand {
    CashOut,
    CluesAlone,
}

impl Assistant {
    fn answer(&self) -> Option<&Answer> {
        self.analyst.answer(&self.controller.query()?)
    }

    pub(super) fn analysis(&self) -> Option<&Analysis> {
        self.answer()?.as_ref().ok()
    }

    /// Returns the card under the cursor, if it is hidden and isn't one of the advised cards.
    pub(super) fn other_card(&self) -> Option<Position> {
        let at = self.chosen.filter(|&at| self.now().round.card(at).is_none())?;
        (!self.advice()?.cards().contains(at)).then_some(at)
    }

    /// Returns how much worse flipping `at` is than the best move. `None` until the background
    /// search has worked that out.
    pub(super) fn cost(&self, at: Position) -> Option<f64> {
        let answer = self.analyst.answer(&cost_query(self.analysis()?, at))?;
        cost_of(answer.as_ref().ok()?, at)
    }

    pub(super) fn offers_clues_alone(&self) -> bool {
        let no_level = NoAnswer::NoCandidates(NoCandidates::NoLevel);
        self.controller.offers_clues_alone()
            || self.answer().is_some_and(|answer| answer.as_ref().err() == Some(&no_level))
    }

    pub(super) fn letter_command(&self, row: Line) -> Option<LetterCommand> {
        match row.label() {
            'A' if self.offers_clues_alone() => Some(LetterCommand::CluesAlone),
            'C' if self.now().rules.allows_cash_out() => Some(LetterCommand::CashOut),
            _ => None,
        }
    }

    /// Passes the latest solver result to the controller, asks for the background searches that are
    /// needed now, and updates the message bar.
    pub(super) fn refresh(&mut self, context: &mut Context) {
        if let Some(query) = self.controller.query()
            && let Some(Ok(analysis)) = self.analyst.answer(&query)
        {
            self.controller.receive(analysis);
        }
        let mut questions = Vec::from_iter(self.controller.query());
        if let Some(analysis) = self.analysis().filter(|_| !self.is_playing()) {
            let compared = self.other_card().into_iter().chain(safer_rival(analysis));
            questions.extend(compared.map(|at| cost_query(analysis, at)));
        }
        self.analyst.ask(questions);
        self.follower.iter().for_each(|follower| follower.steer(&self.controller));

        self.news.notices.extend(self.controller.take_notices());
        let messages = self.messages();
        if messages != self.told {
            context.clears_messages = true;
            context.messages.extend(messages.iter().cloned());
            self.told = messages;
        }
    }

    fn messages(&self) -> Vec<Message> {
        let News { events, replies, notices } = &self.news;
        let events = (!events.is_empty()).then(|| Phrase::joined(events, " "));
        let mut messages = Vec::new();
        match self.what_next().filter(|_| replies.is_empty()) {
            Some(what_next) => messages.push(what_next.after(events)),
            None => messages.extend(events.map(Message::info)),
        }
        messages.extend(replies.iter().chain(notices).cloned());
        messages
    }

    fn what_next(&self) -> Option<Message> {
        if let Focus::CardName(row) = self.focus {
            return Some(Message::info(self.name_prompt(row)));
        }
        let problem = self.follower.as_ref().and_then(Follower::problem);
        match self.autoplay().map(|autoplay| &autoplay.stage) {
            Some(PlayStage::Halted(why)) => {
                return Some(why.clone().before(say!(play_press_enter)));
            }
            _ if problem.is_some() => return problem,
            Some(_) => return Some(Message::info(say!(play_started))),
            None => {}
        }
        if let Stage::Clues(form) = &self.stage
            && let Some(remark) = form.remark()
        {
            return Some(remark);
        }
        // If the assistant doesn't know how an earlier round ended, ask the player. The question
        // takes up only the message bar, so the board and the side panel still show the advice.
        if let Some(question) = self.now().question() {
            let key = |outcome| {
                Phrase::of(keymap::answer_key(outcome)).then(": ", visit::answer_name(outcome))
            };
            return Some(Message::info(visit::question(question, key)));
        }
        let prompt = match &self.stage {
            Stage::Round => return self.round_message(),
            Stage::Clues(_) if self.clues().is_some() => say!(prompt_edit_clues),
            // If the player has reached their coin target, don't prompt for the next round's clues.
            Stage::Result(_) if self.now().has_reached_target() => return None,
            Stage::Clues(_) | Stage::Result(_) if self.is_watching() => {
                say!(prompt_waiting_for_board)
            }
            Stage::Clues(_) => say!(prompt_enter_clues),
            Stage::Result(_) => say!(prompt_enter_next_clues),
        };
        Some(Message::info(prompt))
    }

    fn name_prompt(&self, row: Line) -> Phrase {
        let in_hand = coins(self.now().round.coins(self.now().rules));
        match self.letter_command(row) {
            Some(LetterCommand::CashOut) if self.advice() == Some(&NextMove::CashOut) => {
                say!(prompt_confirm_cash_out, coins = in_hand)
            }
            Some(LetterCommand::CashOut) => say!(prompt_cash_out_against_advice, coins = in_hand),
            Some(LetterCommand::CluesAlone) => say!(prompt_confirm_clues_alone),
            None => say!(prompt_which_column, row),
        }
    }

    fn round_message(&self) -> Option<Message> {
        // `puzzle()` gives an error if the entered cards contradict the clues. The assistant
        // refuses such cards when they are typed, but a save file from release 1.1.0 may still
        // contain them.
        let problem = match (self.now().round.puzzle()?, self.answer()) {
            (Err(error), _) => Phrase::of(error).then(" ", say!(prompt_offer_correction)),
            (_, Some(Err(error))) => Phrase::of(error).then_some(
                " ",
                self.offers_clues_alone().then_some(say!(prompt_offer_clues_alone)),
            ),
            (_, Some(Ok(analysis))) => return self.reason(analysis).map(Message::info),
            (_, None) => return None,
        };
        Some(Message::error(problem))
    }

    /// Returns a sentence that explains why the move is advised. The sentence leaves out the
    /// chances of a Voltorb and of winning, because the side panel already shows them.
    fn reason(&self, analysis: &Analysis) -> Option<Phrase> {
        let reason = match (self.advice()?, analysis.hint.as_ref()?) {
            (NextMove::FlipCertain { cards, .. }, _) if cards.len() > 1 => {
                say!(prompt_flip_certain)
            }
            (_, Hint::SafeOne(at, _)) => say!(prompt_safe_one, at),
            (_, Hint::Gamble(at)) => self.gamble_reason(analysis, *at),
            (_, Hint::CashOut(at)) => cash_out_gain(analysis, *at).or(explain::hint(analysis))?,
            _ => explain::hint(analysis)?,
        };
        let is_first_advice = self.now().round.flips() == 0;
        let caveat =
            (is_first_advice && self.now().lacks_level()).then_some(say!(assist_lacks_level));
        Some(reason.then_some(" ", caveat))
    }

    fn gamble_reason(&self, analysis: &Analysis, at: Position) -> Phrase {
        if analysis.was_cut_short() {
            let is_open = analysis.solution.as_ref().is_some_and(Solution::is_cash_out_open);
            return say!(prompt_best_gamble_found, at)
                .then_some(" ", is_open.then_some(say!(advice_cash_out_open)));
        }
        let safer = analysis.safer_card().or_else(|| {
            let safest = safer_rival(analysis)?;
            Some(SaferCard { at: safest, cost: self.cost(safest)? })
        });
        let gain = safer.and_then(|SaferCard { at: safest, cost }| {
            Some(say!(
                prompt_safer_but,
                safest,
                best = at,
                gain = visit::advantage(analysis.query.objective, cost)?
            ))
        });
        match gain {
            Some(gain) => gain,
            None if analysis.has_safe_card() => say!(prompt_best_gamble, at),
            None => say!(advice_nothing_safe).then(" ", say!(prompt_best_gamble, at)),
        }
    }
}

/// Returns a sentence that says how much better cashing out is than flipping the card `best`.
/// Returns `None` if cashing out would reach the player's coin target, because the advice then says
/// that instead.
fn cash_out_gain(analysis: &Analysis, best: Position) -> Option<Phrase> {
    let solution = analysis.exact_solution().filter(|it| !it.reaches_target())?;
    let gain = solution.cash_out_value() - solution.playing_on()?;
    Some(say!(
        prompt_cash_out_gains,
        at = best,
        gain = visit::advantage(analysis.query.objective, gain)?
    ))
}
