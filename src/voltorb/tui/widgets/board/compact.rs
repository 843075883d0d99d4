//! One row to a card, for small windows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::Widget;

use super::{ClueWidget, Face, PlacedBoard};
use crate::i18n::width;
use crate::ui::theme::{HIGHLIGHT, WHITE};
use crate::ui::{caption, row};
use crate::voltorb::tui::widgets::palette::{CARD_BACK, CARD_ORNAMENT, LINES};

pub(super) fn draw(board: &PlacedBoard, buffer: &mut Buffer) {
    let PlacedBoard { view, geometry, look, .. } = *board;
    for (at, card) in view.cards() {
        let mut style =
            if look.is_filled() { card.filled_style(look) } else { card.plain_style(look) };
        // Rows touch, so every other one is a shade lighter.
        if at.row() % 2 == 1 && look.is_filled() && card.hues().1 == CARD_BACK {
            style = style.patch(look.on(WHITE, CARD_ORNAMENT));
        }
        let (area, note, mut text) = (geometry.card(at), look.say(&card.note), card.text(look));
        if card.visible_face() == Face::Down && !note.is_empty() {
            if card.advice.is_none() {
                (text, style) = (
                    note,
                    if look.is_filled() {
                        style.patch(look.fg(HIGHLIGHT)).bold()
                    } else {
                        look.accent()
                    },
                );
            } else if width(&text) < area.width {
                // With the odds on, there is room only for a sign that there is a note.
                text.push(if note.contains(['~', 'X']) { '~' } else { '*' });
            }
        }
        buffer.set_style(card.turned(area), style);
        caption(text, style).render(area, buffer);
        if !look.is_mono() {
            caption("─", look.fg(LINES[at.row()]))
                .render(Rect::new(area.right(), area.y, 1, 1), buffer);
        }
    }
    for (line, clue) in view.clues() {
        let (area, mut style) = (geometry.clue(line), clue.filled_style(look, line));
        buffer.set_style(area, style);
        if view.stands_out(line) {
            style = style.bold().underlined();
        }
        if line.is_row() {
            let text = format!("{} {}", clue.sum_text(), clue.voltorb_text().replace(' ', ""));
            caption(text, style).left_aligned().render(area, buffer);
        } else {
            ClueWidget(clue, [style; 2]).render(area, buffer);
        }
    }
    if let Some(area) = board.selection() {
        let around = row(area, 0).outer(Margin::new(1, 0));
        caption("[", look.selected()).left_aligned().render(around, buffer);
        caption("]", look.selected()).right_aligned().render(around, buffer);
    }
    board.draw_blast(buffer);
}
