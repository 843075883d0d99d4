//! Messages for the player, each tagged `[INFO]` or `[ERROR]`.

use super::{Phrase, Say};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Message {
    pub(crate) is_error: bool,
    text: Phrase,
}

impl Message {
    pub(crate) fn info(text: impl Say) -> Self {
        Self { is_error: false, text: Phrase::of(text) }
    }

    pub(crate) fn error(text: impl Say) -> Self {
        Self { is_error: true, text: Phrase::of(text) }
    }

    /// Returns this message with `first`, if given, put before its text.
    pub(crate) fn after(self, first: Option<Phrase>) -> Self {
        Self { text: first.map_or(self.text.clone(), |first| first.then(" ", &self.text)), ..self }
    }

    pub(crate) fn before(self, next: Phrase) -> Self {
        Self { text: self.text.then(" ", next), ..self }
    }

    pub(crate) fn tag(&self) -> &'static str {
        if self.is_error { "[ERROR]" } else { "[INFO]" }
    }
}

impl Say for Message {
    fn phrase(&self) -> Phrase {
        self.text.map(|text| format!("{} {}", self.tag(), printable(text)))
    }
}

/// Returns `text` with its control and invisible characters replaced by escapes such as `\u{1b}`. A
/// user's input can then be quoted without sending commands to the terminal.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        let is_invisible = matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
        if symbol.is_control() || is_invisible {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// Puts the user's `text` in quotes for a message, shortened with `...` if it is long.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 32;
    let start: String = text.chars().take(SHOWN).collect();
    format!("'{start}{}'", if start.len() < text.len() { "..." } else { "" })
}
