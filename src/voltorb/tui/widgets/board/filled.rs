//! Cards in solid colour, joined to their clues by coloured bars.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::Widget;

use super::{CardView, ClueWidget, Face, PlacedBoard, art};
use crate::ui::theme::{BLACK, DANGER, HIGHLIGHT, SHADOW, WHITE};
use crate::ui::{Pixels, Scale, caption, row};
use crate::voltorb::domain::Card;
use crate::voltorb::tui::widgets::palette::{CARD_ORNAMENT, CURSOR, LINES};

/// A tile's pixels. The top half row is left open, as the gap to the tile above.
fn tile(area: Rect) -> Rect {
    Rect { y: area.y * 2 + 1, height: area.height * 2 - 1, ..area }
}

pub(super) fn draw(board: &PlacedBoard, buffer: &mut Buffer) {
    let PlacedBoard { view, geometry, look, area } = *board;
    let mut pixels = Pixels::new(area);
    for (line, _) in view.clues() {
        let (end, color) = (tile(geometry.clue(line)), look.color(LINES[line.offset()]));
        let start = line.positions().first().map_or(end, |first| tile(geometry.card(first)));
        let bar = if line.is_row() {
            Rect::new(start.right(), start.y + start.height / 2, end.x - start.right(), 1)
        } else {
            Rect::new(start.x + start.width / 2, start.bottom(), 1, end.y - start.bottom())
        };
        pixels.fill(bar, color);
    }
    if let Some(area) = board.selection() {
        pixels.fill(tile(area).outer(Margin::new(1, 1)), look.color(CURSOR));
    }
    for (line, clue) in view.clues() {
        pixels
            .fill(tile(geometry.clue(line)), clue.filled_style(look, line).bg.unwrap_or_default());
    }
    let is_drawn: Vec<bool> = view
        .cards()
        .map(|(at, card)| paint_card(board, card, geometry.card(at), &mut pixels))
        .collect();
    pixels.render(area, buffer);

    for ((at, card), is_drawn) in view.cards().zip(is_drawn) {
        let (area, style) = (geometry.card(at), card.filled_style(look));
        if card.turned(area).width >= 5 && !is_drawn {
            caption(card.text(look), style).render(row(area, area.height / 2), buffer);
            let note =
                if card.hues().0 == BLACK { style } else { style.patch(look.fg(HIGHLIGHT)).bold() };
            caption(look.say(&card.note), note).render(row(area, area.height - 1), buffer);
        }
    }
    for (line, clue) in view.clues() {
        let style = clue.filled_style(look, line);
        ClueWidget(clue, [style.bold(), style]).render(geometry.clue(line), buffer);
    }
    board.draw_pointers(buffer, |line| match line {
        Some(line) => view.clues[line.index()].filled_style(look, line),
        None => look.fg(CURSOR),
    });
    board.draw_blast(buffer);
}

/// Says whether it drew a picture, which leaves no room for text.
fn paint_card(board: &PlacedBoard, card: &CardView, area: Rect, pixels: &mut Pixels) -> bool {
    let (look, is_large) = (board.look, board.look.scale == Scale::Large);
    let (face, shape) = (card.visible_face(), tile(card.turned(area)));
    let fill = match face {
        Face::Up(Card::Voltorb) => HIGHLIGHT,
        Face::Exposed(Card::Voltorb) => SHADOW,
        _ => card.hues().1,
    };
    pixels.fill(shape, look.color(fill));
    let is_bare = card.advice.is_none() && !card.is_lit && board.look.say(&card.note).is_empty();
    let (art, side, ink): (&[&str], u16, _) = match face {
        Face::Up(card) | Face::Exposed(card) if is_large => (&art::large(card), 9, BLACK),
        Face::Up(Card::Voltorb) | Face::Exposed(Card::Voltorb) => (&art::SMALL_VOLTORB, 5, BLACK),
        Face::Down if is_large && is_bare => (&art::BACK, 7, CARD_ORNAMENT),
        _ => return false,
    };
    if shape.width >= side {
        let (x, y) = (shape.x + (shape.width - side) / 2, shape.y + (shape.height - side) / 2);
        pixels.sprite(x, y, art, |symbol| match symbol {
            '#' => Some(look.color(ink)),
            'r' => Some(look.color(DANGER)),
            'w' => Some(look.color(WHITE)),
            _ => None,
        });
    }
    true
}
