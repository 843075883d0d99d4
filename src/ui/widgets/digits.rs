//! Digits and a few signs, drawn in pixels.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::Pixels;

const HEIGHT: usize = 5;

/// `#` is a filled pixel. `r` and `w` are the ball's red and white.
fn glyph(symbol: char) -> Option<[&'static str; HEIGHT]> {
    Some(match symbol {
        '0' => ["###", "# #", "# #", "# #", "###"],
        '1' => [" #", "##", " #", " #", " #"],
        '2' => ["###", "  #", "###", "#  ", "###"],
        '3' => ["###", "  #", " ##", "  #", "###"],
        '4' => ["# #", "# #", "###", "  #", "  #"],
        '5' => ["###", "#  ", "###", "  #", "###"],
        '6' => ["###", "#  ", "###", "# #", "###"],
        '7' => ["###", "  #", "  #", "  #", "  #"],
        '8' => ["###", "# #", "###", "# #", "###"],
        '9' => ["###", "# #", "###", "  #", "###"],
        '?' => ["## ", "  #", " # ", "   ", " # "],
        '●' => [" rrr ", "r r r", "rrrrr", "wwwww", " www "],
        ' ' => [""; HEIGHT],
        _ => return None,
    })
}

/// Converts `text` to five rows of pixel art for [`Pixels::sprite`].
pub(crate) fn lettering(text: &str) -> Option<[String; HEIGHT]> {
    let glyphs: Vec<_> = text.chars().map(glyph).collect::<Option<_>>()?;
    Some(std::array::from_fn(|y| glyphs.iter().map(|rows| rows[y]).collect::<Vec<_>>().join(" ")))
}

/// A widget that draws a number in pixel digits, scaled up as far as its area allows.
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

    fn art(number: u64) -> [String; HEIGHT] {
        lettering(&number.to_string()).unwrap_or_default()
    }

    pub(crate) fn width(number: u64) -> u16 {
        Self::art(number)[0].len() as u16
    }

    /// Draws the number as large as fits in `area`, which is measured in pixels.
    pub(crate) fn paint(self, area: Rect, pixels: &mut Pixels) {
        let width = Self::width(self.number);
        let height = HEIGHT as u16;
        let scale = (area.width / width).min(area.height / height);
        let spare = area.width - width * scale;
        let left = match self.alignment {
            Alignment::Left => area.x,
            Alignment::Center => area.x + spare / 2,
            Alignment::Right => area.x + spare,
        };
        let top = area.y + (area.height - height * scale) / 2;
        for (row, y) in Self::art(self.number).iter().zip(0..) {
            for (_, x) in row.chars().zip(0..).filter(|&(symbol, _)| symbol == '#') {
                pixels.fill(Rect::new(left + x * scale, top + y * scale, scale, scale), self.color);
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
