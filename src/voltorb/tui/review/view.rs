//! Draws one move of a review, and the chart of the win chance.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::judge::{Judged, Quality, points};
use super::{Action, Review};
use crate::language::Phrase;
use crate::terminal::{Canvas, Document, Scale, padded};
use crate::voltorb::domain::{Outcome, Position};
use crate::voltorb::text::Advice;
use crate::voltorb::tui::board::{BoardView, Face};
use crate::voltorb::tui::panel::win_figure;
use crate::voltorb::tui::table::Table;

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub(super) fn draw(review: &Review, canvas: &mut Canvas<Action>, area: Rect) {
    let mut table = Table::new(canvas, area);
    let view = if let Some(judged) = review.moves.get(review.step) {
        write_move(review, judged, &mut table);
        board_before(judged)
    } else {
        write_verdict(review, &mut table);
        final_board(review)
    };
    let rows = match canvas.scale {
        Scale::Compact => 2,
        Scale::Standard => 6,
        Scale::Large => 12,
    };
    if !table.is_compact() {
        table.details.rule();
        table.details.note(Advice::ChartTitle);
    }
    write_chart(review, &mut table.details, rows);
    table.draw(canvas, &view);
    for (step, judged) in review.moves.iter().enumerate() {
        canvas.on_click(table.geometry.card(judged.played), Action::Show(step));
    }
}

fn board_before(judged: &Judged) -> BoardView {
    let mut view = BoardView::of(&judged.query.puzzle, judged.analysis.as_ref());
    view.cursor = Some(judged.played);
    if let Some(best) = judged.best() {
        view.card(best).note = Phrase::of(Advice::BestLabel);
    }
    view
}

fn final_board(review: &Review) -> BoardView {
    let round = &review.reviewed.round;
    let mut view = BoardView::of(&round.puzzle(), None);
    for at in Position::all() {
        view.card(at).face = round.card(at).map_or(Face::Exposed(round.board().card(at)), Face::Up);
    }
    view
}

fn write_move(review: &Review, judged: &Judged, table: &mut Table) {
    let (look, bold, blank) = (table.status.look, Style::new().bold(), || Phrase::of("-"));
    let has_chances =
        judged.analysis.as_ref().is_some_and(crate::voltorb::advice::Analysis::has_chances);
    let played =
        format!("{} → {}", judged.played, review.reviewed.round.board().card(judged.played));
    let mut rows = vec![
        (Advice::Move, Phrase::of(format!("{}/{}", review.step + 1, review.moves.len())), bold),
        (Advice::Played, Phrase::of(played), bold),
        (Advice::BestCard, judged.best().map_or_else(blank, Phrase::of), look.accent()),
    ];
    if has_chances {
        let cost = judged.quality().and_then(Quality::cost).filter(|&cost| cost > 0.0);
        rows.extend([
            (
                Advice::WinChance,
                Phrase::of(win_figure(judged.analysis.as_ref(), review.spinner)),
                look.good(),
            ),
            (Advice::Risk, judged.risk().map_or_else(blank, Phrase::of), bold),
            (
                Advice::Cost,
                cost.map_or_else(blank, |cost| Phrase::of(points(cost))),
                cost.map_or(bold, |_| look.bad()),
            ),
        ]);
    }
    if !table.is_compact() {
        return rows
            .into_iter()
            .for_each(|(label, value, style)| table.status.pair(label, value, style));
    }
    for pair in rows.chunks(2) {
        let item = |(label, value, style): &(Advice, Phrase, Style)| {
            [Span::raw(look.say(label) + " "), Span::styled(look.say(value) + "  ", *style)]
        };
        table.status.row(pair.iter().flat_map(item));
    }
}

fn write_verdict(review: &Review, table: &mut Table) {
    let look = table.status.look;
    table.status.banner(Advice::Verdict, look.selected());
    if !table.is_compact() {
        table.status.text(review.reviewed.verdict(&review.moves).unwrap_or(Advice::Analysing));
    }
}

/// One bar for each move and one for the outcome. Below, `▲` is the step shown and `!` a mistake.
fn write_chart(review: &Review, page: &mut Document, rows: usize) {
    let look = page.look;
    let ending = match review.reviewed.round.outcome() {
        Some(Outcome::Won) => Some(1.0),
        Some(Outcome::Lost) => Some(0.0),
        _ => None,
    };
    let bars: Vec<Option<f64>> = review.moves.iter().map(Judged::win).chain([ending]).collect();
    let axis = if usize::from(page.width) >= bars.len() + 4 { 4 } else { 0 };
    let pitch = (usize::from(page.width - axis) / bars.len()).clamp(1, 4);
    let column = |symbol: char| format!("{:pitch$}", symbol.to_string().repeat((pitch - 1).max(1)));
    let is_mistake = |step: usize| {
        review.moves.get(step).and_then(|it| it.quality()?.cost()).is_some_and(|cost| cost > 0.0)
    };
    let style = |step| match step {
        _ if step == review.step => look.accent(),
        _ if is_mistake(step) => look.bad(),
        _ => look.good(),
    };
    let label =
        |text: &str| Span::styled(padded(if axis == 0 { "" } else { text }, axis), look.dim());
    for row in (0..rows).rev() {
        let eighths = |win: f64| {
            ((win * (rows * 8) as f64).ceil() as usize).max(1).saturating_sub(row * 8).min(8)
        };
        let cells = bars
            .iter()
            .enumerate()
            .map(|(step, win)| Span::styled(column(EIGHTHS[win.map_or(0, eighths)]), style(step)));
        let tick = if row + 1 == rows {
            "100"
        } else if row == 0 {
            "  0"
        } else {
            ""
        };
        page.row(std::iter::once(label(tick)).chain(cells));
    }
    let sign = |step| {
        if step == review.step {
            '▲'
        } else if is_mistake(step) {
            '!'
        } else {
            ' '
        }
    };
    page.row(std::iter::once(label("")).chain(
        (0..bars.len()).map(|step| Span::styled(format!("{:pitch$}", sign(step)), style(step))),
    ));
}
