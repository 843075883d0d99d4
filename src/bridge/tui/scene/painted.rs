//! The scene in solid colour. In the walker, `h` is skin, `c` the shirt and `l` black.

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::widgets::Widget;

use super::{DEEP, EARTH, GLASS, GRASS, Ground, PLANK, Pane, SKIN, Scene, WATER, noise};
use crate::ui::theme::{BLACK, DANGER, GOOD, HIGHLIGHT, SAFE, WHITE};
use crate::ui::{Pixels, Scale};

const WALKER: [&str; 6] = ["lll", "hhh", "ccc", "hch", "lll", "l l"];
const LARGE_WALKER: [&str; 10] =
    [" lll ", " hhh ", " hhh ", "ccccc", "ccccc", "hccch", " lll ", " l l ", " l l ", "ll ll"];

impl Scene<'_> {
    pub(super) fn paint(&self, ground: &Ground, buffer: &mut Buffer) {
        let mut pixels = Pixels::new(ground.picture);
        for at in Pixels::within(ground.picture).positions() {
            let [left, right] = [
                ground.water.x.saturating_sub(at.x),
                (at.x + 1).saturating_sub(ground.water.right()),
            ];
            let is_shore = self.is_shore(ground, at.x);
            let color = match (left + right, noise(at.x, at.y)) {
                (1, _) | (2, 0..40) if is_shore => EARTH,
                (_, 0..7) if is_shore => GOOD,
                _ if is_shore => GRASS,
                _ if ground.is_pier(Position::new(at.x, at.y / 2)) => {
                    if at.x % 3 == 0 {
                        EARTH
                    } else {
                        PLANK
                    }
                }
                _ if noise(at.x / 3, at.y) < 11 && self.look.scale != Scale::Compact => WATER,
                _ => DEEP,
            };
            pixels.set(at.x, at.y, self.look.color(color));
        }
        for (step, lane, area) in ground.panes() {
            let pane = self.pane(step, lane);
            let area = Pixels::within(area);
            for at in area.positions() {
                let (x, y) = (at.x - area.x, at.y - area.y);
                let is_edge = x == 0 || y == 0 || x + 1 == area.width || y + 1 == area.height;
                let is_left = f32::from(noise(at.x, at.y))
                    > 100.0 * self.aftermath() * if is_edge { 0.6 } else { 2.0 };
                let color = match pane {
                    Pane::Broken if !is_left => continue,
                    Pane::Untried if x + y == 2 && area.height > 2 => WHITE,
                    Pane::Untried | Pane::Broken => GLASS,
                    Pane::Next => HIGHLIGHT,
                    Pane::Held => SAFE,
                };
                pixels.set(at.x, at.y, self.look.color(color));
            }
        }
        if self.look.scale != Scale::Compact {
            self.paint_walker(ground, &mut pixels);
        }
        pixels.render(ground.picture, buffer);
    }

    fn paint_walker(&self, ground: &Ground, pixels: &mut Pixels) {
        let art: &[&str] = if self.look.is_large() { &LARGE_WALKER } else { &WALKER };
        let rows = (art.len() as f32 * self.afloat()).round() as usize;
        let (x, y) = self.walker(ground);
        let color = |symbol| match symbol {
            'h' => Some(self.look.color(SKIN)),
            'c' => Some(self.look.color(DANGER)),
            'l' => Some(self.look.color(BLACK)),
            _ => None,
        };
        pixels.sprite(
            x.saturating_sub(art[0].len() as u16 / 2),
            y + (art.len() - rows) as u16,
            &art[..rows],
            color,
        );
    }
}
