//! Cards as outlines, for the monochrome theme and for ASCII.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::{BoardWidget, CardView, Face, art, line_color};
use crate::terminal::{HEAVY, Look, Paint};

pub(super) fn draw(board: &BoardWidget, buffer: &mut Buffer) {
    let BoardWidget { view, geometry, look } = *board;
    for (at, card) in view.cards() {
        let area = geometry.card(at);
        let [row, column] = at.lines().map(|line| Style::new().fg(line_color(look, line)));
        for x in area.right()..area.right() + area.width / 5 {
            buffer.put(x, area.y + area.height / 2, "─", row);
        }
        let shape = card.turned(area);
        if view.cursor == Some(at) {
            buffer.outline(shape, HEAVY, look.accent());
        } else {
            buffer.rounded(
                shape,
                if matches!(card.face, Face::Up(_)) { Style::new() } else { look.dim() },
            );
            if !look.mono {
                buffer.put_centered(area, area.bottom() - 1, "─", column);
            }
        }
        if shape == area {
            draw_face(card, area, look, buffer);
        }
    }
    for (line, clue) in view.clues() {
        let area = geometry.clue(line);
        let color =
            if clue.is_faulty { look.bad() } else { Style::new().fg(line_color(look, line)) };
        if view.stands_out(line) {
            buffer.outline(area, HEAVY, color);
        } else {
            buffer.rounded(area, color);
        }
        let style = if clue.is_spent { look.dim() } else { Style::new().bold() };
        buffer.put_centered(area, area.y + area.height / 2, &clue.sum_text(), style);
        buffer.put_centered(area, area.y + area.height / 2 + 1, &clue.voltorb_text(), style);
    }
    board.draw_pointers(buffer, |_| look.accent());
    board.draw_sparks(buffer);
}

fn draw_face(card: &CardView, area: Rect, look: Look, buffer: &mut Buffer) {
    let (inside, style) = (area.inner(Margin::new(1, 1)), card.plain_style(look));
    match card.visible_face() {
        Face::Up(face) | Face::Exposed(face) if inside.height >= 3 => {
            for (row, y) in art::outlined(face).into_iter().zip(inside.y..) {
                buffer.put(inside.x + 1, y, &format!("{row:.7}"), style);
            }
        }
        Face::Down if card.advice.is_none() => {
            for y in inside.top()..inside.bottom() {
                buffer.put(inside.x, y, &"░".repeat(inside.width.into()), style);
            }
        }
        _ => buffer.put_centered(area, area.y + area.height / 2, &card.text(look), style),
    }
    buffer.put_centered(area, area.bottom() - 1, &look.say(&card.note), look.accent());
}
