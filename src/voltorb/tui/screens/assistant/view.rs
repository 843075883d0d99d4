//! Draws the assistant's board and its buttons.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::form::{Field, Form};
use super::{Assistant, AssistantAction, Focus, Stage, panel};
use crate::i18n::say;
use crate::ui::{HitMap, Look};
use crate::voltorb::analysis::Analysis;
use crate::voltorb::domain::{Card, Line, Marks, Position, Puzzle, RevealError};
use crate::voltorb::session::SeenRound;
use crate::voltorb::tui::screens::Action;
use crate::voltorb::tui::widgets::{BoardLayout, BoardView, Button, ClueView, Face};

impl Assistant {
    pub(super) fn draw_body(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        let mut layout = BoardLayout::new(look, area);
        panel::write(self, &mut layout);
        let view = match &self.stage {
            Stage::Clues(_) if self.is_watching() => BoardView::default(),
            Stage::Clues(form) => form_view(form, &self.now().round),
            Stage::Round => self.round_view(),
            Stage::Result(ended) => cards_view(&ended.round, None),
        };
        layout.draw(frame, &view);

        let mut hits = HitMap::new();
        let is_in_round = matches!(self.stage, Stage::Round);
        for at in Position::all().filter(|_| is_in_round) {
            hits.on_click(layout.geometry.card(at), AssistantAction::Choose(Some(at)));
        }
        if self.is_watching() {
            return hits;
        }
        for line in Line::all() {
            hits.on_click(layout.geometry.clue(line), AssistantAction::EditClue(line));
        }
        if is_in_round {
            let faces = [Card::One, Card::Two, Card::Three, Card::Voltorb];
            let buttons =
                faces.map(|face| Button::new(face.to_string(), AssistantAction::Face(face)));
            layout.draw_buttons(frame, &mut hits, say!(panel_showed), buttons.into());
        } else {
            let digits =
                (0..10).map(|digit| Button::new(digit.to_string(), AssistantAction::Digit(digit)));
            let keypad = digits.chain([Button::new("←".to_owned(), AssistantAction::Erase)]);
            layout.draw_buttons(frame, &mut hits, say!(panel_keypad), keypad.collect());
        }
        hits
    }

    fn round_view(&self) -> BoardView {
        let mut view = cards_view(&self.now().round, self.analysis());
        view.cursor = self.cursor();
        for at in self.advice().iter().flat_map(|advice| advice.cards().iter()) {
            view.card(at).is_best = true;
        }
        if let Focus::CardName(row) = self.focus
            && self.letter_command(row).is_none()
        {
            view.focus = Some(row);
        }
        view
    }
}

/// Builds the board view for the clues and cards of `round`, with the odds from `analysis` if it is
/// given.
fn cards_view(round: &SeenRound, analysis: Option<&Analysis>) -> BoardView {
    let Some((clues, fitted)) = round.clues.zip(round.puzzle()) else {
        return BoardView::default();
    };
    let mut view = BoardView::of(&fitted.unwrap_or(Puzzle::new(clues)), analysis);
    if let Err(RevealError::Contradicts(_, _, line, _)) = fitted {
        view.clue(line).is_faulty = true;
    }
    show_cards(round, &mut view);
    view
}

fn form_view(form: &Form, round: &SeenRound) -> BoardView {
    let text = |field| match form.get(field) {
        Some(tens) if form.field == field && form.awaits_digit => format!("{tens}_"),
        Some(number) => number.to_string(),
        None if form.field == field => "_".to_owned(),
        None => "·".to_owned(),
    };
    let mut view = BoardView::default();
    view.focus = Some(form.field.line());
    for line in Line::all() {
        *view.clue(line) = ClueView {
            sum: text(Field::Sum(line)),
            voltorbs: text(Field::Voltorbs(line)),
            is_faulty: form.fault(line).is_some(),
            ..ClueView::default()
        };
    }
    show_cards(round, &mut view);
    view
}

fn show_cards(round: &SeenRound, view: &mut BoardView) {
    for at in Position::all() {
        if let Some(card) = round.card(at) {
            view.card(at).face = Face::Up(card);
        } else if round.known_voltorbs.contains(at) {
            view.card(at).marks = Marks::only(Card::Voltorb);
        }
    }
}
