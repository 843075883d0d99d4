//! Text in Korean and English.

mod common;
mod figures;
mod language;
mod message;

use unicode_width::UnicodeWidthStr;

pub(crate) use common::Common;
pub(crate) use figures::{Count, Percent};
pub(crate) use language::{Language, Phrase, Say, say_as_displayed, texts};
pub(crate) use message::{Message, capitalised, in_korean, printable, quoted, sentence};

/// The columns that `text` takes: two for each Hangul syllable.
pub(crate) fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// `text`, followed by spaces up to `columns`.
pub(crate) fn padded(text: &str, columns: u16) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text)).into()))
}
