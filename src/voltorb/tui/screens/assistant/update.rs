//! What each action does to the assistant.

use super::form::{Field, Form};
use super::{Action, Assistant, Modal};
use crate::i18n::Phrase;
use crate::storage::Saved;
use crate::ui::{Context, Request};
use crate::voltorb::analysis::ObservedRound;
use crate::voltorb::domain::{Card, GameError, Line, Marks};
use crate::voltorb::session::{Adjustment, Moment};
use crate::voltorb::syntax::{
    AssistCommand, PositionParser, PositionReader, Source, parse_assist_command,
};
use crate::voltorb::text::{Aim, Assist, explain, solution, spoken, visit};

impl Assistant<'_> {
    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        let (command, round) = (self.command.take(), self.round());
        self.modal = None;
        match (action, &mut self.form) {
            (Action::Digit(digit), _) => self.type_digit(digit, context),
            (Action::EndSum, Some(form)) => form.end_sum(),
            (Action::Erase, Some(form)) => form.erase(),
            (Action::Tab, Some(form)) => form.tab(),
            (Action::EndSum | Action::Tab | Action::Erase, None) => {}
            (Action::Focus(field), form) => {
                self.owes_advice |= form.is_none();
                form.get_or_insert_with(|| Form::new(round.level, round.clues.as_ref()))
                    .go_to(field);
            }
            (Action::Done, _) => self.finish_form(context),
            (Action::Discard, _) => self.show(),
            (Action::Paste(text), _) => self.take_position(&text, context),
            (Action::GoTo(position), _) => (self.cursor, self.follows_hint) = (position, false),
            (Action::Showed(card), _) => self.enter_card(card, context),
            (Action::Hint, _) => (self.follows_hint, self.owes_advice) = (true, true),
            (Action::ToggleCluesAlone, _) => self
                .commit_round(ObservedRound { from_clues_alone: !round.from_clues_alone, ..round }),
            (Action::NextRound, _) => self.next_round(),
            (Action::Adjust(adjustment), _) => self.adjust(adjustment),
            (Action::Step(adjustment), _) => {
                self.adjust(adjustment);
                self.modal = Some(Modal::Visit);
            }
            (Action::StartOver, _) => {
                self.session.change_unsaved(Saved::end);
                self.show();
            }
            (Action::Show(modal), _) => self.modal = modal,
            (Action::Edit(line), _) => self.command = line,
            (Action::RunCommand, _) => self.run(&command.unwrap_or_default(), context),
            (Action::Undo, _) => self.travel(true, context),
            (Action::Redo, _) => self.travel(false, context),
            (Action::Leave, _) => context.request = Some(Request::Close),
        }
    }

    /// It is saved once the whole action is done.
    fn commit(&mut self, moment: Moment) {
        self.session.change_unsaved(|visit| visit.commit(moment));
        self.show();
    }

    fn commit_round(&mut self, round: ObservedRound) {
        self.commit(self.now().with_round(round));
    }

    /// Starts the screen over, on the moment that the visit is now at.
    fn show(&mut self) {
        self.form = self.round().clues.is_none().then(|| Form::fresh(self.round().level));
        (self.follows_hint, self.owes_advice, self.news) = (true, true, None);
    }

    fn next_round(&mut self) {
        let ended = self.now();
        self.commit(ended.next_round());
        let is_cash_out = ended.round.outcome().is_none();
        let news = visit::ending(ended)
            .filter(|_| is_cash_out)
            .into_iter()
            .chain(self.now().has_reached_target().then_some(Assist::Reached));
        self.news = Some(Phrase::joined(news, [" "; 2])).filter(|it| *it != Phrase::default());
    }

    /// Clues that are half typed stay, unless the round is gone.
    fn adjust(&mut self, adjustment: Adjustment) {
        let form = self.form.take().filter(|_| adjustment != Adjustment::LeftTable);
        self.commit(self.now().adjusted(adjustment));
        self.form = form.or(self.form.take());
        match (adjustment, &mut self.form) {
            (Adjustment::Level(level), Some(form)) => form.set_level(level),
            (Adjustment::Goal(goal), _) => {
                self.news = Some(Phrase::of(Assist::Strategy(Aim::For(goal))));
            }
            (Adjustment::LeftTable, _) => self.news = Some(Phrase::of(Assist::LeftTableNote)),
            _ => {}
        }
    }

    fn type_digit(&mut self, digit: u8, context: &mut Context) {
        let rules = self.now().rules;
        let Some(form) = &mut self.form else { return };
        if form.field == Field::Level && digit > rules.top_level().get() {
            return context.error(form.field.prompt(rules));
        }
        let ends_line = form.type_digit(digit, rules);
        if !ends_line {
            return;
        }
        if form.is_full() {
            return self.finish_form(context);
        }
        context.clears_messages = true;
        match (Line::all().find_map(|line| form.fault(line)), form.implied_clue()) {
            (Some(fault), _) => context.error(fault),
            (None, Some((line, Some(clue)))) => {
                context.info(Assist::ImpliedClue(line, clue.sum, clue.voltorbs));
            }
            (None, Some((line, None))) => context.error(Assist::NoImpliedClue(line)),
            (None, None) => {}
        }
    }

    fn finish_form(&mut self, context: &mut Context) {
        let Moment { rules, round, .. } = self.now();
        let Some(form) = &mut self.form else { return };
        match form.finish(rules) {
            Ok(clues) => {
                let level = form.level();
                self.commit_round(ObservedRound {
                    level,
                    clues: Some(clues),
                    from_clues_alone: false,
                    last: None,
                    ..round
                });
            }
            Err(error) => context.error(error),
        }
    }

    fn take_position(&mut self, text: &str, context: &mut Context) {
        let parser =
            PositionParser { rules: self.now().rules, clues_only: self.round().from_clues_alone };
        match PositionReader::new(text.as_bytes(), parser, Source::Document)
            .and_then(|mut it| it.read())
        {
            Ok(Some((_, Ok(typed)))) => {
                self.commit(self.now().with_position(&typed.puzzle, typed.level));
            }
            Ok(Some((_, Err(error)))) => context.error(error),
            Ok(None) | Err(_) => {}
        }
    }

    /// A card that doesn't fit is taken too, since the slip may be in a clue or an earlier card.
    fn enter_card(&mut self, card: Option<Card>, context: &mut Context) {
        let round = self.round();
        if card.is_some()
            && round.card(self.cursor).is_some()
            && matches!(round.puzzle(), Some(Ok(_)))
        {
            return context.info(Assist::ClearFirst(self.cursor));
        }
        self.commit_round(round.with_card(self.cursor, card));
        self.follows_hint = card.is_some();
    }

    fn travel(&mut self, is_undo: bool, context: &mut Context) {
        let left = self.now();
        if !self.session.change(|visit| visit.travel(is_undo)) {
            return context.info(visit::travelled(is_undo, false));
        }
        self.show();
        // Undoing the clues reopens them, since ten are a lot to type again.
        if is_undo && self.round().clues.is_none() && left.round.clues.is_some() {
            (self.form, self.owes_advice) =
                (Some(Form::new(left.round.level, left.round.clues.as_ref())), false);
            context.info(Assist::UndidClues);
        }
    }

    fn run(&mut self, line: &str, context: &mut Context) {
        match parse_assist_command(line, self.now().rules) {
            Some(Ok(command)) => self.obey(command, context),
            Some(Err(error)) => context.error(error),
            None => self.take_position(line, context),
        }
    }

    fn obey(&mut self, command: AssistCommand, context: &mut Context) {
        let (now, outlook) = (self.now(), self.analysis().and_then(solution::outlook));
        match (command, now.round.puzzle()) {
            (AssistCommand::Adjust(adjustment), _) => self.adjust(adjustment),
            (AssistCommand::Undo, _) => self.travel(true, context),
            (AssistCommand::Redo, _) => self.travel(false, context),
            (AssistCommand::Status, _) => context.info(visit::status(now)),
            (AssistCommand::Help, _) => context.request = Some(Request::OpenHelp),
            (AssistCommand::Exit, _) => self.act(Action::Leave, context),
            (_, None) => context.error(Assist::NoCluesYet),
            (AssistCommand::Cards(cards), _) => match now.with_cards(&cards) {
                Ok(moment) => self.commit(moment),
                Err(error) => context.error(error),
            },
            (AssistCommand::Lost(at), _) => {
                self.cursor = at;
                self.enter_card(Some(Card::Voltorb), context);
            }
            (AssistCommand::CashOut, _) if !now.rules.allows_cash_out() => {
                context.error(GameError::NoCashOut);
            }
            (AssistCommand::CashOut | AssistCommand::NextRound, _) => self.next_round(),
            (AssistCommand::Line(line), Some(Ok(puzzle))) => {
                context.info(spoken::line(&puzzle, |_| Marks::default(), line));
            }
            (AssistCommand::Why, _) if self.analysis().is_some() => context.info(Phrase::joined(
                self.analysis().map(explain::why).unwrap_or_default(),
                [" "; 2],
            )),
            (AssistCommand::Odds, _) if outlook.is_some() => {
                context.info(outlook.unwrap_or_default());
            }
            (
                AssistCommand::Hint
                | AssistCommand::Why
                | AssistCommand::Odds
                | AssistCommand::Line(_),
                _,
            ) => self.act(Action::Hint, context),
        }
    }
}
