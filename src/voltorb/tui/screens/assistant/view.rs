//! Draws the assistant: the form, or the board with its odds.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::form::{Field, Form};
use super::{Action, Assistant};
use crate::i18n::Phrase;
use crate::ui::theme::ACCENT;
use crate::ui::{HitMap, Look};
use crate::voltorb::analysis::Analysis;
use crate::voltorb::domain::{Card, Line, Position, Puzzle, RevealError};
use crate::voltorb::session::Moment;
use crate::voltorb::text::{Assist, Text};
use crate::voltorb::tui::widgets::panel::{self, Standing};
use crate::voltorb::tui::widgets::{BoardLayout, BoardView, ClueView, Face};

impl Assistant {
    pub(super) fn draw_body(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        let mut hits = HitMap::new();
        let mut layout = BoardLayout::new(look, area);
        write_visit(self.now(), &mut layout);
        let mut view = match &self.form {
            Some(form) => write_form(self, form, &mut layout),
            None => write_round(self, &mut layout),
        };
        for at in Position::all() {
            if let Some(card) = self.round().card(at) {
                view.card(at).face = Face::Up(card);
            }
        }
        layout.draw(frame, &view);
        Line::all().for_each(|line| {
            hits.on_click(layout.geometry.clue(line), Action::Focus(Field::Sum(line)));
        });
        if self.form.is_none() && self.round().outcome().is_none() {
            Position::all()
                .for_each(|at| hits.on_click(layout.geometry.card(at), Action::GoTo(at)));
            let button = |card: Card| (card.to_string(), false, Action::Showed(Some(card)));
            let buttons = [Card::One, Card::Two, Card::Three, Card::Voltorb].map(button);
            layout.draw_buttons(frame, &mut hits, Assist::Showed, buttons.into());
        }
        hits
    }
}

/// The coins towards the target, and about how many rounds are left.
fn write_visit(now: Moment, layout: &mut BoardLayout) {
    let (page, look, coins) = (&mut layout.status, layout.look, now.settled().coins);
    let total = now.target.map_or(coins.to_string(), |target| format!("{coins}/{target}"));
    if look.is_compact() {
        let left = now
            .rounds_left()
            .map(Assist::ShortRoundsLeft)
            .or(now.has_reached_target().then_some(Assist::Reached));
        let in_play = now
            .query()
            .map(|_| now.round.coins(now.rules))
            .filter(|&it| it > 0)
            .map(|it| format!("+{it}"));
        return page.styled(
            Phrase::of(Text::Coins).then(" ", total).then_some(" ", in_play).then_some("  ", left),
            Style::new().bold(),
        );
    }
    page.pair(Text::TotalCoins, total, Style::new().bold());
    if let Some(rounds) = now.rounds_left() {
        page.pair(Assist::RoundsLeft, Assist::About(rounds), look.good());
    } else if now.has_reached_target() {
        page.banner(Assist::Reached, look.good().reversed());
    }
}

fn write_form(assistant: &Assistant, form: &Form, layout: &mut BoardLayout) -> BoardView {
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
        let is_faulty = form.fault(line).is_some();
        *view.clue(line) = ClueView { sum, voltorbs, is_faulty, ..ClueView::default() };
    }
    let look = layout.look;
    let (level, style) = if form.field == Field::Level {
        (format!("[ {} ]", text(Field::Level)), look.selected())
    } else {
        (text(Field::Level), Style::new().bold())
    };
    layout.status.pair(Text::Level, level, style);
    if !look.is_compact() && assistant.now().rules.rewards_flips() {
        layout.status.pair(
            Text::Streak,
            panel::streak_figure(assistant.round().streak),
            Style::new().bold(),
        );
    }
    let totals = [
        (Assist::RowTotals, form.totals(Line::rows())),
        (Assist::ColumnTotals, form.totals(Line::columns())),
    ];
    let style =
        if form.is_full() && totals[0].1 != totals[1].1 { look.bad() } else { Style::new() };
    let prompt = form.field.prompt(assistant.now().rules);
    if layout.look.is_compact() {
        layout.details.styled(prompt, look.accent());
    } else {
        layout.details.rule();
    }
    for (label, [sum, voltorbs]) in totals {
        layout.details.pair(label, format!("{sum}  ●{voltorbs:>2}"), style);
    }
    if !layout.look.is_compact() {
        layout.details.rule();
        layout.details.styled(form.field.prompt(assistant.now().rules), look.accent());
    }
    view
}

fn write_round(assistant: &Assistant, layout: &mut BoardLayout) -> BoardView {
    let (round, rules, look) = (assistant.round(), assistant.now().rules, layout.look);
    if !look.is_compact() {
        panel::write_coins(layout, Text::CurrentCoins, round.coins(rules), ACCENT);
    }
    Standing { rules, level: round.level, flips: round.flips(), streak: round.streak }
        .write(layout, None);

    let (Some(clues), Some(fitted)) = (round.clues, round.puzzle()) else {
        return BoardView::default();
    };
    let puzzle = fitted.unwrap_or(Puzzle::new(clues));
    let mut view = BoardView::of(&puzzle, assistant.analysis());
    view.cursor = Some(assistant.cursor);
    if let Err(RevealError::Contradicts(_, _, line, _)) = fitted {
        view.clue(line).is_faulty = true;
    }
    Position::all().for_each(|at| view.card(at).marks = assistant.now().marks(at));
    if let Some(hint) = assistant.analysis().and_then(Analysis::hinted_card) {
        view.card(hint).is_best = true;
    }
    match round.outcome() {
        Some(outcome) => {
            let next = round.next_round(rules).level;
            panel::write_outcome(layout, outcome, round.coins(rules), round.level.zip(next));
        }
        None if assistant.analysis().is_some_and(Analysis::advises_cash_out) => {
            panel::write_call(layout, Assist::CashOutNow, look.accent());
        }
        None => panel::write_lines(layout, &puzzle, assistant.cursor, true),
    }
    if assistant.now().query().is_some() && !matches!(assistant.answer(), Some(Err(_))) {
        panel::write_odds(layout, assistant.analysis(), assistant.cursor);
    }
    view
}
