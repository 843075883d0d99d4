//! Draws frames with ratatui's crossterm backend, and works around the quirks of real terminals.

use std::collections::HashSet;
use std::io::{self, Write};
use std::mem::ManuallyDrop;

use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell, CellDiffOption, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::{Frame, Terminal, TerminalOptions, Viewport};

/// The largest size at which the screen is drawn, however large the terminal window is.
const LARGEST_WINDOW: Size = Size::new(1000, 300);
const USUAL_WINDOW: Size = Size::new(80, 24);

/// The size to draw at. A terminal whose size was never set, such as a serial console, reports 0×0.
pub(super) fn window_size() -> Size {
    let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
    let width = if columns == 0 { USUAL_WINDOW.width } else { columns };
    let height = if rows == 0 { USUAL_WINDOW.height } else { rows };
    Size::new(width.min(LARGEST_WINDOW.width), height.min(LARGEST_WINDOW.height))
}

pub(super) struct Display<W: Write> {
    /// ratatui's terminal. It is never dropped, because its `Drop` tries to show the cursor, and
    /// panics if the real terminal has been closed.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<W>>>,
    /// The size of the frame on the screen. `None` if the next frame must be drawn in full.
    shown_size: Option<Size>,
    /// The characters on the screen that take two columns, such as Hangul syllables.
    wide_characters: HashSet<(Position, Cell)>,
}

impl<W: Write> Display<W> {
    pub(super) fn new(output: W) -> io::Result<Self> {
        // Obeying `NO_COLOR`, crossterm would reset bold and reverse at each colour change. The
        // monochrome theme takes its place.
        crossterm::style::force_color_output(true);
        // ratatui would otherwise ask the terminal, and draw nothing on one that reports 0×0.
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::ZERO) };
        let terminal = Terminal::with_options(CrosstermBackend::new(output), options)?;
        Ok(Self {
            terminal: ManuallyDrop::new(terminal),
            shown_size: None,
            wide_characters: HashSet::new(),
        })
    }

    /// Makes the next frame start from a cleared screen.
    pub(super) fn invalidate(&mut self) {
        self.shown_size = None;
    }

    pub(super) fn draw(&mut self, size: Size, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if self.shown_size != Some(size) {
            // `Terminal::clear` asks for the cursor's position, and the input thread would take the
            // reply.
            self.terminal.backend_mut().clear()?;
            self.terminal.resize(size.into())?;
            self.shown_size = Some(size);
            self.wide_characters.clear();
        }
        self.terminal.draw(|frame| {
            render(frame);
            let buffer = frame.buffer_mut();
            let wide_now = wide_characters(buffer);
            for &(position, _) in self.wide_characters.difference(&wide_now) {
                repaint_right_half(buffer, position);
            }
            self.wide_characters = wide_now;
        })?;
        Ok(())
    }
}

fn wide_characters(buffer: &Buffer) -> HashSet<(Position, Cell)> {
    let mut found = HashSet::new();
    for row in buffer.area.rows() {
        let mut positions = row.positions();
        while let Some(position) = positions.next() {
            if buffer[position].cell_width() > 1 {
                found.insert((position, buffer[position].clone()));
                // A double-width character also covers the cell to its right, so skip that cell.
                positions.next();
            }
        }
    }
    found
}

/// xterm recolours the right half of an overwritten wide character, and ratatui doesn't know.
fn repaint_right_half(buffer: &mut Buffer, left_half: Position) {
    if let Some(cell) = buffer.cell_mut((left_half.x + 1, left_half.y)) {
        cell.set_diff_option(CellDiffOption::AlwaysUpdate);
    }
}

// These tests draw on a simulated terminal, and run only on Unix. On Windows, crossterm would still
// need a real console.
#[cfg(all(test, unix))]
mod tests {
    use std::cell::RefCell;
    use std::rc::Rc;

    use ratatui::style::Style;

    use super::*;
    use crate::seed::Stream;

    const SIZE: Size = Size::new(12, 2);

    /// A simulated terminal. When half of a double-width character is overwritten, it paints the
    /// other half in the current colour, as xterm does.
    #[derive(Clone)]
    struct EmulatedTerminal(Rc<RefCell<vt100::Parser>>);

    impl EmulatedTerminal {
        fn new() -> Self {
            let rows = SIZE.height.try_into().unwrap();
            let columns = SIZE.width.try_into().unwrap();
            Self(Rc::new(RefCell::new(vt100::Parser::new(rows, columns, 0))))
        }

        fn cell(&self, position: Position) -> vt100::Cell {
            self.0.borrow().screen().cell(position.y, position.x).unwrap().clone()
        }

        /// The text and the background of every cell.
        fn picture(&self) -> Vec<(String, vt100::Color)> {
            let cells = Rect::from(SIZE).positions().map(|position| self.cell(position));
            cells
                .filter(|cell| !cell.is_wide_continuation())
                .map(|cell| (cell.contents().trim().to_owned(), cell.bgcolor()))
                .collect()
        }
    }

    impl Write for EmulatedTerminal {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.borrow_mut().process(bytes);
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    /// Fills the frame with a mixture of narrow and wide characters, plain and coloured.
    fn draw_random_text(frame: &mut Frame, seed: u64) {
        let mut random = Stream::new(seed, &[]);
        for y in 0..SIZE.height {
            let mut x = 0;
            while x + 2 < SIZE.width {
                let text = [" ", " ", "a", "가", "나"][random.below(5)];
                let style = [Style::new(), Style::new().on_green()][random.below(2)];
                x = frame.buffer_mut().set_stringn(x, y, text, 2, style).0;
            }
        }
    }

    #[test]
    fn a_frame_drawn_over_another_looks_as_it_does_on_a_cleared_screen() {
        let terminal = EmulatedTerminal::new();
        let mut display = Display::new(terminal.clone()).unwrap();
        for seed in 0..200 {
            display.draw(SIZE, |frame| draw_random_text(frame, seed)).unwrap();

            let cleared = EmulatedTerminal::new();
            let mut fresh_display = Display::new(cleared.clone()).unwrap();
            fresh_display.draw(SIZE, |frame| draw_random_text(frame, seed)).unwrap();
            assert_eq!(terminal.picture(), cleared.picture(), "frame {seed}");
        }
    }
}
