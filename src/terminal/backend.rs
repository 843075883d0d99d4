//! A ratatui backend that writes few bytes.
//!
//! ratatui's crossterm backend repeats the cursor's place and both colours more than it must, and
//! writes the 16 basic colours in a form that 16-colour terminals lack.

use std::fmt::Write as _;
use std::io::{self, Write as _};

use ratatui::backend::{Backend, ClearType, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier};

use crate::i18n::width;

/// Larger windows are drawn as this size, which bounds the frame's memory.
const LARGEST_WINDOW: Size = Size::new(1000, 300);

/// The basic colours, in the order of their indices.
#[rustfmt::skip]
const NAMED: [Color; 16] = {
    use Color::{Black, Blue, Cyan, DarkGray, Gray, Green, Magenta, Red, White, Yellow};
    [
        Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray, DarkGray, Color::LightRed,
        Color::LightGreen, Color::LightYellow, Color::LightBlue, Color::LightMagenta, Color::LightCyan, White,
    ]
};

/// Only `flush` writes. So dropping a `Terminal`, which panics if showing the cursor fails, is safe
/// even when the terminal is gone.
#[derive(Default)]
pub(super) struct AnsiBackend {
    pending: String,
    cursor: Position,
    shows_cursor: bool,
}

impl Backend for AnsiBackend {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, content: I) -> io::Result<()> {
        let mut pen = Cell::EMPTY;
        for (index, (x, y, cell)) in content.enumerate() {
            if index == 0 || self.cursor.y != y {
                self.set_cursor_position((x, y))?;
            } else if self.cursor.x != x {
                let _ = write!(self.pending, "\x1b[{}G", x + 1);
            }
            restyle(&mut self.pending, &mut pen, cell);
            self.pending += cell.symbol();
            self.cursor.x = x + width(cell.symbol());
        }
        self.pending += if pen == Cell::EMPTY { "" } else { "\x1b[0m" };
        Ok(())
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.pending += if std::mem::take(&mut self.shows_cursor) { "\x1b[?25l" } else { "" };
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.shows_cursor = true;
        self.pending += "\x1b[?25h";
        Ok(())
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor)
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.cursor = position.into();
        write!(self.pending, "\x1b[{};{}H", self.cursor.y + 1, self.cursor.x + 1)
            .map_err(io::Error::other)
    }

    fn clear(&mut self) -> io::Result<()> {
        self.clear_region(ClearType::All)
    }

    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        self.pending += match region {
            ClearType::All => "\x1b[0m\x1b[2J",
            ClearType::AfterCursor => "\x1b[J",
            ClearType::BeforeCursor => "\x1b[1J",
            ClearType::CurrentLine => "\x1b[2K",
            ClearType::UntilNewLine => "\x1b[K",
        };
        Ok(())
    }

    fn size(&self) -> io::Result<Size> {
        let (width, height) = crossterm::terminal::size().unwrap_or((80, 24));
        Ok(Size::new(width.min(LARGEST_WINDOW.width), height.min(LARGEST_WINDOW.height)))
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size()?, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().write_all(std::mem::take(&mut self.pending).as_bytes())?;
        io::stdout().flush()
    }
}

/// Writes the codes that change the style from `pen`'s to `cell`'s.
fn restyle(bytes: &mut String, pen: &mut Cell, cell: &Cell) {
    // Terminals brighten the first eight colours when bold, which ruins their contrast.
    let brightens = matches!(cell.fg, Color::Indexed(0..8));
    let modifier = if brightens { cell.modifier - Modifier::BOLD } else { cell.modifier };
    let mut codes = Vec::new();
    if !modifier.contains(pen.modifier) {
        codes.push("0".to_owned());
        pen.reset();
    }
    // ratatui's modifier bits are in the order of their codes, 1 to 9.
    codes.extend((modifier - pen.modifier).iter().map(|it| (it.bits().ilog2() + 1).to_string()));
    // The colour of a plain space doesn't show.
    if cell.fg != pen.fg && (cell.symbol() != " " || !modifier.is_empty()) {
        codes.push(color_code(cell.fg, 30));
        pen.fg = cell.fg;
    }
    if cell.bg != pen.bg {
        codes.push(color_code(cell.bg, 40));
    }
    (pen.bg, pen.modifier) = (cell.bg, modifier);
    if !codes.is_empty() {
        let _ = write!(bytes, "\x1b[{}m", codes.join(";"));
    }
}

/// `base` is 30 for text and 40 for the background.
fn color_code(color: Color, base: u8) -> String {
    let named = NAMED.iter().position(|&it| it == color).map(|index| Color::Indexed(index as u8));
    match named.unwrap_or(color) {
        Color::Indexed(index @ 0..8) => (base + index).to_string(),
        Color::Indexed(index @ 8..16) => (base + 52 + index).to_string(),
        Color::Indexed(index) => format!("{};5;{index}", base + 8),
        Color::Rgb(red, green, blue) => format!("{};2;{red};{green};{blue}", base + 8),
        _ => (base + 9).to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ratatui::buffer::Cell;
    use ratatui::style::Color;
    use ratatui::style::Modifier;
    use ratatui::style::Style;

    #[test]
    fn every_colour_and_modifier_is_written() {
        let styles = [
            (Style::new().red().on_light_blue(), "31;104"),
            (Style::new().white().on_black(), "97;40"),
            (Style::new().fg(Color::Rgb(1, 2, 3)).bg(Color::Indexed(200)), "38;2;1;2;3;48;5;200"),
            (Style::new().italic().crossed_out(), "3;9"),
            (Style::new().add_modifier(Modifier::all()), "1;2;3;4;5;6;7;8;9"),
        ];
        for (style, codes) in styles {
            let (mut backend, mut cell) = (AnsiBackend::default(), Cell::new("a"));
            backend.draw([(2, 1, &*cell.set_style(style))].into_iter()).unwrap();
            assert_eq!(backend.pending, format!("\x1b[2;3H\x1b[{codes}ma\x1b[0m"));
        }
    }
}
