//! Messages for the player, each tagged `[INFO]` or `[ERROR]`.

use super::{Language, Phrase, Say};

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

    pub(crate) fn tag(&self) -> &'static str {
        if self.is_error { "[ERROR]" } else { "[INFO]" }
    }
}

impl Say for Message {
    fn say(&self, language: Language) -> String {
        format!("{} {}", self.tag(), printable(&self.text.say(language)))
    }
}

/// Implements [`Say`] for error types. The macro's arguments give the Korean for each variant, and
/// the English comes from the type's `Display`.
macro_rules! in_korean {
    ($($error:ty { $($pattern:pat => $korean:expr,)+ })+) => {$(
        impl $crate::i18n::Say for $error {
            fn say(&self, language: $crate::i18n::Language) -> String {
                match language {
                    $crate::i18n::Language::Korean => match self { $($pattern => $korean.to_string(),)+ },
                    $crate::i18n::Language::English => $crate::i18n::sentence(self),
                }
            }
        }
    )+};
}
pub(crate) use in_korean;

/// Returns the English text of `error` as a sentence, with a capital letter and a full stop.
pub(crate) fn sentence(error: &impl std::error::Error) -> String {
    capitalised(&error.to_string()) + "."
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut symbols = text.chars();
    symbols.next().into_iter().flat_map(char::to_uppercase).chain(symbols).collect()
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
