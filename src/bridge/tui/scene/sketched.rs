//! Draws the bridge and its surroundings with text characters and outlines, instead of coloured
//! pixels.

use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::widgets::{Clear, Widget};

use super::{EARTH, GRASS, Ground, Pane, Scene, WATER, noise};
use crate::ui::{Scale, outline};

const SHARDS: border::Set = border::Set {
    top_left: "\\",
    top_right: "/",
    bottom_left: "/",
    bottom_right: "\\",
    horizontal_top: "·",
    horizontal_bottom: "·",
    ..border::EMPTY
};

impl Scene<'_> {
    pub(super) fn sketch(&self, ground: &Ground, buffer: &mut Buffer) {
        let look = self.look;
        for at in ground.picture.positions() {
            let is_shore = ground.is_shore(at.x);
            let is_edge = at.x + 1 == ground.water.x || at.x == ground.water.right();
            let (symbol, color) = match noise(at.x, at.y) {
                _ if is_shore && is_edge => ("▓", EARTH),
                0..25 if is_shore => ("\"", GRASS),
                _ if ground.is_pier(at)
                    && [ground.deck().y, ground.deck().bottom() - 1].contains(&at.y) =>
                {
                    ("═", EARTH)
                }
                _ if ground.deck().contains(at) => continue,
                0..20 if !is_shore && self.look.scale != Scale::Compact => ("~", WATER),
                _ => continue,
            };
            buffer[at].set_symbol(symbol).set_style(look.fg(color));
        }
        for (step, lane, area) in ground.panes() {
            let pane = self.pane(step, lane);
            let (style, border) = match pane {
                Pane::Untried => (Style::new(), border::ROUNDED),
                Pane::Next => (look.accent(), border::THICK),
                Pane::Held => (look.good(), border::ROUNDED),
                Pane::Broken => (look.bad(), SHARDS),
            };
            Clear.render(area, buffer);
            if area.height > 1 {
                outline(style).border_set(border).render(area, buffer);
            } else if pane != Pane::Broken {
                ratatui::widgets::Fill::new("═").style(style).render(area, buffer);
            }
        }
    }
}
