//! Draws the assistant: the form, or the board with its odds.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::form::{Field, Form};
use super::{Action, Assistant};
use crate::language::Phrase;
use crate::terminal::Canvas;
use crate::voltorb::domain::{Card, Line, Position, Puzzle, RevealError};
use crate::voltorb::text::{Advice, Text};
use crate::voltorb::tui::board::{BoardView, ClueView, Face};
use crate::voltorb::tui::panel::{self, Standing};
use crate::voltorb::tui::table::Table;

pub(super) fn draw(assistant: &Assistant, canvas: &mut Canvas<Action>, area: Rect) {
    let mut table = Table::new(canvas, area);
    let mut view = match &assistant.form {
        Some(form) => write_form(assistant, form, &mut table),
        None => write_round(assistant, &mut table),
    };
    for at in Position::all() {
        if let Some(card) = assistant.notes.card(at) {
            view.card(at).face = Face::Up(card);
        }
    }
    table.draw(canvas, &view);
    Line::all().for_each(|line| {
        canvas.on_click(table.geometry.clue(line), Action::Focus(Field::Sum(line)));
    });
    if assistant.form.is_none() && assistant.notes.outcome().is_none() {
        Position::all().for_each(|at| canvas.on_click(table.geometry.card(at), Action::GoTo(at)));
        let faces = [Card::One, Card::Two, Card::Three, Card::Voltorb];
        table.draw_buttons(
            canvas,
            Advice::Showed,
            faces.map(|card| (card.to_string(), false, Action::Showed(Some(card)))).into(),
        );
    }
}

fn write_form(assistant: &Assistant, form: &Form, table: &mut Table) -> BoardView {
    let text = |field| match form.get(field) {
        Some(tens) if form.field == field && form.awaits_digit => format!("{tens}_"),
        Some(0) if field == Field::Level => "?".to_owned(),
        Some(value) => value.to_string(),
        None if form.field == field => "_".to_owned(),
        None => "·".to_owned(),
    };
    let mut view = BoardView::default();
    view.focus = form.field.line();
    for line in Line::all() {
        let (sum, voltorbs) = (text(Field::Sum(line)), text(Field::Voltorbs(line)));
        *view.clue(line) = ClueView {
            sum,
            voltorbs,
            is_faulty: form.fault(line).is_some(),
            ..ClueView::default()
        };
    }
    let look = table.status.look;
    let (level, style) = if form.field == Field::Level {
        (format!("[ {} ]", text(Field::Level)), look.selected())
    } else {
        (text(Field::Level), Style::new().bold())
    };
    table.status.pair(Text::Level, level, style);
    let totals = [
        (Advice::RowTotals, form.totals(Line::rows())),
        (Advice::ColumnTotals, form.totals(Line::columns())),
    ];
    let style =
        if form.is_full() && totals[0].1 != totals[1].1 { look.bad() } else { Style::new() };
    let prompt = form.field.prompt(assistant.rules);
    if table.is_compact() {
        table.details.styled(prompt, look.accent());
    } else {
        table.details.rule();
    }
    for (label, [sum, voltorbs]) in totals {
        table.details.pair(label, format!("{sum}  ●{voltorbs:>2}"), style);
    }
    if !table.is_compact() {
        table.details.rule();
        table.details.styled(form.field.prompt(assistant.rules), look.accent());
    }
    view
}

fn write_round(assistant: &Assistant, table: &mut Table) -> BoardView {
    let (notes, rules, look) = (&assistant.notes, assistant.rules, table.status.look);
    table.status.pair(Text::CurrentCoins, notes.coins(rules), look.accent());
    Standing { rules, level: notes.level, flips: notes.flips(), streak: notes.streak }
        .write(table, None);

    let (Some(clues), Some(fitted)) = (notes.clues, notes.puzzle()) else {
        return BoardView::default();
    };
    let puzzle = fitted.unwrap_or(Puzzle::new(clues));
    let mut view = BoardView::of(&puzzle, assistant.analysis());
    view.cursor = Some(assistant.cursor);
    if let Err(RevealError::Contradicts(_, _, line, _)) = fitted {
        view.clue(line).is_faulty = true;
    }
    if let Some(hint) = assistant.analysis().and_then(|analysis| analysis.hint(rules)) {
        view.card(hint.position()).note = Phrase::of(Advice::BestLabel);
    }
    match notes.outcome() {
        Some(outcome) => {
            let next = notes.next_round(rules).level;
            panel::write_outcome(table, outcome, notes.coins(rules), notes.level.zip(next));
        }
        None => panel::write_lines(table, &puzzle, assistant.cursor),
    }
    if notes.query(rules).is_some() && !matches!(assistant.answer, Some(Err(_))) {
        panel::write_odds(table, assistant.analysis(), assistant.cursor, assistant.spinner);
    }
    view
}
