//! The two languages, Korean and English, and the types for text that can be shown in either.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Language {
    Korean,
    English,
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::Korean, Self::English];

    pub(crate) fn code(self) -> &'static str {
        self.pick("ko", "en")
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub(crate) fn pick<T>(self, korean: T, english: T) -> T {
        match self {
            Self::Korean => korean,
            Self::English => english,
        }
    }
}

/// Something that can be written in either language.
pub(crate) trait Say {
    fn say(&self, language: Language) -> String;
}

impl<T: Say + ?Sized> Say for &T {
    fn say(&self, language: Language) -> String {
        (**self).say(language)
    }
}

/// A list, joined by commas.
impl<T: Say> Say for Vec<T> {
    fn say(&self, language: Language) -> String {
        self.iter().map(|item| item.say(language)).collect::<Vec<_>>().join(", ")
    }
}

/// Implements [`Say`] for types that read the same in both languages.
macro_rules! say_as_displayed {
    ($($type:ty),+) => {$(
        impl $crate::i18n::Say for $type {
            fn say(&self, _: $crate::i18n::Language) -> String {
                self.to_string()
            }
        }
    )+};
}
pub(crate) use say_as_displayed;

say_as_displayed!(str, String, char, u8, u16, u32, u64, usize, jiff::civil::Date);

/// A text stored in both Korean and English, so that a message already on the screen can be redrawn
/// when the player switches language.
#[derive(Debug, Clone, Default, PartialEq, Eq, serde::Deserialize)]
pub(crate) struct Phrase {
    #[serde(rename = "ko")]
    korean: String,
    #[serde(rename = "en")]
    english: String,
}

impl Phrase {
    pub(crate) fn of(text: impl Say) -> Self {
        Self::from_fn(|language| text.say(language))
    }

    pub(crate) fn from_fn(write: impl Fn(Language) -> String) -> Self {
        Self { korean: write(Language::Korean), english: write(Language::English) }
    }

    /// Returns a phrase made of this one, then the separator `joint`, then `next`.
    pub(crate) fn then(self, joint: &str, next: impl Say) -> Self {
        Self::from_fn(|language| format!("{}{joint}{}", self.say(language), next.say(language)))
    }

    /// The `parts`, with the Korean or the English separator between them.
    pub(crate) fn joined(
        parts: impl IntoIterator<Item = impl Say>,
        [korean, english]: [&str; 2],
    ) -> Self {
        let parts: Vec<_> = parts.into_iter().collect();
        Self::from_fn(|language| {
            parts
                .iter()
                .map(|it| it.say(language))
                .collect::<Vec<_>>()
                .join(language.pick(korean, english))
        })
    }

    /// Appends the separator `joint` and `next` to this text. If `next` is `None`, returns the text
    /// unchanged.
    pub(crate) fn then_some(self, joint: &str, next: Option<impl Say>) -> Self {
        match next {
            Some(next) => self.then(joint, next),
            None => self,
        }
    }
}

impl Say for Phrase {
    fn say(&self, language: Language) -> String {
        language.pick(&self.korean, &self.english).clone()
    }
}

/// Declares an enum of messages that implements [`Say`]. Each variant gives a Korean and an English
/// format string. The strings may name the variant's fields, as in `{count}`, and those fields are
/// translated too.
macro_rules! texts {
    ($(#[$doc:meta])* $visibility:vis enum $name:ident {
        $($variant:ident $(($($field:ident: $type:ty),+))? => $korean:literal, $english:literal;)+
    }) => {
        $(#[$doc])*
        #[derive(Debug, Clone)]
        $visibility enum $name {
            $($variant $(($($type),+))?,)+
        }

        impl $crate::i18n::Say for $name {
            #[allow(clippy::too_many_lines, clippy::match_same_arms)]
            fn say(&self, language: $crate::i18n::Language) -> String {
                match self {
                    $(Self::$variant $(($($field),+))? => {
                        $($(let $field = $crate::i18n::Say::say($field, language);)+)?
                        match language {
                            $crate::i18n::Language::Korean => format!($korean),
                            $crate::i18n::Language::English => format!($english),
                        }
                    })+
                }
            }
        }
    };
}
pub(crate) use texts;
