//! The two languages, and the way that a text is written in both.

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

    pub(crate) fn of_system() -> Self {
        let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
        let posix = variables.filter_map(|name| std::env::var(name).ok()).find(|it| !it.is_empty());
        let locale = posix.or_else(sys_locale::get_locale).unwrap_or_default();
        locale.split(['_', '-', '.']).next().and_then(Self::from_code).unwrap_or(Self::English)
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
        impl $crate::language::Say for $type {
            fn say(&self, _: $crate::language::Language) -> String {
                self.to_string()
            }
        }
    )+};
}
pub(crate) use say_as_displayed;

say_as_displayed!(str, String, char, u8, u16, u32, u64, usize, jiff::civil::Date);

/// Any text, kept in both languages so that switching translates what is on the screen.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Phrase {
    korean: String,
    english: String,
}

impl Phrase {
    pub(crate) fn of(text: impl Say) -> Self {
        Self::from_fn(|language| text.say(language))
    }

    pub(crate) fn from_fn(write: impl Fn(Language) -> String) -> Self {
        Self { korean: write(Language::Korean), english: write(Language::English) }
    }

    /// This text, then `joint`, then `next`.
    pub(crate) fn then(self, joint: &str, next: impl Say) -> Self {
        Self::from_fn(|language| format!("{}{joint}{}", self.say(language), next.say(language)))
    }

    /// The same, if there is a `next`.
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

/// Declares an enum of texts. Each needs its Korean and its English to compile, and each field is
/// written in the same language as the text around it.
macro_rules! texts {
    ($(#[$doc:meta])* $visibility:vis enum $name:ident {
        $($variant:ident $(($($field:ident: $type:ty),+))? => $korean:literal, $english:literal;)+
    }) => {
        $(#[$doc])*
        #[derive(Debug, Clone)]
        $visibility enum $name {
            $($variant $(($($type),+))?,)+
        }

        impl $crate::language::Say for $name {
            #[allow(clippy::too_many_lines, clippy::match_same_arms)]
            fn say(&self, language: $crate::language::Language) -> String {
                match self {
                    $(Self::$variant $(($($field),+))? => {
                        $($(let $field = $crate::language::Say::say($field, language);)+)?
                        match language {
                            $crate::language::Language::Korean => format!($korean),
                            $crate::language::Language::English => format!($english),
                        }
                    })+
                }
            }
        }
    };
}
pub(crate) use texts;

/// A number with its unit, which English must put in the plural.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Count {
    pub(crate) number: u64,
    /// The Korean counter, and the English noun in the singular.
    pub(crate) unit: [&'static str; 2],
}

impl Say for Count {
    fn say(&self, language: Language) -> String {
        let Self { number, unit: [counter, noun] } = self;
        let plural = if *number == 1 { "" } else { "s" };
        language.pick(format!("{number}{counter}"), format!("{number} {noun}{plural}"))
    }
}

/// A chance in percent, never rounded to a certainty that it isn't.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Percent {
    Whole(f64),
    Tenths(f64),
}

impl std::fmt::Display for Percent {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (chance, places, step) = match *self {
            Self::Whole(chance) => (chance, 0, 1.0),
            Self::Tenths(chance) => (chance, 1, 0.1),
        };
        f.pad(&match chance * 100.0 {
            _ if chance <= 0.0 => "0%".to_owned(),
            _ if chance >= 1.0 => "100%".to_owned(),
            percent if percent < step => format!("<{step}%"),
            percent if percent > 100.0 - step => format!(">{}%", 100.0 - step),
            percent => format!("{percent:.places$}%"),
        })
    }
}

say_as_displayed!(Percent);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentages_never_round_to_certainty() {
        let chances = [0.0, 1e-12, 0.005, 0.354, 0.995, 1.0 - 1e-12, 1.0];
        let whole = chances.map(|chance| Percent::Whole(chance).to_string());
        assert_eq!(whole, ["0%", "<1%", "<1%", "35%", ">99%", ">99%", "100%"]);
        let tenths = chances.map(|chance| Percent::Tenths(chance).to_string());
        assert_eq!(tenths, ["0%", "<0.1%", "0.5%", "35.4%", "99.5%", ">99.9%", "100%"]);
    }
}
