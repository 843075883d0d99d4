//! Pictures drawn with `▀` and `▄`, which split each terminal cell into two square pixels.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

/// A picture drawn on part of the screen, with two pixels in each terminal cell, one above the
/// other.
pub(crate) struct Pixels {
    area: Rect,
    colors: Vec<Option<Color>>,
}

impl Pixels {
    pub(crate) fn new(cells: Rect) -> Self {
        Self { area: cells, colors: vec![None; cells.area() as usize * 2] }
    }

    pub(crate) fn within(cells: Rect) -> Rect {
        Rect { y: cells.y * 2, height: cells.height * 2, ..cells }
    }

    fn index(&self, x: u16, y: u16) -> Option<usize> {
        let x = x.checked_sub(self.area.x)?;
        let y = y.checked_sub(self.area.y * 2)?;
        let is_inside = x < self.area.width && y < self.area.height * 2;
        is_inside.then(|| usize::from(y) * usize::from(self.area.width) + usize::from(x))
    }

    /// Sets one pixel.
    pub(crate) fn set(&mut self, x: u16, y: u16, color: Color) {
        if let Some(index) = self.index(x, y) {
            self.colors[index] = Some(color);
        }
    }

    pub(crate) fn fill(&mut self, pixels: Rect, color: Color) {
        pixels.positions().for_each(|at| self.set(at.x, at.y, color));
    }

    /// Draws `art`, which has a string for each row and a character for each pixel.
    pub(crate) fn sprite(
        &mut self,
        top_left: Position,
        art: &[impl AsRef<str>],
        color: impl Fn(char) -> Option<Color>,
    ) {
        for (row, y) in art.iter().zip(top_left.y..) {
            for (symbol, x) in row.as_ref().chars().zip(top_left.x..) {
                if let Some(color) = color(symbol) {
                    self.set(x, y, color);
                }
            }
        }
    }
}

impl Widget for Pixels {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for at in self.area.intersection(area).positions() {
            let pixel =
                |half| self.index(at.x, at.y * 2 + half).and_then(|index| self.colors[index]);
            let cell = &mut buffer[at];
            let plain = Style::reset();
            match (pixel(0), pixel(1)) {
                (None, None) => continue,
                (Some(top), None) => cell.set_symbol("▀").set_style(plain.fg(top)),
                (None, Some(bottom)) => cell.set_symbol("▄").set_style(plain.fg(bottom)),
                (Some(top), Some(bottom)) if top == bottom => {
                    cell.set_symbol(" ").set_style(plain.bg(top))
                }
                (Some(top), Some(bottom)) => {
                    cell.set_symbol("▄").set_style(plain.fg(bottom).bg(top))
                }
            };
        }
    }
}
