//! Numbers drawn in pixels.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::Pixels;

/// The digits from 0 to 9, each three pixels wide with a gap after it.
const FONT: [&str; 5] = [
    "###  #  ### ### # # ### ### ### ### ###",
    "# # ##    #   # # # #   #     # # # # #",
    "# #  #  ###  ## ### ### ###   # ### ###",
    "# #  #  #     #   #   # # #   # # #   #",
    "### ### ### ###   # ### ###   # ### ###",
];
const PITCH: u16 = 4;

#[derive(Debug, Clone, Copy)]
pub(crate) struct BigNumber {
    number: u64,
    color: Color,
    alignment: Alignment,
}

impl BigNumber {
    pub(crate) fn new(number: u64, color: Color, alignment: Alignment) -> Self {
        Self { number, color, alignment }
    }

    /// Its width in pixels, at its smallest.
    pub(crate) fn width(number: u64) -> u16 {
        number.to_string().len() as u16 * PITCH - 1
    }

    /// Draws it as large as fits in `area`, whose rows are counted in halves.
    pub(crate) fn paint(self, area: Rect, pixels: &mut Pixels) {
        let (width, height) = (Self::width(self.number), FONT.len() as u16);
        let scale = (area.width / width).min(area.height / height);
        let spare = area.width - width * scale;
        let left = area.x
            + match self.alignment {
                Alignment::Left => 0,
                Alignment::Center => spare / 2,
                Alignment::Right => spare,
            };
        let top = area.y + (area.height - height * scale) / 2;
        for (digit, place) in self.number.to_string().bytes().zip(0..) {
            for at in Rect::new(0, 0, PITCH - 1, height).positions() {
                if FONT[usize::from(at.y)].as_bytes()
                    [usize::from(u16::from(digit - b'0') * PITCH + at.x)]
                    == b'#'
                {
                    pixels.fill(
                        Rect::new(
                            left + (place * PITCH + at.x) * scale,
                            top + at.y * scale,
                            scale,
                            scale,
                        ),
                        self.color,
                    );
                }
            }
        }
    }
}

impl Widget for BigNumber {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut pixels = Pixels::new(area);
        self.paint(Pixels::within(area), &mut pixels);
        pixels.render(area, buffer);
    }
}
