//! Widgets that change what is already drawn.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use ratatui::widgets::{Clear, Widget};

use crate::i18n::{to_ascii, width};
use crate::ui::Look;
use crate::ui::theme::{BACKDROP, FADED, FADED_ON_SHADOW, INK, SHADOW};

/// Also erases a wide character that straddles the left edge, and would hide the first column.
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

/// Greys out everything that is already drawn, so that a dialog drawn on top stands out.
pub(crate) struct Fade(pub(crate) Look);

impl Widget for Fade {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self(look) = self;
        for at in area.positions() {
            let cell = &mut buffer[at];
            let is_filled = cell.bg != Color::Reset;
            cell.fg = look.color(match cell.symbol() {
                "▀" | "▄" => SHADOW,
                _ if is_filled => FADED_ON_SHADOW,
                _ => FADED,
            });
            if is_filled {
                cell.bg = look.color(SHADOW);
            }
            cell.modifier = look.faint().add_modifier;
        }
    }
}

/// A widget that gives the theme's text and background colours to every cell whose colours are
/// still unset. Draw it after all other widgets.
pub(crate) struct Backdrop(pub(crate) Look);

impl Widget for Backdrop {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self(look) = self;
        for at in area.positions() {
            let cell = &mut buffer[at];
            if cell.fg == Color::Reset {
                cell.fg = look.color(INK);
            }
            if cell.bg == Color::Reset {
                cell.bg = look.color(BACKDROP);
            }
            // Many terminals brighten bold text in these colours, which turns black grey.
            if matches!(cell.fg, Color::Indexed(0..8)) {
                cell.modifier.remove(Modifier::BOLD);
            }
        }
    }
}

/// Replaces symbols and box-drawing characters with ASCII look-alikes.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::legibility::{contrast, every_look};
    use crate::ui::theme::{GOLD, WHITE};

    #[test]
    fn only_the_eight_dark_colours_lose_their_bold() {
        let mut buffer = Buffer::with_lines(["ab"]);
        buffer[(0, 0)].set_fg(Color::Indexed(7)).modifier = Modifier::BOLD;
        buffer[(1, 0)].set_fg(Color::Indexed(8)).modifier = Modifier::BOLD;
        Backdrop(every_look()[0]).render(buffer.area, &mut buffer);
        assert_eq!([0, 1].map(|x| buffer[(x, 0)].modifier), [Modifier::empty(), Modifier::BOLD]);
    }

    #[test]
    fn text_and_fills_stay_visible_behind_a_dialog() {
        for look in every_look().into_iter().filter(|look| !look.is_mono()) {
            let mut buffer = Buffer::with_lines(["ab"]);
            buffer[(1, 0)].set_style(look.on(WHITE, GOLD));
            Fade(look).render(buffer.area, &mut buffer);
            Backdrop(look).render(buffer.area, &mut buffer);
            for cell in &buffer.content {
                assert!(contrast(cell.fg, cell.bg) > 2.5, "{look:?}");
            }
            assert_ne!(buffer[(0, 0)].bg, buffer[(1, 0)].bg);
        }
    }
}
