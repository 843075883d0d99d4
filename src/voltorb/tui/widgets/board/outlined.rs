//! Draws cards as outlines, for the monochrome theme and for ASCII. A flipped card has no outline,
//! which makes it easy to tell from a hidden card.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui::widgets::{BorderType, Fill, Widget};

use super::card::{Appearance, Face, Tone};
use super::{PlacedBoard, art};
use crate::ui::theme::GOOD;
use crate::ui::{Look, caption, centered, outline, row};
use crate::voltorb::domain::Position;
use crate::voltorb::tui::widgets::palette::{RISK, TRIAL_TEXT};

pub(super) fn draw(board: &PlacedBoard, buffer: &mut Buffer) {
    let PlacedBoard { view, geometry, look } = *board;
    for at in Position::all() {
        let card = view.appearance(at, look);
        let area = geometry.card(at);
        let shape = card.turned(area);
        if view.cursor == Some(at) {
            outline(Style::new().bold()).border_type(BorderType::Thick).render(shape, buffer);
        } else if view.is_in_lit_line(at) {
            outline(look.accent()).border_type(BorderType::Double).render(shape, buffer);
        } else if !matches!(card.face, Face::Up(_)) {
            outline(border_style(card.tone, look)).render(shape, buffer);
        }
        if shape == area {
            draw_inside(&card, area, look, buffer);
        }
        if view.cursor == Some(at) {
            let middle = row(area, area.height / 2);
            caption("▶", Style::new().bold()).left_aligned().render(middle, buffer);
            caption("◀", Style::new().bold()).right_aligned().render(middle, buffer);
        }
    }
}

fn border_style(tone: Tone, look: Look) -> Style {
    match tone {
        Tone::Now => look.accent(),
        Tone::Open => look.fg(GOOD),
        Tone::Trial => look.fg(TRIAL_TEXT),
        _ => look.faint(),
    }
}

fn draw_inside(card: &Appearance, area: Rect, look: Look, buffer: &mut Buffer) {
    let inside = area.inner(Margin::new(1, 1));
    let style = card.tone.unfilled_style(look);
    let text = card.text(inside.width);
    buffer.set_style(inside, style);
    match card.face {
        Face::Up(face) if look.is_large() => {
            let rows = art::outlined(face).map(|text| caption(text, style));
            Text::from_iter(rows).render(centered(inside, Size::new(inside.width, 3)), buffer);
        }
        _ if text.is_empty() => {
            let pattern = border_style(card.tone, look).not_bold();
            Fill::new("░").style(pattern).render(inside, buffer);
        }
        _ => card.caption(&text, style, look).render(row(inside, inside.height / 2), buffer),
    }
    let gauge = Rect::new(inside.x, area.bottom() - 1, card.gauge(inside.width), 1);
    Fill::new("━").style(look.fg(RISK)).render(gauge, buffer);
}
