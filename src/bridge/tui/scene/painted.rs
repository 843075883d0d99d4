//! Draws the bridge and the river with coloured pixels.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::{EARTH, GRASS, Ground, Pane, Scene, WATER, noise};
use crate::ui::theme::{DANGER, HIGHLIGHT, SAFE, WHITE};
use crate::ui::{Hue, Pixels};

const DEEP: Hue = Hue::new(17, 0);
const TUFT: Hue = Hue::new(71, 10);
const PLANK: Hue = Hue::new(137, 11);
const GLASS: Hue = Hue::new(74, 6).colorblind(103, 6);
/// Dark, so that the figure stands out.
const UNDERFOOT: Hue = Hue::new(23, 4);
const HAT: Hue = Hue::new(220, 11);
const SKIN: Hue = Hue::new(223, 7);

// Pixel art of the player's figure: `h` is the hat, `s` skin, `c` the coat and `t` the trousers.
#[rustfmt::skip]
const WALKER: [&str; 8] = [
    " hhh ",
    " sss ",
    "  s  ",
    " ccc ",
    "scccs",
    " ccc ",
    " t t ",
    " t t ",
];
#[rustfmt::skip]
const LARGE_WALKER: [&str; 12] = [
    "  hhh  ",
    " hhhhh ",
    "  sss  ",
    "  sss  ",
    " ccccc ",
    "c ccc c",
    "c ccc c",
    "s ccc s",
    "  ttt  ",
    "  t t  ",
    "  t t  ",
    " tt tt ",
];

impl Scene<'_> {
    pub(super) fn paint(&self, ground: &Ground, buffer: &mut Buffer) {
        let mut pixels = Pixels::new(ground.picture);
        for at in Pixels::within(ground.picture).positions() {
            pixels.set(at.x, at.y, self.look.color(landscape(ground, at)));
        }
        for (step, lane, area) in ground.panes() {
            self.paint_pane(step, self.pane(step, lane), Pixels::within(area), &mut pixels);
        }
        if !self.look.is_compact() {
            self.paint_walker(ground, &mut pixels);
        }
        pixels.render(ground.picture, buffer);
    }

    fn paint_pane(&self, step: u16, pane: Pane, shape: Rect, pixels: &mut Pixels) {
        for at in shape.positions() {
            let x = at.x - shape.x;
            let y = at.y - shape.y;
            // A broken pane falls away bit by bit. Some shards stay along its edge.
            let is_edge = x == 0 || y == 0 || x + 1 == shape.width || y + 1 == shape.height;
            let percent_fallen = self.aftermath() * if is_edge { 60.0 } else { 200.0 };
            let hue = match pane {
                Pane::Broken if f32::from(noise(at.x, at.y)) <= percent_fallen => continue,
                Pane::Untried if x + y == 2 && shape.height > 2 => WHITE,
                Pane::Untried | Pane::Broken => GLASS,
                Pane::Next => HIGHLIGHT,
                Pane::Held if self.is_underfoot(step) && !self.look.is_compact() => UNDERFOOT,
                Pane::Held => SAFE,
            };
            pixels.set(at.x, at.y, self.look.color(hue));
        }
    }

    fn paint_walker(&self, ground: &Ground, pixels: &mut Pixels) {
        let art: &[&str] = if self.look.is_large() { &LARGE_WALKER } else { &WALKER };
        let color = |symbol| match symbol {
            'h' => Some(self.look.color(HAT)),
            's' => Some(self.look.color(SKIN)),
            'c' => Some(self.look.color(DANGER)),
            't' => Some(self.look.color(WHITE)),
            _ => None,
        };
        let rows = (art.len() as f32 * self.afloat()).round() as usize;
        let middle = self.walker(ground);
        let feet = middle.y + art.len() as u16 / 2;
        let left = middle.x.saturating_sub(art[0].len() as u16 / 2);
        pixels.sprite(Position::new(left, feet - rows as u16), &art[..rows], color);
    }
}

fn landscape(ground: &Ground, at: Position) -> Hue {
    if ground.is_shore(at.x) {
        let from_water =
            ground.water.x.saturating_sub(at.x) + (at.x + 1).saturating_sub(ground.water.right());
        return match (from_water, noise(at.x, at.y)) {
            (1, _) | (2, 0..40) => EARTH,
            (_, 0..7) => TUFT,
            _ => GRASS,
        };
    }
    let cell = Position::new(at.x, at.y / 2);
    if ground.is_pier(cell) {
        return if at.x.is_multiple_of(3) { EARTH } else { PLANK };
    }
    // Draw no ripples between the glass panes, where they would make the panes' edges hard to see.
    let is_ripple = noise(at.x / 3, at.y) < 8 && !ground.deck().contains(cell);
    if is_ripple { WATER } else { DEEP }
}
