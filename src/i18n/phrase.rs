//! Text in every language, and the ways to put it together.

use std::fmt;

use strum::{EnumCount, VariantArray};

use super::{Language, say};

/// Something that can be put into words.
pub(crate) trait Say {
    fn phrase(&self) -> Phrase;

    fn say(&self, language: Language) -> String {
        std::mem::take(&mut self.phrase().0[language as usize])
    }
}

impl<T: Say + ?Sized> Say for &T {
    fn phrase(&self) -> Phrase {
        (**self).phrase()
    }

    fn say(&self, language: Language) -> String {
        (**self).say(language)
    }
}

impl<T: Say> Say for Vec<T> {
    fn phrase(&self) -> Phrase {
        Phrase::joined(self, ", ")
    }
}

/// Implements [`Say`] for types that read the same in every language.
macro_rules! say_as_displayed {
    ($($type:ty),+) => {$(
        impl $crate::i18n::Say for $type {
            fn phrase(&self) -> $crate::i18n::Phrase {
                $crate::i18n::Phrase::from_fn(|_| self.to_string())
            }

            fn say(&self, _: $crate::i18n::Language) -> String {
                self.to_string()
            }
        }
    )+};
}
pub(crate) use say_as_displayed;

say_as_displayed!(str, String, char, i32, u8, u16, u32, u64, usize, f64, jiff::civil::Date);

/// A text in every language at once, so that F2 can change what is already on the screen. It
/// displays in English.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Phrase([String; Language::COUNT]);

impl Phrase {
    pub(crate) fn of(text: impl Say) -> Self {
        text.phrase()
    }

    pub(crate) fn from_fn(write: impl Fn(Language) -> String) -> Self {
        Self(std::array::from_fn(|index| write(Language::VARIANTS[index])))
    }

    pub(crate) fn map(&self, change: impl Fn(&str) -> String) -> Self {
        Self(self.0.each_ref().map(|text| change(text)))
    }

    pub(crate) fn then(self, joint: &str, next: impl Say) -> Self {
        self.append(joint, &next)
    }

    pub(crate) fn then_some(self, joint: &str, next: Option<impl Say>) -> Self {
        match next {
            Some(next) => self.append(joint, &next),
            None => self,
        }
    }

    fn append(mut self, joint: &str, next: &dyn Say) -> Self {
        for (text, next) in self.0.iter_mut().zip(next.phrase().0) {
            text.extend([joint, &next]);
        }
        self
    }

    pub(crate) fn joined(parts: impl IntoIterator<Item = impl Say>, joint: &str) -> Self {
        Self::chained(parts, |so_far, next| so_far.append(joint, &next))
    }

    /// Joins `parts` two at a time, with a message such as "this, then that".
    pub(crate) fn chained(
        parts: impl IntoIterator<Item = impl Say>,
        join: impl Fn(Self, Self) -> Self,
    ) -> Self {
        parts.into_iter().map(Self::of).reduce(join).unwrap_or_default()
    }

    /// "1 or 2 or 3".
    pub(crate) fn either(parts: impl IntoIterator<Item = impl Say>) -> Self {
        Self::chained(parts, |first, second| say!(list_either, first, second))
    }

    /// Joins all but the last part with commas, and leaves the last to `finish`.
    pub(crate) fn listed(
        parts: impl IntoIterator<Item = impl Say>,
        finish: fn(Self, Self) -> Self,
    ) -> Self {
        let mut others: Vec<Self> = parts.into_iter().map(Self::of).collect();
        let last = others.pop().unwrap_or_default();
        if others.is_empty() { last } else { finish(others.phrase(), last) }
    }

    /// "A1, A2 and A3".
    pub(crate) fn all_of(parts: impl IntoIterator<Item = impl Say>) -> Self {
        Self::listed(parts, |others, last| say!(list_and, others, last))
    }

    pub(crate) fn capitalised(&self) -> Self {
        self.map(|text| {
            let mut symbols = text.chars();
            symbols.next().into_iter().flat_map(char::to_uppercase).chain(symbols).collect()
        })
    }

    /// Fluent strips a block's margin, so a list in the help gets it back here.
    pub(crate) fn indented(&self) -> Self {
        self.map(|text| textwrap::indent(text, "  "))
    }
}

impl Say for Phrase {
    fn phrase(&self) -> Phrase {
        self.clone()
    }

    fn say(&self, language: Language) -> String {
        self.0[language as usize].clone()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0[Language::English as usize])
    }
}
