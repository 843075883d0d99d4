//! Drawing that is clipped to the buffer and never leaves half of a wide character.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::Look;

/// Borders for [`Paint::outline`].
pub(crate) const ROUNDED: [char; 6] = ['╭', '╮', '╯', '╰', '─', '│'];
pub(crate) const HEAVY: [char; 6] = ['┏', '┓', '┛', '┗', '━', '┃'];

/// The columns that `text` takes.
pub(crate) fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// A rectangle of `size`, or as much of it as fits, in the middle of `area`.
pub(crate) fn centered(area: Rect, size: Size) -> Rect {
    let (width, height) = (size.width.min(area.width), size.height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

pub(crate) trait Paint {
    /// Writes `text`, and returns the column after it. A style without a background keeps the
    /// one that is there.
    fn put(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16;

    /// Writes `text` in the middle of row `y` of `area`.
    fn put_centered(&mut self, area: Rect, y: u16, text: &str, style: Style) {
        self.put(area.x + area.width.saturating_sub(width(text)) / 2, y, text, style);
    }

    fn fill(&mut self, area: Rect, style: Style) {
        let blank = " ".repeat(area.width.into());
        for y in area.top()..area.bottom() {
            self.put(area.x, y, &blank, Style::reset().patch(style));
        }
    }

    /// Draws a border from its corners, clockwise from the top left, and its two sides.
    fn outline(&mut self, area: Rect, [a, b, c, d, across, down]: [char; 6], style: Style) {
        if area.width < 2 || area.height < 2 {
            return;
        }
        let middle = across.to_string().repeat(usize::from(area.width - 2));
        self.put(area.x, area.y, &format!("{a}{middle}{b}"), style);
        self.put(area.x, area.bottom() - 1, &format!("{d}{middle}{c}"), style);
        for y in area.y + 1..area.bottom() - 1 {
            self.put(area.x, y, &down.to_string(), style);
            self.put(area.right() - 1, y, &down.to_string(), style);
        }
    }

    fn rounded(&mut self, area: Rect, style: Style) {
        self.outline(area, ROUNDED, style);
    }
}

impl Paint for Buffer {
    fn put(&mut self, mut x: u16, y: u16, text: &str, style: Style) -> u16 {
        for symbol in text.chars() {
            let columns = symbol.width().unwrap_or(0) as u16;
            if columns == 0 {
                continue;
            }
            if self.cell((x.saturating_add(columns - 1), y)).is_none()
                || self.cell((x, y)).is_none()
            {
                break;
            }
            if let Some(before) = x.checked_sub(1).and_then(|left| self.cell_mut((left, y)))
                && before.symbol().len() > 1
                && before.symbol().width() > 1
            {
                before.set_char(' ');
            }
            for offset in 0..columns {
                let cell = &mut self[(x + offset, y)];
                cell.modifier = Modifier::empty();
                cell.set_char(if offset == 0 { symbol } else { ' ' });
                cell.set_style(Style::new().fg(Color::Reset).patch(style));
            }
            x += columns;
        }
        x
    }
}

/// The ASCII stand-in for a drawing character. Letters of any script stay.
pub(super) fn to_ascii(symbol: char) -> char {
    match symbol {
        _ if symbol.is_ascii() || symbol.is_alphabetic() => symbol,
        '─' | '–' | '╌' => '-',
        '━' | '═' | '▄' | '▅' | '▆' | '▇' => '=',
        '│' | '╎' => '|',
        '╭' | '╮' | '╯' | '╰' | '├' | '┤' | '✓' => '+',
        '┏' | '┓' | '┛' | '┗' | '┃' | '█' | '▓' | '■' => '#',
        '▁' | '▂' | '▃' => '_',
        '●' | '×' => 'x',
        '○' | '□' => 'o',
        '·' | '░' | '…' => '.',
        '←' | '◀' | '‹' => '<',
        '→' | '▶' | '›' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        _ => '*',
    }
}

pub(super) fn keep_to_ascii(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Some(symbol) = cell.symbol().chars().next().filter(|symbol| !symbol.is_ascii()) {
            cell.set_char(to_ascii(symbol));
        }
    }
}

/// Greys out everything drawn so far, so that a dialog stands out on it.
pub(super) fn fade(buffer: &mut Buffer, look: Look) {
    let grey = |color| if color == Color::Reset { color } else { look.palette.worthless };
    for cell in &mut buffer.content {
        let is_picture = matches!(cell.symbol(), "▀" | "▄");
        cell.fg = if is_picture { grey(cell.fg) } else { look.palette.dim };
        cell.bg = grey(cell.bg);
        cell.modifier = look.dim().add_modifier;
    }
}
