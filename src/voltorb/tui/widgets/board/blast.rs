//! The ring of sparks that spreads from a Voltorb when it is flipped.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::PlacedBoard;
use crate::ui::theme::{BLACK, HIGHLIGHT};
use crate::ui::{Pixels, caption};
use crate::voltorb::domain::Position;
use crate::voltorb::tui::widgets::palette::FLAME;

const THICKNESS: f32 = 3.0;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Blast {
    pub(crate) at: Position,
    pub(crate) progress: f32,
}

pub(super) fn draw(board: &PlacedBoard, buffer: &mut Buffer) {
    let PlacedBoard { view, look, geometry } = *board;
    let Some(Blast { at: position, progress }) = view.blast else { return };
    // In cells, the ring would be an oval.
    let card = Pixels::within(geometry.card(position));
    let centre_x = f32::from(card.x + card.width / 2);
    let centre_y = f32::from(card.y + card.height / 2);
    let radius = f32::from(card.width) * (0.4 + 1.8 * progress);
    for at in Pixels::within(geometry.area).positions() {
        let depth = radius - (f32::from(at.x) - centre_x).hypot(f32::from(at.y) - centre_y);
        // The ring thins out. The factors only scatter the gaps.
        let is_out = progress >= 0.5 && (at.x * 7 + at.y * 3) % 10 < (progress * 10.0) as u16;
        if is_out || !(0.0..THICKNESS).contains(&depth) {
            continue;
        }
        let is_core = depth > THICKNESS / 2.0;
        let cell = Rect::new(at.x, at.y / 2, 1, 1);
        if !look.is_mono() && !look.is_compact() {
            let hue = if is_core { HIGHLIGHT } else { FLAME };
            caption(" ", look.on(BLACK, hue)).render(cell, buffer);
        } else if is_core {
            caption("*", look.bad()).render(cell, buffer);
        }
    }
}
