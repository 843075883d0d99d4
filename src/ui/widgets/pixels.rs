//! Pictures made of half blocks: two square pixels to a cell.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

/// Coordinates are the screen's, with rows counted in halves. Unset pixels are see-through.
pub(crate) struct Pixels {
    area: Rect,
    colors: Vec<Option<Color>>,
}

impl Pixels {
    pub(crate) fn new(area: Rect) -> Self {
        Self { area, colors: vec![None; area.area() as usize * 2] }
    }

    /// The pixels of some cells.
    pub(crate) fn within(cells: Rect) -> Rect {
        Rect { y: cells.y * 2, height: cells.height * 2, ..cells }
    }

    fn index(&self, x: u16, y: u16) -> Option<usize> {
        let (x, y) = (x.checked_sub(self.area.x)?, y.checked_sub(self.area.y * 2)?);
        let inside = x < self.area.width && y < self.area.height * 2;
        inside.then(|| usize::from(y) * usize::from(self.area.width) + usize::from(x))
    }

    pub(crate) fn set(&mut self, x: u16, y: u16, color: Color) {
        if let Some(index) = self.index(x, y) {
            self.colors[index] = Some(color);
        }
    }

    pub(crate) fn fill(&mut self, pixels: Rect, color: Color) {
        pixels.positions().for_each(|at| self.set(at.x, at.y, color));
    }

    /// Gives each cell the colour of its top half, so that no half block is needed.
    pub(crate) fn coarsen(&mut self) {
        let width = usize::from(self.area.width).max(1);
        self.colors.chunks_mut(2 * width).for_each(|rows| rows.copy_within(..width, width));
    }

    /// Draws `art`, in which `color` tells what each character stands for.
    pub(crate) fn sprite(
        &mut self,
        x: u16,
        y: u16,
        art: &[&str],
        color: impl Fn(char) -> Option<Color>,
    ) {
        for (row, y) in art.iter().zip(y..) {
            for (symbol, x) in row.chars().zip(x..) {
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
            let (symbol, style) = match (pixel(0), pixel(1)) {
                (None, None) => continue,
                (Some(top), None) => ("▀", Style::new().fg(top)),
                (None, Some(bottom)) => ("▄", Style::new().fg(bottom)),
                (Some(top), Some(bottom)) if top == bottom => (" ", Style::new().bg(top)),
                (Some(top), Some(bottom)) => ("▄", Style::new().fg(bottom).bg(top)),
            };
            buffer[at].set_symbol(symbol).set_style(Style::reset().patch(style));
        }
    }
}
