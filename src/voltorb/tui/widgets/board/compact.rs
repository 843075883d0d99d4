//! Draws each card in a single terminal row, for small windows.
//!
//! The rows have no gaps between them, so cards filled with colour would merge into vertical
//! stripes. Only the most important cards are therefore filled. The back of a hidden card is drawn
//! with `▆`, which leaves a gap above it. Other cards are plain text.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::symbols::bar;
use ratatui::widgets::{Fill, Widget};

use super::PlacedBoard;
use super::card::{Appearance, Face, Tone};
use crate::i18n::width;
use crate::ui::{Look, caption};
use crate::voltorb::domain::Position;
use crate::voltorb::tui::widgets::palette::{NOW, OPEN, OPEN_FIGURES, RISK};

/// Bars of increasing height, one cell wide, that show a card's chance of being a Voltorb.
const GAUGE: [&str; 6] = [
    bar::ONE_EIGHTH,
    bar::ONE_QUARTER,
    bar::THREE_EIGHTHS,
    bar::HALF,
    bar::FIVE_EIGHTHS,
    bar::THREE_QUARTERS,
];

pub(super) fn draw(board: &PlacedBoard, buffer: &mut Buffer) {
    let PlacedBoard { view, geometry, look } = *board;
    for at in Position::all() {
        let area = geometry.card(at);
        let is_lit = view.is_in_lit_line(at);
        let back = match (is_lit, look.is_mono()) {
            (true, _) => look.fg(NOW.fill),
            (false, true) => look.faint(),
            (false, false) => look.fg(OPEN.fill),
        };
        draw_card(&view.appearance(at, look), area, back, look, buffer);
        if is_lit {
            enclose(area, ["┃", "┃"], look.fg(NOW.fill), buffer);
        }
    }
    if let Some(cursor) = view.cursor {
        enclose(geometry.card(cursor), ["[", "]"], Style::new().bold(), buffer);
    }
}

/// Draws a card that is one text row high.
fn draw_card(card: &Appearance, area: Rect, back: Style, look: Look, buffer: &mut Buffer) {
    let shape = card.turned(area);
    let mut style = card.tone.unfilled_style(look);
    let mut text = card.text(area.width);
    let mut blocks = |style| Fill::new(bar::THREE_QUARTERS).style(style).render(shape, buffer);
    match card.tone {
        Tone::Open if card.risk.is_some() || width(&text) + 2 > area.width => {
            style = look.fg(OPEN_FIGURES).bold();
        }
        Tone::Open => blocks(back),
        Tone::Worthless if text.is_empty() => blocks(look.faint()),
        // Add parentheses, so that a hidden card that is marked 1 doesn't look like a flipped 1.
        Tone::Worthless if card.face == Face::Down => {
            text = format!("({})", card.text(area.width - 2));
        }
        _ => buffer.set_style(shape, style),
    }
    card.caption(&text, style, look).render(shape, buffer);
    let level = usize::from(card.gauge(GAUGE.len() as u16));
    if level > 0 && card.tone == Tone::Open && width(&text) < shape.width {
        caption(GAUGE[level - 1], look.fg(RISK)).right_aligned().render(shape, buffer);
    }
}

fn enclose(card: Rect, [left, right]: [&str; 2], style: Style, buffer: &mut Buffer) {
    let around = card.outer(Margin::new(1, 0));
    caption(left, style).left_aligned().render(around, buffer);
    caption(right, style).right_aligned().render(around, buffer);
}
