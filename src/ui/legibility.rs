//! Measures the colours of a drawn screen, for tests.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::widgets::Backdrop;
use super::{ColorDepth, Look, Page};
use crate::i18n::Language;
use crate::settings::{Settings, ThemeName};

type Rgb = [u8; 3];

/// The least contrast for text, from level AA of the Web Content Accessibility Guidelines.
const LEAST_CONTRAST: f64 = 4.5;

/// The first 16 colours, as xterm has them. Other terminals choose their own.
#[rustfmt::skip]
const BASIC_COLORS: [Rgb; 16] = [
    [0, 0, 0], [205, 0, 0], [0, 205, 0], [205, 205, 0],
    [0, 0, 238], [205, 0, 205], [0, 205, 205], [229, 229, 229],
    [127, 127, 127], [255, 0, 0], [0, 255, 0], [255, 255, 0],
    [92, 92, 255], [255, 0, 255], [0, 255, 255], [255, 255, 255],
];

/// A terminal's default colours, which it uses for cells that don't set their own.
#[derive(Debug, Clone, Copy)]
struct TerminalColors {
    text: Rgb,
    background: Rgb,
}

const TERMINALS: [TerminalColors; 2] = [
    TerminalColors { text: [216; 3], background: [21, 22, 26] },
    TerminalColors { text: [0; 3], background: [255; 3] },
];

/// Returns drawing settings for every combination of theme, colour depth (256 or 16) and ASCII
/// mode.
pub(crate) fn every_look() -> Vec<Look> {
    let mut looks = Vec::new();
    for &theme in ThemeName::VARIANTS {
        for color_depth in [ColorDepth::Ansi256, ColorDepth::Ansi16] {
            for ascii in [false, true] {
                let settings = Settings { theme, ascii, ..Settings::new(Language::English) };
                looks.push(Look { color_depth, ..Page::for_printing(settings).look });
            }
        }
    }
    looks
}

/// Fills in the theme's text and background colours wherever a cell of `buffer` has no colour set.
/// The real program does this at the end of each frame, so tests must do it too.
pub(crate) fn paint_backdrop(buffer: &mut Buffer, look: Look) {
    Backdrop(look).render(buffer.area, buffer);
}

fn rgb(index: u8) -> Rgb {
    match index {
        0..16 => BASIC_COLORS[usize::from(index)],
        16..232 => {
            let cube = index - 16;
            [cube / 36, cube / 6 % 6, cube % 6]
                .map(|step| if step == 0 { 0 } else { 55 + 40 * step })
        }
        _ => [8 + 10 * (index - 232); 3],
    }
}

fn luminance(color: Rgb) -> f64 {
    let [red, green, blue] = color.map(|channel| {
        let share = f64::from(channel) / 255.0;
        if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn ratio(first: Rgb, second: Rgb) -> f64 {
    let ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    ratio.max(1.0 / ratio)
}

/// The contrast between two colours of the palette, from 1 for none to 21 for black and white.
pub(crate) fn contrast(first: Color, second: Color) -> f64 {
    ratio(resolve(first, [0; 3]), resolve(second, [0; 3]))
}

fn resolve(color: Color, default: Rgb) -> Rgb {
    match color {
        Color::Reset => default,
        Color::Indexed(index) => rgb(index),
        other => panic!("{other} is no colour of a theme"),
    }
}

fn text_contrast(cell: &Cell, terminal: TerminalColors) -> f64 {
    let background = resolve(cell.bg, terminal.background);
    let mut text = resolve(cell.fg, terminal.text);
    if cell.modifier.contains(Modifier::DIM) {
        // Many terminals draw dim text halfway between its colour and the background.
        text = std::array::from_fn(|channel| text[channel].midpoint(background[channel]));
    }
    ratio(text, background)
}

/// Describes each letter, digit or sign in `area` that is too faint on a dark terminal or on a
/// light one.
pub(crate) fn faint_text(buffer: &Buffer, area: Rect) -> Vec<String> {
    let is_text = |symbol: char| symbol.is_alphanumeric() || "●✓✗✦%=!?()[]".contains(symbol);
    let mut faults = Vec::new();
    for at in area.positions().filter(|&at| buffer[at].symbol().contains(is_text)) {
        let cell = &buffer[at];
        let least = TERMINALS.map(|it| text_contrast(cell, it)).into_iter().fold(21.0, f64::min);
        if least < LEAST_CONTRAST {
            faults.push(format!("{} in {} on {}: {least:.2}", cell.symbol(), cell.fg, cell.bg));
        }
    }
    faults.dedup();
    faults
}

#[test]
fn contrast_matches_known_values() {
    assert!((ratio([0; 3], [255; 3]) - 21.0).abs() < 1e-9);
    // Colour 243 is #767676 and colour 231 is white. #767676 is the lightest grey whose contrast
    // ratio with white reaches 4.5, so #777777 must fall short.
    assert!(ratio(rgb(243), rgb(231)) > 4.5 && ratio([0x77; 3], rgb(231)) < 4.5);
    assert_eq!(rgb(214), [0xff, 0xaf, 0x00]);
}
