//! One row to a card, for small windows.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::Widget;

use super::{ClueWidget, Face, PlacedBoard};
use crate::i18n::width;
use crate::ui::theme::BLACK;
use crate::ui::{caption, row};
use crate::voltorb::domain::Card;
use crate::voltorb::tui::widgets::palette::{CARD_BACK, CARD_ORNAMENT, LINES};

pub(super) fn draw(board: &PlacedBoard, buffer: &mut Buffer) {
    let PlacedBoard { view, geometry, look, .. } = *board;
    for (at, card) in view.cards() {
        let mut style =
            if look.is_filled() { card.filled_style(look) } else { card.plain_style(look) };
        // Rows touch, so every other one is a shade lighter.
        if at.row() % 2 == 1 && look.is_filled() && card.hues().1 == CARD_BACK {
            style = style.bg(look.color(CARD_ORNAMENT));
        }
        let (area, mut text) = (geometry.card(at), card.text(look));
        let is_marked = card.visible_face() == Face::Down && !card.marks.is_empty();
        if is_marked && card.advice.is_none() {
            // Each mark has its own place.
            text = Card::ALL
                .map(|it| if card.marks.contains(it) { it.to_string() } else { "·".to_owned() })
                .concat();
            style =
                style.patch(if look.is_filled() { look.fg(BLACK).bold() } else { look.accent() });
        } else if (is_marked || card.is_best) && width(&text) < area.width {
            // With the odds on, there is room only for a sign.
            text.push(if card.is_best { '*' } else { '~' });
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
