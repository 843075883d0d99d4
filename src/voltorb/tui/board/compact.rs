//! One row to a card, for small windows.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::{BoardWidget, Face, line_color};
use crate::terminal::{Paint, width};

pub(super) fn draw(board: &BoardWidget, buffer: &mut Buffer) {
    let BoardWidget { view, geometry, look } = *board;
    for (at, card) in view.cards() {
        let mut style =
            if look.is_filled() { card.filled_style(look) } else { card.plain_style(look) };
        // Rows touch, so every other one is a shade lighter.
        if at.row() % 2 == 1 && look.is_filled() && style.bg == Some(look.palette.card_back) {
            style = style.bg(look.palette.card_ornament).fg(look.palette.chalk);
        }
        let (area, note, mut text) = (geometry.card(at), look.say(&card.note), card.text(look));
        if card.visible_face() == Face::Down && !note.is_empty() {
            let flag = if note.contains(['~', 'X']) { '~' } else { '*' };
            // With the odds on, there is room only for a sign that there is a note.
            text = match &card.advice {
                Some(_) if width(&text) >= area.width => text,
                Some(_) => format!("{text}{flag}"),
                None => note,
            };
            if card.advice.is_none() {
                style = if look.is_filled() {
                    style.fg(look.palette.mark).bold()
                } else {
                    look.accent()
                };
            }
        }
        buffer.fill(card.turned(area), style);
        buffer.put_centered(area, area.y, &text, style);
        if !look.mono {
            buffer.put(area.right(), area.y, "─", Style::new().fg(line_color(look, at.lines()[0])));
        }
    }
    for (line, clue) in view.clues() {
        let area = geometry.clue(line);
        let mut style = if look.mono { Style::new() } else { clue.filled_style(look, line) };
        buffer.fill(area, style);
        if view.stands_out(line) {
            style = style.bold().underlined();
        }
        if line.is_row() {
            buffer.put(
                area.x,
                area.y,
                &format!("{} {}", clue.sum_text(), clue.voltorb_text().replace(' ', "")),
                style,
            );
        } else {
            buffer.put_centered(area, area.y, &clue.sum_text(), style);
            buffer.put_centered(area, area.y + 1, &clue.voltorb_text(), style);
        }
    }
    if let Some(area) = board.selection() {
        buffer.put(area.x - 1, area.y, "[", look.selected());
        buffer.put(area.right(), area.y, "]", look.selected());
    }
    board.draw_sparks(buffer);
}
