//! Colours and styles, named by role.

use ratatui::style::{Color, Style};

use super::Scale;
use crate::i18n::Say;
use crate::settings::{Settings, ThemeName};

/// A colour's index among 256 and among 16, for the default theme and the colour-blind one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Hue {
    default: [u8; 2],
    colorblind: [u8; 2],
}

impl Hue {
    pub(crate) const fn new(of_256: u8, of_16: u8) -> Self {
        Self { default: [of_256, of_16], colorblind: [of_256, of_16] }
    }

    pub(crate) const fn colorblind(self, of_256: u8, of_16: u8) -> Self {
        Self { colorblind: [of_256, of_16], ..self }
    }
}

// These four are for text, and suit dark and light backgrounds alike.
pub(crate) const DIM: Hue = Hue::new(244, 8);
pub(crate) const ACCENT: Hue = Hue::new(166, 5).colorblind(33, 5);
pub(crate) const GOOD: Hue = Hue::new(29, 2).colorblind(32, 6);
pub(crate) const BAD: Hue = Hue::new(167, 1).colorblind(166, 1);
// These two are for text on a fill.
pub(crate) const BLACK: Hue = Hue::new(16, 0);
pub(crate) const WHITE: Hue = Hue::new(231, 15);
// The rest are fills.
pub(crate) const HIGHLIGHT: Hue = Hue::new(228, 11);
pub(crate) const GOLD: Hue = Hue::new(220, 11);
pub(crate) const SHADOW: Hue = Hue::new(238, 8);
pub(crate) const SAFE: Hue = Hue::new(120, 10).colorblind(123, 14);
pub(crate) const DANGER: Hue = Hue::new(160, 1).colorblind(166, 1);

/// Everything that decides how a screen is drawn.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Look {
    pub(crate) settings: Settings,
    pub(crate) has_256_colors: bool,
    pub(crate) scale: Scale,
    /// The columns that the layout uses.
    pub(crate) width: u16,
    /// The sign that something is being worked out. It turns while the screen is busy.
    pub(crate) spinner: char,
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

    /// Whether shapes can be solid colour. Otherwise they are outlines.
    pub(crate) fn is_filled(self) -> bool {
        !self.is_mono()
    }

    /// Whether pictures can be drawn in half blocks.
    pub(crate) fn has_pixels(self) -> bool {
        self.is_filled() && !self.settings.ascii
    }

    pub(crate) fn is_large(self) -> bool {
        matches!(self.scale, Scale::Large | Scale::Huge)
    }

    pub(crate) fn color(self, hue: Hue) -> Color {
        let depth = usize::from(!self.has_256_colors);
        match self.settings.theme {
            ThemeName::Default => Color::Indexed(hue.default[depth]),
            ThemeName::Colorblind => Color::Indexed(hue.colorblind[depth]),
            ThemeName::Mono => Color::Reset,
        }
    }

    pub(crate) fn fg(self, hue: Hue) -> Style {
        Style::new().fg(self.color(hue))
    }

    pub(crate) fn on(self, text: Hue, fill: Hue) -> Style {
        self.fg(text).bg(self.color(fill))
    }

    pub(crate) fn dim(self) -> Style {
        if self.is_mono() { Style::new().dim() } else { self.fg(DIM) }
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
