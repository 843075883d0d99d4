//! Draws a trophy in a shower of confetti, shown when the player has crossed the bridge.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::scene::noise;
use crate::ui::theme::{DANGER, GOLD, SAFE};
use crate::ui::{Hue, Look, Pixels};

const SHADE: Hue = Hue::new(172, 3);
const CONFETTI: [Hue; 5] = [DANGER, GOLD, SAFE, Hue::new(75, 12), Hue::new(177, 13)];
/// Pixel art, in which `g` is gold and `s` is a darker gold.
#[rustfmt::skip]
const CUP: [&str; 10] = [
    "  gggggggss  ",
    "gggggggggssss",
    "g gggggggss s",
    "g gggggggss s",
    " ggggggggsss ",
    "   gggggss   ",
    "     ggs     ",
    "      g      ",
    "     ggs     ",
    "   gggggss   ",
];
const DRAWN_CUP: [&str; 5] = [
    "*   .-----.   *",
    "  ((       ))  ",
    " *  \\     /  * ",
    "     '-.-'     ",
    "     _|_|_     ",
];

#[derive(Clone, Copy)]
pub(super) struct Trophy(pub(super) Look);

impl Trophy {
    pub(super) const ROWS: usize = DRAWN_CUP.len();
}

impl Widget for Trophy {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self(look) = self;
        if !look.has_pixels() {
            return Text::from_iter(DRAWN_CUP).centered().style(look.accent()).render(area, buffer);
        }
        let mut pixels = Pixels::new(area);
        let middle = area.x + area.width / 2;
        for at in Pixels::within(area).positions() {
            // `noise` gives 0 to 99, and only 0 to 4 are indices into `CONFETTI`. So about one
            // pixel in 20 gets confetti.
            let number = usize::from(noise(at.x, at.y));
            if let Some(&hue) =
                CONFETTI.get(number).filter(|_| (9..30).contains(&at.x.abs_diff(middle)))
            {
                pixels.set(at.x, at.y, look.color(hue));
            }
        }
        let color =
            |symbol| (symbol != ' ').then(|| look.color(if symbol == 'g' { GOLD } else { SHADE }));
        pixels.sprite(Position::new(middle.saturating_sub(7), area.y * 2), &CUP, color);
        pixels.render(area, buffer);
    }
}
