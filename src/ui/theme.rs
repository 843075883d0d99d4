//! Colours and styles, named by role.

use ratatui::style::{Color, Style};

use super::Scale;
use crate::i18n::Say;
use crate::settings::{Settings, ThemeName};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Indices {
    of_256: u8,
    of_16: u8,
}

/// A colour for one purpose, such as error text, with its value in each of the three colour themes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Hue {
    default: Indices,
    colorblind: Indices,
    light: Indices,
}

impl Hue {
    pub(crate) const fn new(of_256: u8, of_16: u8) -> Self {
        let indices = Indices { of_256, of_16 };
        Self { default: indices, colorblind: indices, light: indices }
    }

    pub(crate) const fn colorblind(self, of_256: u8, of_16: u8) -> Self {
        Self { colorblind: Indices { of_256, of_16 }, ..self }
    }

    pub(crate) const fn light(self, of_256: u8, of_16: u8) -> Self {
        Self { light: Indices { of_256, of_16 }, ..self }
    }
}

/// The terminal's own background may be dark or light, and no text colour is legible on both.
pub(crate) const BACKDROP: Hue = Hue::new(233, 0).light(231, 15);

// Colours for text on the window's background.
pub(crate) const INK: Hue = Hue::new(254, 15).light(234, 0);
pub(crate) const DIM: Hue = Hue::new(246, 7).light(241, 0);
pub(crate) const ACCENT: Hue = Hue::new(214, 11).light(130, 5);
pub(crate) const GOOD: Hue = Hue::new(78, 10).colorblind(117, 14).light(28, 4);
pub(crate) const BAD: Hue = Hue::new(203, 9).colorblind(209, 9).light(160, 1);

/// The colour of outlines and of the unfilled part of a bar. It is too faint for text.
pub(crate) const FAINT: Hue = Hue::new(238, 8).light(251, 8);
/// Text behind a dialog.
pub(super) const FADED: Hue = Hue::new(242, 8).light(246, 8);
/// Pictures and fills behind a dialog.
pub(super) const SHADOW: Hue = Hue::new(235, 8).light(255, 7);
/// With 16 colours, `FADED` and `SHADOW` are the same grey.
pub(super) const FADED_ON_SHADOW: Hue = Hue::new(243, 0).light(246, 8);

// Colours for pictures, and for text on them.
pub(crate) const BLACK: Hue = Hue::new(16, 0);
pub(crate) const WHITE: Hue = Hue::new(231, 15);
pub(crate) const HIGHLIGHT: Hue = Hue::new(228, 11);
pub(crate) const GOLD: Hue = Hue::new(220, 11);
pub(crate) const SAFE: Hue = Hue::new(120, 10).colorblind(123, 14);
pub(crate) const DANGER: Hue = Hue::new(160, 1);

/// How many colours the terminal can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ColorDepth {
    Ansi16,
    Ansi256,
}

/// Everything that decides how a screen is drawn.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Look {
    pub(crate) settings: Settings,
    pub(crate) color_depth: ColorDepth,
    pub(crate) scale: Scale,
    /// The width in columns that is available for drawing. It can be less than the window's width.
    pub(crate) width: u16,
    pub(crate) spinner: char,
    /// The player has used the mouse.
    pub(crate) has_clicked: bool,
}

impl Look {
    pub(crate) fn say(self, text: impl Say) -> String {
        text.say(self.settings.language)
    }

    pub(crate) fn is_mono(self) -> bool {
        self.settings.theme == ThemeName::Mono
    }

    pub(crate) fn is_compact(self) -> bool {
        self.scale == Scale::Compact
    }

    /// Whether pictures can be drawn as coloured pixels, using the half-block characters `▀` and
    /// `▄`.
    pub(crate) fn has_pixels(self) -> bool {
        !self.is_mono() && !self.settings.ascii
    }

    pub(crate) fn is_large(self) -> bool {
        matches!(self.scale, Scale::Large | Scale::Huge)
    }

    pub(crate) fn color(self, hue: Hue) -> Color {
        let indices = match self.settings.theme {
            ThemeName::Default => hue.default,
            ThemeName::Colorblind => hue.colorblind,
            ThemeName::Light => hue.light,
            ThemeName::Mono => return Color::Reset,
        };
        Color::Indexed(match self.color_depth {
            ColorDepth::Ansi16 => indices.of_16,
            ColorDepth::Ansi256 => indices.of_256,
        })
    }

    pub(crate) fn fg(self, hue: Hue) -> Style {
        Style::new().fg(self.color(hue))
    }

    pub(crate) fn on(self, text: Hue, fill: Hue) -> Style {
        self.fg(text).bg(self.color(fill))
    }

    pub(crate) fn dim(self) -> Style {
        self.fg(DIM)
    }

    pub(crate) fn faint(self) -> Style {
        if self.is_mono() { Style::new().dim() } else { self.fg(FAINT) }
    }

    pub(crate) fn accent(self) -> Style {
        self.fg(ACCENT).bold()
    }

    pub(crate) fn good(self) -> Style {
        self.fg(GOOD).bold()
    }

    pub(crate) fn bad(self) -> Style {
        self.fg(BAD).bold()
    }

    pub(crate) fn selected(self) -> Style {
        self.accent().reversed()
    }
}
