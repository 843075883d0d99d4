//! The scene in outlines, for the monochrome theme and for ASCII.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::{Ground, Pane, Scene, noise};
use crate::terminal::{HEAVY, Paint, ROUNDED, Scale};

impl Scene<'_> {
    pub(super) fn sketch(&self, ground: &Ground, buffer: &mut Buffer) {
        let (look, palette) = (self.look, self.look.palette);
        for at in ground.picture.positions() {
            let is_shore = self.is_shore(ground, at.x);
            let is_edge = at.x + 1 == ground.river.x || at.x == ground.river.right();
            let (symbol, color) = match noise(at.x, at.y) {
                _ if is_shore && is_edge => ("▓", palette.earth),
                0..25 if is_shore => ("\"", palette.grass),
                0..20 if !is_shore && self.scale != Scale::Compact => ("~", palette.water),
                _ => continue,
            };
            buffer.put(at.x, at.y, symbol, Style::new().fg(color));
        }
        for (step, lane, area) in ground.panes() {
            let pane = self.pane(step, lane);
            let (style, border) = match pane {
                Pane::Untried => (Style::new(), ROUNDED),
                Pane::Next => (look.accent(), HEAVY),
                Pane::Held => (look.good(), ROUNDED),
                Pane::Broken => (look.bad(), ['\\', '/', '\\', '/', '·', ' ']),
            };
            buffer.fill(area, style);
            buffer.outline(area, border, style);
            if area.height == 1 && pane != Pane::Broken {
                buffer.put(area.x, area.y, &"═".repeat(area.width.into()), style);
            }
        }
    }
}
