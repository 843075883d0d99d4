//! The words that players read. They are in `assets/words`, and [`say!`] fetches them.

mod catalogue;
mod language;
mod message;
mod percent;
mod phrase;

use unicode_width::UnicodeWidthStr;

pub(crate) use catalogue::{Signature, say};
pub(crate) use language::Language;
pub(crate) use message::{Message, printable, quoted};
pub(crate) use percent::Percent;
pub(crate) use phrase::{Phrase, Say, say_as_displayed};

/// The width of `text` in terminal columns. Each Hangul syllable takes two.
pub(crate) fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// Pads `text` with spaces on the right until it is `columns` terminal columns wide.
pub(crate) fn padded(text: &str, columns: u16) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text)).into()))
}

/// Converts a full-width letter, digit or sign, which a Korean input method may type, to ASCII.
/// Other characters are returned unchanged.
pub(crate) fn half_width(symbol: char) -> char {
    match symbol {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(symbol) - 0xfee0).unwrap_or(symbol),
        '\u{3000}' => ' ',
        other => other,
    }
}

/// The ASCII stand-in for a drawing character. Letters, Korean ones too, are returned unchanged.
pub(crate) fn to_ascii(symbol: char) -> char {
    match symbol {
        _ if symbol.is_ascii() || symbol.is_alphabetic() => symbol,
        '─' | '–' | '╌' => '-',
        '━' | '═' => '=',
        '│' | '╎' | '▌' => '|',
        '║' | '╔' | '╗' | '╚' | '╝' => '!',
        '╭' | '╮' | '╯' | '╰' | '├' | '┤' => '+',
        '┏' | '┓' | '┛' | '┗' | '┃' | '▓' | '■' | '▄' | '▅' | '▆' | '▇' | '█' => {
            '#'
        }
        '▁' | '▂' | '▃' => '_',
        '●' => '@',
        '✗' => 'x',
        '○' | '□' | '♥' => 'o',
        '·' | '░' | '…' => '.',
        '←' | '◀' | '‹' => '<',
        '→' | '▶' | '›' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' | '✓' => 'v',
        _ => '*',
    }
}
