//! Cards as outlines, for the monochrome theme.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Borders, Widget};

use super::{CardView, ClueWidget, Face, PlacedBoard, art, point_at};
use crate::ui::{Look, caption, centered, outline, row};

pub(super) fn draw(board: &PlacedBoard, buffer: &mut Buffer) {
    let PlacedBoard { view, geometry, look, .. } = *board;
    for (at, card) in view.cards() {
        let area = geometry.card(at);
        let joint = Rect::new(area.right(), area.y + area.height / 2, area.width / 5, 1);
        Block::new().borders(Borders::TOP).render(joint, buffer);
        let shape = card.turned(area);
        if view.cursor == Some(at) {
            outline(look.accent()).border_type(BorderType::Thick).render(shape, buffer);
        } else if card.is_lit {
            outline(look.accent()).border_type(BorderType::Double).render(shape, buffer);
        } else {
            outline(if matches!(card.face, Face::Up(_)) { Style::new() } else { look.dim() })
                .render(shape, buffer);
        }
        if shape == area {
            draw_face(card, area, look, buffer);
        }
        if view.cursor == Some(at) {
            point_at(area, look.accent(), buffer);
        }
    }
    for (line, clue) in view.clues() {
        let (area, color) =
            (geometry.clue(line), if clue.is_faulty { look.bad() } else { Style::new() });
        let border = if view.stands_out(line) { BorderType::Thick } else { BorderType::Rounded };
        outline(color).border_type(border).render(area, buffer);
        let style = if clue.is_spent { look.dim() } else { Style::new().bold() };
        if look.is_large() {
            ClueWidget(clue, [style; 2]).render(area, buffer);
        } else {
            caption(clue.short_text(), style).render(row(area, 1), buffer);
        }
    }
    board.draw_pointers(buffer, |_| look.accent());
    board.draw_blast(buffer);
}

fn draw_face(card: &CardView, area: Rect, look: Look, buffer: &mut Buffer) {
    let (inside, style) = (area.inner(Margin::new(1, 1)), card.plain_style(look));
    match card.visible_face() {
        Face::Up(face) | Face::Exposed(face) if inside.height >= 3 => {
            buffer.set_style(inside, style);
            let art = art::outlined(face).map(|text| caption(text, style));
            ratatui::text::Text::from_iter(art)
                .render(centered(inside, Size::new(inside.width, 3)), buffer);
        }
        Face::Down if card.advice.is_none() => {
            ratatui::widgets::Fill::new("░").style(style).render(inside, buffer);
        }
        _ => caption(card.text(look), style).render(row(area, area.height / 2), buffer),
    }
    caption(card.note(look), look.accent()).render(row(area, area.height - 1), buffer);
    card.draw_marks(area.inner(Margin::new(1, 0)), look.accent(), buffer);
}
