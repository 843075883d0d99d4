//! The assistant, for someone with the real game in hand.

mod form;
mod keymap;
mod notes;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use self::form::{Field, Form};
use self::notes::Notes;
use super::panel::{SPINNER_STEP, spinner};
use crate::language::Phrase;
use crate::terminal::{Binding, Canvas, Choice, Common, Context, Document, Screen};
use crate::voltorb::advice::{Analysis, Answer, is_settled};
use crate::voltorb::advisor::Advisor;
use crate::voltorb::domain::{Card, Line, Outcome, Position, Rules};
use crate::voltorb::notation;
use crate::voltorb::solver::NoCandidates;
use crate::voltorb::text::{Advice, Help, Text};

#[derive(Debug, Clone)]
pub(super) enum Action {
    Digit(u8),
    EndSum,
    Erase,
    /// Opens the form if need be, and goes to this field.
    Focus(Field),
    Done,
    Discard,
    Paste(String),
    GoTo(Position),
    /// What the cursor's card showed, or `None` to take it back.
    Showed(Option<Card>),
    Hint,
    ToggleCluesAlone,
    NextRound,
    Undo,
    Redo,
    Leave,
}

pub(super) struct Assistant {
    rules: Rules,
    advisor: Advisor,
    notes: Notes,
    undone: Vec<Notes>,
    earlier: Vec<Notes>,
    /// Open while clues are being typed or corrected.
    form: Option<Form>,
    cursor: Position,
    /// The cursor goes to the next hint, unless the player has moved it.
    follows_hint: bool,
    /// The message bar doesn't yet say what to do in this position.
    owes_advice: bool,
    answer: Option<Answer>,
    spinner: char,
}

impl Assistant {
    pub(super) fn new(rules: Rules, advisor: Advisor) -> Self {
        let (notes, undone, earlier, cursor) = Default::default();
        let form = Some(Form::blank());
        Self {
            rules,
            advisor,
            notes,
            undone,
            earlier,
            form,
            cursor,
            follows_hint: true,
            owes_advice: true,
            answer: None,
            spinner: ' ',
        }
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.answer.as_ref()?.as_ref().ok()
    }

    fn commit(&mut self, notes: Notes) {
        if notes != self.notes {
            self.undone.clear();
            self.earlier.push(self.notes);
        }
        self.show(notes);
    }

    fn show(&mut self, notes: Notes) {
        let fresh_form =
            || if self.earlier.is_empty() { Form::blank() } else { Form::new(notes.level, None) };
        self.form = notes.clues.is_none().then(fresh_form);
        (self.notes, self.follows_hint, self.owes_advice) = (notes, true, true);
    }

    fn type_digit(&mut self, digit: u8, context: &mut Context) {
        let Some(form) = &mut self.form else { return };
        let field = form.field;
        if field == Field::Level && digit > self.rules.top_level().get() {
            return context.error(field.prompt(self.rules));
        }
        form.type_digit(digit);
        if matches!(field, Field::Sum(_)) {
            return;
        }
        if form.is_full() {
            return self.finish_form(context);
        }
        context.clears_messages = true;
        Line::all()
            .filter_map(|line| form.fault(line))
            .take(1)
            .for_each(|fault| context.error(fault));
    }

    fn finish_form(&mut self, context: &mut Context) {
        let Some(form) = &mut self.form else { return };
        match form.finish(self.rules) {
            Ok(clues) => {
                let level = form.level();
                self.commit(Notes {
                    level,
                    clues: Some(clues),
                    from_clues_alone: false,
                    ..self.notes
                });
            }
            Err(error) => context.error(error),
        }
    }

    fn enter_card(&mut self, card: Option<Card>, context: &mut Context) {
        if card.is_some() && self.notes.card(self.cursor).is_some() {
            return context.info(Advice::ClearFirst(self.cursor));
        }
        let notes = self.notes.with_card(self.cursor, card);
        match notes.puzzle() {
            Some(Err(error)) if card.is_some() => context.error(error),
            _ => {
                self.commit(notes);
                self.follows_hint = card.is_some();
            }
        }
    }

    /// Moves one step from `earlier` to `undone`, or back.
    fn travel(&mut self, is_undo: bool, context: &mut Context) {
        let (from, to) = if is_undo {
            (&mut self.earlier, &mut self.undone)
        } else {
            (&mut self.undone, &mut self.earlier)
        };
        let Some(notes) = from.pop() else {
            return context.info(if is_undo {
                Advice::NothingToUndo
            } else {
                Advice::NothingToRedo
            });
        };
        let left = self.notes;
        to.push(left);
        self.show(notes);
        // Undoing the clues reopens them, since ten are a lot to type again.
        if is_undo && notes.clues.is_none() {
            (self.form, self.owes_advice) =
                (Some(Form::new(left.level, left.clues.as_ref())), false);
            context.info(Advice::UndidClues);
        }
    }

    /// Says what to do now, and whether that was the last word on this position.
    fn advise(&mut self, context: &mut Context) -> bool {
        match (self.notes.puzzle(), self.notes.outcome(), &self.answer) {
            (None, ..) if self.earlier.is_empty() => context.info(Advice::EnterClues),
            (None, ..) => context
                .info(self.notes.level.map_or(Advice::EnterMoreClues, Advice::EnterNextClues)),
            _ if self.form.is_some() => context.info(Advice::EditClues),
            (Some(Err(error)), ..) => {
                context.error(Phrase::of(error).then(" ", Advice::OfferCorrection));
            }
            (_, Some(Outcome::Won), _) => context.info(Advice::AssistWon),
            (_, Some(_), _) => context.info(Advice::AssistLost),
            (_, None, Some(Err(error))) => {
                let offer = if *error == NoCandidates::NoGrid {
                    Advice::OfferCorrection
                } else {
                    Advice::OfferCluesAlone
                };
                context.error(Phrase::of(error).then(" ", offer));
            }
            (_, None, Some(Ok(analysis))) => {
                let Some(hint) = analysis.hint(self.rules) else {
                    context.info(Advice::Thinking);
                    return false;
                };
                context.info(analysis.explain(hint));
                self.cursor = if self.follows_hint { hint.position() } else { self.cursor };
            }
            (_, None, None) => return false,
        }
        true
    }
}

impl Screen for Assistant {
    type Action = Action;

    fn title(&self) -> [Phrase; 2] {
        [Phrase::of(Advice::Assistant), Text::kind(self.rules, false)]
    }

    fn enter(&mut self, _: &mut Context) {
        self.owes_advice = true;
    }

    fn keymap(&self) -> Vec<Binding<Action>> {
        keymap::bindings(self)
    }

    fn paste(&self, text: &str) -> Option<Action> {
        Some(Action::Paste(text.to_owned()))
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        match (action, &mut self.form) {
            (Action::Digit(digit), _) => self.type_digit(digit, context),
            (Action::EndSum, Some(form)) => form.end_sum(),
            (Action::Erase, Some(form)) => form.erase(),
            (Action::EndSum | Action::Erase, None) => {}
            (Action::Focus(field), form) => {
                self.owes_advice |= form.is_none();
                form.get_or_insert_with(|| Form::new(self.notes.level, self.notes.clues.as_ref()))
                    .go_to(field);
            }
            (Action::Done, _) => self.finish_form(context),
            (Action::Discard, _) => self.show(self.notes),
            (Action::Paste(text), _) => match text
                .split(['\r', '\n'])
                .find_map(|line| notation::parse(line, self.rules).transpose())
            {
                Some(Ok(written)) => self.commit(self.notes.with_position(written)),
                Some(Err(error)) => context.error(error),
                None => {}
            },
            (Action::GoTo(position), _) => (self.cursor, self.follows_hint) = (position, false),
            (Action::Showed(card), _) => self.enter_card(card, context),
            (Action::Hint, _) => (self.follows_hint, self.owes_advice) = (true, true),
            (Action::ToggleCluesAlone, _) => {
                self.commit(Notes { from_clues_alone: !self.notes.from_clues_alone, ..self.notes });
            }
            (Action::NextRound, _) => self.commit(self.notes.next_round(self.rules)),
            (Action::Undo, _) => self.travel(true, context),
            (Action::Redo, _) => self.travel(false, context),
            (Action::Leave, _) => context.closes = true,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Option<Duration> {
        let query = self.notes.query(self.rules).filter(|_| self.form.is_none());
        self.advisor.ask(query.into_iter().collect());
        self.answer = query.and_then(|query| self.advisor.answer(&query));
        self.spinner = spinner(context.now);
        self.owes_advice = self.owes_advice && !self.advise(context);
        (query.is_some() && !self.answer.as_ref().is_some_and(is_settled)).then_some(SPINNER_STEP)
    }

    fn draw(&self, canvas: &mut Canvas<Action>, area: Rect) {
        view::draw(self, canvas, area);
    }

    fn help(&self, page: &mut Document) {
        page.heading(Advice::Assistant);
        page.text(Help::AssistantBody);
        page.gap();
        page.text(Help::AssistantPlay);
    }

    fn menu(&self) -> Vec<Choice<Action>> {
        vec![Choice::new(Common::Leave, Action::Leave)]
    }
}
