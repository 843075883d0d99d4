//! The assistant, for someone with the real game in hand.

mod form;
mod keymap;

mod view;

use std::convert::Infallible;

use ratatui::Frame;
use ratatui::layout::Rect;

use self::form::{Field, Form};
use crate::i18n::{Common, Message, Phrase};
use crate::ui::{Binding, Choice, Context, HitMap, Look, Page, Request, Screen};
use crate::voltorb::analysis::{Analysis, Analyst, Answer, NoAnswer, ObservedRound, Query, Reply};
use crate::voltorb::domain::{Card, Line, Outcome, Position, Rules};
use crate::voltorb::solver::NoCandidates;
use crate::voltorb::syntax::{
    PositionError, PositionParser, PositionReader, Source, TypedPosition,
};
use crate::voltorb::text::{Advice, Help, Text, explain};

#[derive(Debug, Clone)]
pub(crate) enum Action {
    Digit(u8),
    EndSum,
    /// Ends the number being typed, or else goes to the next line.
    Tab,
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

pub(crate) struct Assistant {
    rules: Rules,
    analyst: Analyst,
    round: ObservedRound,
    undone: Vec<ObservedRound>,
    earlier: Vec<ObservedRound>,
    /// Open while clues are being typed or corrected.
    form: Option<Form>,
    cursor: Position,
    /// The cursor goes to the next hint, unless the player has moved it.
    follows_hint: bool,
    /// The message bar doesn't yet say what to do in this position.
    owes_advice: bool,
}

impl Assistant {
    pub(crate) fn new(rules: Rules, analyst: Analyst) -> Self {
        let (round, undone, earlier, cursor) = Default::default();
        let (form, follows_hint, owes_advice) = (Some(Form::blank()), true, true);
        Self { rules, analyst, round, undone, earlier, form, cursor, follows_hint, owes_advice }
    }

    fn query(&self) -> Option<Query> {
        self.round.query(self.rules).filter(|_| self.form.is_none())
    }

    fn answer(&self) -> Option<&Answer> {
        self.analyst.answer(&self.query()?)
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.answer()?.as_ref().ok()
    }

    /// Keeps the analyst on the current position, and gives the advice that is owed once it is known.
    fn update_advice(&mut self, context: &mut Context) {
        self.analyst.ask(self.query());
        self.owes_advice = self.owes_advice && !self.advise(context);
    }

    fn commit(&mut self, round: ObservedRound) {
        if round != self.round {
            self.undone.clear();
            self.earlier.push(self.round);
        }
        self.show(round);
    }

    fn show(&mut self, round: ObservedRound) {
        let fresh_form =
            || if self.earlier.is_empty() { Form::blank() } else { Form::new(round.level, None) };
        self.form = round.clues.is_none().then(fresh_form);
        (self.round, self.follows_hint, self.owes_advice) = (round, true, true);
    }

    fn type_digit(&mut self, digit: u8, context: &mut Context) {
        let Some(form) = &mut self.form else { return };
        let field = form.field;
        if field == Field::Level && digit > self.rules.top_level().get() {
            return context.error(field.prompt(self.rules));
        }
        let ends_line = form.type_digit(digit, self.rules);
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
                context.info(Advice::ImpliedClue(line, clue.sum, clue.voltorbs));
            }
            (None, Some((line, None))) => context.error(Advice::NoImpliedClue(line)),
            (None, None) => {}
        }
    }

    fn finish_form(&mut self, context: &mut Context) {
        let Some(form) = &mut self.form else { return };
        match form.finish(self.rules) {
            Ok(clues) => {
                let level = form.level();
                self.commit(ObservedRound {
                    level,
                    clues: Some(clues),
                    from_clues_alone: false,
                    last: None,
                    ..self.round
                });
            }
            Err(error) => context.error(error),
        }
    }

    fn read_paste(&self, text: &str) -> Option<Result<TypedPosition, PositionError>> {
        let parser = PositionParser { rules: self.rules, clues_only: self.round.from_clues_alone };
        Some(PositionReader::new(text.as_bytes(), parser, Source::Document).ok()?.read().ok()??.1)
    }

    /// A card that doesn't fit is taken too, since the slip may be in a clue or an earlier card.
    fn enter_card(&mut self, card: Option<Card>, context: &mut Context) {
        let fits = matches!(self.round.puzzle(), Some(Ok(_)));
        if card.is_some() && self.round.card(self.cursor).is_some() && fits {
            return context.info(Advice::ClearFirst(self.cursor));
        }
        self.commit(self.round.with_card(self.cursor, card));
        self.follows_hint = card.is_some();
    }

    /// The cursor's card, if it can only be one number.
    fn certain_card(&self) -> Option<Card> {
        let faces = self.analysis()?.odds.faces(self.cursor);
        let is_open = self.round.card(self.cursor).is_none() && !faces.contains(Card::Voltorb);
        faces.cards().next().filter(|_| is_open && faces.cards().count() == 1)
    }

    /// Offers to undo the last card, or else to correct the clues.
    fn offer_correction(&self) -> Advice {
        let last = self.round.last.and_then(|at| Some((at, self.round.card(at)?)));
        last.map_or(Advice::OfferCorrection, |(at, card)| Advice::OfferUndo(at, card))
    }

    /// Moves one step from `earlier` to `undone`, or back.
    fn travel(&mut self, is_undo: bool, context: &mut Context) {
        let (from, to) = if is_undo {
            (&mut self.earlier, &mut self.undone)
        } else {
            (&mut self.undone, &mut self.earlier)
        };
        let Some(round) = from.pop() else {
            return context.info(if is_undo {
                Advice::NothingToUndo
            } else {
                Advice::NothingToRedo
            });
        };
        let left = self.round;
        to.push(left);
        self.show(round);
        // Undoing the clues reopens them, since ten are a lot to type again.
        if is_undo && round.clues.is_none() {
            (self.form, self.owes_advice) =
                (Some(Form::new(left.level, left.clues.as_ref())), false);
            context.info(Advice::UndidClues);
        }
    }

    /// Says what to do now, and whether that was the last word on this position.
    fn advise(&mut self, context: &mut Context) -> bool {
        match (self.round.puzzle(), self.round.outcome(), self.answer()) {
            (None, ..) if self.earlier.is_empty() => context.info(Advice::EnterClues),
            (None, ..) => context
                .info(self.round.level.map_or(Advice::EnterMoreClues, Advice::EnterNextClues)),
            _ if self.form.is_some() => context.info(Advice::EditClues),
            (Some(Err(error)), ..) => {
                context.error(Phrase::of(error).then(" ", self.offer_correction()));
            }
            (_, Some(Outcome::Won), _) => context.info(Advice::AssistWon),
            (_, Some(_), _) => context.info(Advice::AssistLost),
            (_, None, Some(Err(error @ NoAnswer::SolverFailed))) => context.error(error),
            (_, None, Some(Err(NoAnswer::NoCandidates(error)))) => {
                let blames_card = *error == NoCandidates::NoGrid || self.round.last.is_some();
                let offer =
                    if blames_card { self.offer_correction() } else { Advice::OfferCluesAlone };
                context.error(Phrase::of(error).then(" ", offer));
            }
            (_, None, Some(Ok(analysis))) => {
                context.messages.extend(explain::hint(analysis).map(Message::info));
                let (hint, is_final) = (
                    analysis.hinted_card().filter(|_| self.follows_hint),
                    analysis.has_final_hint(),
                );
                self.cursor = hint.unwrap_or(self.cursor);
                return is_final;
            }
            (_, None, None) => return false,
        }
        true
    }
}

impl Screen for Assistant {
    type Action = Action;
    type Event = Reply;
    type Dialog = Infallible;

    fn title(&self) -> [Phrase; 2] {
        [Phrase::of(Advice::Assistant), Text::kind(self.rules, false)]
    }

    fn enter(&mut self, context: &mut Context) {
        self.owes_advice = true;
        self.update_advice(context);
    }

    fn keymap(&self) -> Vec<Binding<Action>> {
        keymap::bindings(self)
    }

    fn paste(&self, text: &str) -> Option<Action> {
        Some(Action::Paste(text.to_owned()))
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        let before = (self.form.is_some(), self.round.outcome());
        let is_digit = matches!(action, Action::Digit(_));
        match (action, &mut self.form) {
            (Action::Digit(digit), _) => self.type_digit(digit, context),
            (Action::EndSum, Some(form)) => form.end_sum(),
            (Action::Erase, Some(form)) => form.erase(),
            (Action::Tab, Some(form)) => form.tab(),
            (Action::EndSum | Action::Tab | Action::Erase, None) => {}
            (Action::Focus(field), form) => {
                self.owes_advice |= form.is_none();
                form.get_or_insert_with(|| Form::new(self.round.level, self.round.clues.as_ref()))
                    .go_to(field);
            }
            (Action::Done, _) => self.finish_form(context),
            (Action::Discard, _) => self.show(self.round),
            (Action::Paste(text), _) => match self.read_paste(&text) {
                Some(Ok(typed)) => {
                    self.commit(self.round.with_position(&typed.puzzle, typed.level));
                }
                Some(Err(error)) => context.error(error),
                None => {}
            },
            (Action::GoTo(position), _) => (self.cursor, self.follows_hint) = (position, false),
            (Action::Showed(card), _) => self.enter_card(card, context),
            (Action::Hint, _) => (self.follows_hint, self.owes_advice) = (true, true),
            (Action::ToggleCluesAlone, _) => {
                self.commit(ObservedRound {
                    from_clues_alone: !self.round.from_clues_alone,
                    ..self.round
                });
            }
            (Action::NextRound, _) => self.commit(self.round.next_round(self.rules)),
            (Action::Undo, _) => self.travel(true, context),
            (Action::Redo, _) => self.travel(false, context),
            (Action::Leave, _) => context.request = Some(Request::Close),
        }
        // The digit that ends the clues may well be the face of the first card too.
        context.ignores_repeat = !is_digit && (self.form.is_some(), self.round.outcome()) != before;
        self.update_advice(context);
    }

    fn receive(&mut self, reply: Reply, context: &mut Context) {
        self.analyst.receive(reply);
        self.update_advice(context);
    }

    fn is_busy(&self) -> bool {
        self.analyst.is_busy()
    }

    fn draw(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        self.draw_body(frame, area, look)
    }

    fn help(&self, page: &mut Page) {
        page.heading(Advice::Assistant);
        page.text(Help::AssistantBody);
        page.gap();
        page.text(Help::AssistantPlay);
    }

    fn menu(&self) -> Vec<Choice<Action>> {
        vec![Choice::new(Common::Leave, Action::Leave)]
    }
}
