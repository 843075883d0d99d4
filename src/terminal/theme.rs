//! Colours and styles, named by role.

use ratatui::style::{Color, Style};

use crate::language::{Language, Say};
use crate::storage::{Settings, ThemeName};

/// Text colours suit dark and light backgrounds alike. The others come with their own background.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Palette {
    pub(crate) dim: Color,
    pub(crate) accent: Color,
    pub(crate) good: Color,
    pub(crate) bad: Color,
    /// Text on a light fill, and on a dark one.
    pub(crate) ink: Color,
    pub(crate) chalk: Color,
    /// One for each row, and the same again for the columns.
    pub(crate) lines: [Color; 5],
    pub(crate) cursor: Color,
    pub(crate) card_back: Color,
    pub(crate) card_pattern: Color,
    pub(crate) card_ornament: Color,
    pub(crate) card_face: Color,
    pub(crate) mark: Color,
    /// A card that is shown without having been flipped.
    pub(crate) faded: Color,
    pub(crate) worthless: Color,
    /// The clue of a line with no 2 or 3 left.
    pub(crate) spent: Color,
    pub(crate) safe: Color,
    pub(crate) danger: Color,
    pub(crate) deep: Color,
    pub(crate) grass: Color,
    pub(crate) skin: Color,
    pub(crate) glass: Color,
    pub(crate) water: Color,
    pub(crate) earth: Color,
}

const fn at(index: u8) -> Color {
    Color::Indexed(index)
}

const RICH: Palette = Palette {
    dim: at(244),
    accent: at(166),
    good: at(29),
    bad: at(167),
    ink: at(16),
    chalk: at(231),
    lines: [at(210), at(114), at(179), at(75), at(177)],
    cursor: at(202),
    card_back: at(23),
    card_pattern: at(73),
    card_ornament: at(30),
    card_face: at(223),
    mark: at(228),
    faded: at(250),
    worthless: at(238),
    spent: at(237),
    safe: at(120),
    danger: at(160),
    deep: at(17),
    grass: at(65),
    skin: at(216),
    glass: at(117),
    water: at(25),
    earth: at(94),
};

/// Blue against orange, and lines that differ in lightness too.
const RICH_COLORBLIND: Palette = Palette {
    accent: at(33),
    good: at(32),
    bad: at(166),
    lines: [at(214), at(117), at(36), at(227), at(175)],
    cursor: at(208),
    card_back: at(24),
    card_pattern: at(110),
    card_ornament: at(31),
    safe: at(123),
    danger: at(166),
    glass: at(103),
    ..RICH
};

const BASIC: Palette = Palette {
    dim: at(8),
    accent: at(5),
    good: at(2),
    bad: at(1),
    ink: at(0),
    chalk: at(15),
    lines: [at(9), at(2), at(3), at(6), at(13)],
    cursor: at(9),
    card_back: at(4),
    card_pattern: at(14),
    card_ornament: at(12),
    card_face: at(11),
    mark: at(11),
    faded: at(7),
    worthless: at(8),
    spent: at(0),
    safe: at(10),
    danger: at(1),
    deep: at(0),
    grass: at(2),
    skin: at(7),
    glass: at(6),
    water: at(4),
    earth: at(3),
};

const BASIC_COLORBLIND: Palette = Palette {
    good: at(6),
    lines: [at(3), at(14), at(13), at(11), at(6)],
    cursor: at(5),
    card_face: at(7),
    safe: at(14),
    ..BASIC
};

/// `Reset` alone, since under `NO_COLOR` any other colour would also wipe bold and reverse.
const MONO: Palette = {
    let none = Color::Reset;
    Palette {
        dim: none,
        accent: none,
        good: none,
        bad: none,
        ink: none,
        chalk: none,
        lines: [none; 5],
        cursor: none,
        card_back: none,
        card_pattern: none,
        card_ornament: none,
        card_face: none,
        mark: none,
        faded: none,
        worthless: none,
        spent: none,
        safe: none,
        danger: none,
        deep: none,
        grass: none,
        skin: none,
        glass: none,
        water: none,
        earth: none,
    }
};

/// Everything that decides how a screen is drawn, its size aside.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Look {
    pub(crate) language: Language,
    pub(crate) palette: &'static Palette,
    pub(crate) ascii: bool,
    pub(crate) mouse: bool,
    pub(crate) mono: bool,
}

impl Look {
    pub(crate) fn new(settings: Settings, has_256_colors: bool) -> Self {
        let palette = match (settings.theme, has_256_colors) {
            (ThemeName::Default, true) => &RICH,
            (ThemeName::Default, false) => &BASIC,
            (ThemeName::Colorblind, true) => &RICH_COLORBLIND,
            (ThemeName::Colorblind, false) => &BASIC_COLORBLIND,
            (ThemeName::Mono, _) => &MONO,
        };
        let Settings { language, ascii, mouse, theme, .. } = settings;
        Self { language, palette, ascii, mouse, mono: theme == ThemeName::Mono }
    }

    pub(crate) fn say(self, text: impl Say) -> String {
        text.say(self.language)
    }

    /// Whether shapes can be solid colour. Otherwise they are outlines.
    pub(crate) fn is_filled(self) -> bool {
        !self.mono && !self.ascii
    }

    pub(crate) fn dim(self) -> Style {
        if self.mono { Style::new().dim() } else { Style::new().fg(self.palette.dim) }
    }

    pub(crate) fn accent(self) -> Style {
        Style::new().fg(self.palette.accent).bold()
    }

    pub(crate) fn good(self) -> Style {
        Style::new().fg(self.palette.good).bold()
    }

    pub(crate) fn bad(self) -> Style {
        Style::new().fg(self.palette.bad).bold()
    }

    pub(crate) fn selected(self) -> Style {
        self.accent().reversed()
    }
}

pub(super) fn terminal_has_256_colors() -> bool {
    let term = std::env::var("TERM").unwrap_or_default();
    let modern = ["256", "direct", "kitty", "alacritty", "foot", "wezterm", "ghostty"];
    cfg!(windows)
        || std::env::var_os("COLORTERM").is_some()
        || modern.iter().any(|name| term.contains(name))
}
