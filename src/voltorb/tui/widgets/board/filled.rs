//! Cards in solid colour, joined to their clues by coloured bars.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::{CardView, ClueView, ClueWidget, Face, PlacedBoard, art};
use crate::ui::theme::{BLACK, DANGER, GOLD, WHITE};
use crate::ui::{BigNumber, Hue, Look, Pixels, Scale, caption, row};
use crate::voltorb::domain::{Card, Line};
use crate::voltorb::tui::widgets::palette::{CARD_ORNAMENT, CURSOR, LINES};

const SHINE: Hue = Hue::new(210, 9).colorblind(215, 9);
const SHADE: Hue = Hue::new(252, 7);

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
    let big_clues: Vec<usize> = view
        .clues()
        .map(|(line, clue)| paint_clue(look, clue, line, tile(geometry.clue(line)), &mut pixels))
        .collect();
    let is_drawn: Vec<bool> = view
        .cards()
        .map(|(at, card)| paint_card(look, card, geometry.card(at), &mut pixels))
        .collect();
    if !look.has_pixels() {
        pixels.coarsen();
    }
    pixels.render(area, buffer);

    for ((at, card), is_drawn) in view.cards().zip(is_drawn) {
        let area = geometry.card(at);
        if card.turned(area).width >= 5 && !is_drawn {
            write_card(look, card, area, buffer);
        }
    }
    for ((line, clue), drawn) in view.clues().zip(big_clues) {
        write_clue(clue, clue.filled_style(look, line), drawn, geometry.clue(line), buffer);
    }
    board.draw_pointers(buffer, |line| view.clues[line.index()].filled_style(look, line));
    board.draw_blast(buffer);
}

/// The percentage to draw in large figures, on a card that has room for that.
fn large_risk(look: Look, card: &CardView) -> Option<u64> {
    card.text(look)
        .strip_suffix('%')?
        .parse()
        .ok()
        .filter(|_| look.scale == Scale::Huge && look.has_pixels())
}

fn write_card(look: Look, card: &CardView, area: Rect, buffer: &mut Buffer) {
    let (style, bottom) = (card.filled_style(look), row(area, area.height - 1));
    match large_risk(look, card) {
        Some(_) => caption("% ", style).right_aligned(),
        None => caption(card.text(look), style),
    }
    .render(row(area, area.height / 2), buffer);
    caption(card.note(look), style.bold().underlined()).render(bottom, buffer);
    // A small card's label leaves the marks only its edges.
    let inset = u16::from(look.is_large() || card.advice.is_none());
    let corners =
        Rect { y: area.y + 1, height: area.height - 1, ..area }.inner(Margin::new(inset, 0));
    card.draw_marks(
        corners,
        if card.advice.is_none() { look.on(BLACK, card.hues().1).bold() } else { style },
        buffer,
    );
}

/// Writes what [`paint_clue`] left, after it drew this many of the two figures.
fn write_clue(clue: &ClueView, style: Style, drawn: usize, area: Rect, buffer: &mut Buffer) {
    if drawn == 0 {
        return ClueWidget(clue, [style.bold(), style]).render(area, buffer);
    }
    if drawn == 1 {
        caption(clue.voltorb_text(), style.bold()).render(row(area, area.height - 1), buffer);
    }
    let sign = clue.sum_text().replace(|it: char| it == ' ' || it.is_ascii_digit(), "");
    caption(sign, style.bold()).left_aligned().render(row(area, 1), buffer);
}

/// Fills a clue's tile, and says how many of its figures there was room to draw large.
fn paint_clue(look: Look, clue: &ClueView, line: Line, shape: Rect, pixels: &mut Pixels) -> usize {
    let style = clue.filled_style(look, line);
    pixels.fill(shape, style.bg.unwrap_or_default());
    let figures = clue.sum.parse().ok().zip(clue.voltorbs.parse().ok());
    let Some((sum, voltorbs)) = figures.filter(|_| look.is_large() && look.has_pixels()) else {
        return 0;
    };
    let number = |number| BigNumber::new(number, style.fg.unwrap_or_default(), Alignment::Center);
    number(sum).paint(Rect { y: shape.y + 1, height: 5, ..shape }, pixels);
    if look.scale != Scale::Huge {
        return 1;
    }
    let (x, y) = (shape.x + 3, shape.y + 7);
    paint_art(look, &art::SMALL_VOLTORB, BLACK, Rect::new(x, y, 5, 5), pixels);
    number(voltorbs).paint(Rect::new(x + 6, y, 3, 5), pixels);
    2
}

/// Says whether it drew a picture, which leaves no room for text.
fn paint_card(look: Look, card: &CardView, area: Rect, pixels: &mut Pixels) -> bool {
    let (face, shape, (ink, fill)) = (card.visible_face(), tile(card.turned(area)), card.hues());
    let is_blast = face == Face::Up(Card::Voltorb) && look.has_pixels();
    pixels.fill(shape, look.color(if is_blast { GOLD } else { fill }));
    let is_bare = card.advice.is_none() && !card.is_lit && card.marks.is_empty();
    match (face, look.scale) {
        _ if !look.has_pixels() => return false,
        (Face::Up(Card::Voltorb) | Face::Exposed(Card::Voltorb), scale) => {
            let art: &[&str] = match scale {
                Scale::Huge => &art::HUGE_VOLTORB,
                Scale::Large => &art::LARGE_VOLTORB,
                _ => &art::SMALL_VOLTORB,
            };
            paint_art(look, art, BLACK, shape, pixels);
        }
        (Face::Up(card) | Face::Exposed(card), Scale::Huge) => {
            BigNumber::new(card.number().into(), look.color(ink), Alignment::Center)
                .paint(shape, pixels);
        }
        (Face::Up(card) | Face::Exposed(card), Scale::Large) => {
            paint_art(look, &art::large(card), ink, shape, pixels);
        }
        (Face::Down, Scale::Large | Scale::Huge) if is_bare => {
            paint_art(look, &art::BACK, CARD_ORNAMENT, shape, pixels);
        }
        _ => {
            if let Some(percent) = large_risk(look, card) {
                BigNumber::new(percent, look.color(ink), Alignment::Center)
                    .paint(shape.inner(Margin::new(2, 4)), pixels);
            }
            return false;
        }
    }
    if ink == GOLD && shape.width == area.width {
        let inside = shape.inner(Margin::new(1, 1));
        for (x, y) in [inside.left(), inside.right() - 1]
            .into_iter()
            .flat_map(|x| [(x, inside.top()), (x, inside.bottom() - 1)])
        {
            pixels.set(x, y, look.color(GOLD));
        }
    }
    true
}

/// Draws a square picture in the middle of `shape`, if it fits.
fn paint_art(look: Look, art: &[&str], ink: Hue, shape: Rect, pixels: &mut Pixels) {
    let side = art.len() as u16;
    let hue = |symbol| match symbol {
        '#' => Some(ink),
        'r' => Some(DANGER),
        'p' => Some(SHINE),
        'w' => Some(WHITE),
        'g' => Some(SHADE),
        _ => None,
    };
    if shape.width >= side {
        pixels.sprite(
            shape.x + (shape.width - side) / 2,
            shape.y + (shape.height - side) / 2,
            art,
            |symbol| hue(symbol).map(|it| look.color(it)),
        );
    }
}
