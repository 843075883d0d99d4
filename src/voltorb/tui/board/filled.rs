//! Cards in solid colour, joined to their clues by coloured bars.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::{BoardWidget, CardView, Face, art, line_color};
use crate::terminal::{Paint, Pixels, Scale};
use crate::voltorb::domain::Card;

/// A tile's pixels. The top half row is left open, as the gap to the tile above.
fn tile(area: Rect) -> Rect {
    Rect { y: area.y * 2 + 1, height: area.height * 2 - 1, ..area }
}

pub(super) fn draw(board: &BoardWidget, buffer: &mut Buffer) {
    let BoardWidget { view, geometry, look } = *board;
    let mut pixels = Pixels::new(geometry.area.outer(Margin::new(1, 1)));
    for (line, _) in view.clues() {
        let (end, color) = (tile(geometry.clue(line)), line_color(look, line));
        let start = line.positions().first().map_or(end, |first| tile(geometry.card(first)));
        let bar = if line.is_row() {
            Rect::new(start.right(), start.y + start.height / 2, end.x - start.right(), 1)
        } else {
            Rect::new(start.x + start.width / 2, start.bottom(), 1, end.y - start.bottom())
        };
        pixels.fill(bar, color);
    }
    if let Some(area) = board.selection() {
        pixels.fill(tile(area).outer(Margin::new(1, 1)), look.palette.cursor);
    }
    for (line, clue) in view.clues() {
        pixels
            .fill(tile(geometry.clue(line)), clue.filled_style(look, line).bg.unwrap_or_default());
    }
    let is_drawn: Vec<bool> = view
        .cards()
        .map(|(at, card)| paint_card(board, card, geometry.card(at), &mut pixels))
        .collect();
    pixels.draw(buffer);

    for ((at, card), is_drawn) in view.cards().zip(is_drawn) {
        let (area, style) = (geometry.card(at), card.filled_style(look));
        if card.turned(area).width >= 5 && !is_drawn {
            buffer.put_centered(area, area.y + area.height / 2, &card.text(look), style);
            let note = if style.fg == Some(look.palette.ink) {
                style
            } else {
                style.fg(look.palette.mark).bold()
            };
            buffer.put_centered(area, area.bottom() - 1, &look.say(&card.note), note);
        }
    }
    for (line, clue) in view.clues() {
        let (area, style) = (geometry.clue(line), clue.filled_style(look, line));
        buffer.put_centered(area, area.y + area.height / 2, &clue.sum_text(), style.bold());
        buffer.put_centered(area, area.y + area.height / 2 + 1, &clue.voltorb_text(), style);
    }
    board.draw_pointers(buffer, |line| match line {
        Some(line) => view.clues[line.index()].filled_style(look, line),
        None => Style::new().fg(look.palette.cursor),
    });
    if let Some((at, progress)) = view.blast {
        for (x, y, is_core) in geometry.blast(at, progress) {
            let color = if is_core { look.palette.mark } else { look.palette.cursor };
            buffer.put(x, y / 2, " ", Style::new().bg(color));
        }
    }
}

/// Says whether it drew a picture, which leaves no room for text.
fn paint_card(board: &BoardWidget, card: &CardView, area: Rect, pixels: &mut Pixels) -> bool {
    let (palette, is_large) = (board.look.palette, board.geometry.scale == Scale::Large);
    let (face, style, shape) =
        (card.visible_face(), card.filled_style(board.look), tile(card.turned(area)));
    let fill = match face {
        Face::Up(Card::Voltorb) => palette.mark,
        Face::Exposed(Card::Voltorb) => palette.worthless,
        _ => style.bg.unwrap_or_default(),
    };
    pixels.fill(shape, fill);
    let is_bare = card.advice.is_none() && board.look.say(&card.note).is_empty();
    let (art, side, ink): (&[&str], u16, _) = match face {
        Face::Up(card) | Face::Exposed(card) if is_large => (&art::large(card), 9, palette.ink),
        Face::Up(Card::Voltorb) | Face::Exposed(Card::Voltorb) => {
            (&art::SMALL_VOLTORB, 5, palette.ink)
        }
        Face::Down if is_large && is_bare => (&art::BACK, 7, palette.card_ornament),
        _ => return false,
    };
    if shape.width >= side {
        let (x, y) = (shape.x + (shape.width - side) / 2, shape.y + (shape.height - side) / 2);
        pixels.sprite(x, y, art, |symbol| match symbol {
            '#' => Some(ink),
            'r' => Some(palette.danger),
            'w' => Some(palette.chalk),
            _ => None,
        });
    }
    true
}
