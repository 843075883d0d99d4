//! Widgets that change what is already drawn.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::{Clear, Widget};

use crate::i18n::{to_ascii, width};
use crate::ui::Look;
use crate::ui::theme::{DIM, SHADOW};

/// `Clear`, which also blanks a Hangul syllable that the left edge cuts in half. Such a syllable
/// would hide the first column of whatever is drawn next.
pub(crate) struct ClearWhole;

impl Widget for ClearWhole {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Clear.render(area, buffer);
        for y in area.top()..area.bottom() {
            if let Some(cell) = buffer.cell_mut((area.x.wrapping_sub(1), y))
                && width(cell.symbol()) > 1
            {
                cell.set_char(' ');
            }
        }
    }
}

/// Greys everything out, so that a dialog stands out on it.
pub(crate) struct Fade(pub(crate) Look);

impl Widget for Fade {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let grey = |color| if color == Color::Reset { color } else { self.0.color(SHADOW) };
        for at in area.positions() {
            let cell = &mut buffer[at];
            let is_picture = matches!(cell.symbol(), "▀" | "▄");
            cell.fg = if is_picture { grey(cell.fg) } else { self.0.color(DIM) };
            (cell.bg, cell.modifier) = (grey(cell.bg), self.0.dim().add_modifier);
        }
    }
}

/// Replaces drawing characters with ASCII. Letters of any script stay.
pub(crate) struct AsciiOnly;

impl Widget for AsciiOnly {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for at in area.positions() {
            if let Some(symbol) = buffer[at].symbol().chars().next().filter(|it| !it.is_ascii()) {
                buffer[at].set_char(to_ascii(symbol));
            }
        }
    }
}
