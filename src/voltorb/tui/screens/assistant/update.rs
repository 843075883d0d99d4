//! What each action does to the assistant.

use super::form::{Field, Form};
use super::{Action, Assistant, Modal};
use crate::i18n::{Message, Phrase};
use crate::storage::Saved;
use crate::ui::{Context, Request};
use crate::voltorb::analysis::ObservedRound;
use crate::voltorb::domain::{Card, Line};
use crate::voltorb::session::{Adjustment, Happening, Moment, Travel};
use crate::voltorb::syntax::{
    AssistCommand, PositionParser, PositionReader, Source, parse_assist_command,
};
use crate::voltorb::text::{Aim, Assist, explain, solution, spoken, visit};

impl Assistant {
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
            (Action::NextRound, _) => self.enter_happening(&Happening::NextRound, context),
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
            (Action::Travel(way), _) => self.travel(way, context),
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

    fn enter_happening(&mut self, happening: &Happening, context: &mut Context) {
        let before = self.now();
        match before.after(happening) {
            Ok(moment) => self.commit(moment),
            Err(refusal) => return context.error(refusal),
        }
        if self.round().clues.is_none() {
            let cash_out = visit::ending(before).filter(|_| before.round.outcome().is_none());
            let news: Vec<Assist> = cash_out
                .into_iter()
                .chain(self.now().has_reached_target().then_some(Assist::Reached))
                .collect();
            self.news = (!news.is_empty()).then(|| Phrase::joined(news, [" "; 2]));
        }
    }

    fn adjust(&mut self, adjustment: Adjustment) {
        self.session.change_unsaved(|visit| visit.adjust([adjustment]));
        self.show();
        self.form = self.session.game().draft.map(Form::resumed).or(self.form.take());
        self.news = match adjustment {
            Adjustment::Goal(goal) => Some(Phrase::of(Assist::Strategy(Aim::For(goal)))),
            Adjustment::LeftTable => Some(Phrase::of(Assist::LeftTableNote)),
            _ => None,
        };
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

    fn travel(&mut self, way: Travel, context: &mut Context) {
        let left = self.now();
        if !self.session.change(|visit| visit.travel(way)) {
            return context.info(visit::travelled(way, false));
        }
        self.show();
        // Undoing the clues reopens them, since ten are a lot to type again.
        if way == Travel::Undo && self.round().clues.is_none() && left.round.clues.is_some() {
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
        let now = self.now();
        match (command, now.puzzle(), self.analysis()) {
            (AssistCommand::Enter(happening), ..) => self.enter_happening(&happening, context),
            (AssistCommand::Adjust(adjustment), ..) => self.adjust(adjustment),
            (AssistCommand::Travel(way), ..) => self.travel(way, context),
            (AssistCommand::Status, ..) => context.info(visit::status(now)),
            (AssistCommand::Help, ..) => context.request = Some(Request::OpenHelp),
            (AssistCommand::Exit, ..) => self.act(Action::Leave, context),
            (_, Err(refusal), _) => context.error(refusal),
            (AssistCommand::Line(line), Ok(puzzle), _) => {
                context.info(spoken::line(&puzzle, |at| now.marks(at), line));
            }
            (AssistCommand::Why, _, Some(analysis)) => {
                context.info(Phrase::joined(explain::why(analysis), [" "; 2]));
            }
            (AssistCommand::Odds, _, Some(analysis)) => {
                context.messages.extend(solution::outlook(analysis).map(Message::info));
            }
            (AssistCommand::Hint | AssistCommand::Why | AssistCommand::Odds, ..) => {
                self.act(Action::Hint, context);
            }
        }
    }
}
