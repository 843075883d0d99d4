//! The options that the menu changes and `config.toml` keeps.

use crate::i18n::Language;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ThemeName {
    Default,
    Colorblind,
    Mono,
}

impl ThemeName {
    pub(crate) const ALL: [Self; 3] = [Self::Default, Self::Colorblind, Self::Mono];

    /// Its name in flags and in the settings file.
    pub(crate) fn name(self) -> &'static str {
        Setting::Theme.choices()[self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum DefaultRules {
    Classic,
    Original,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(clippy::struct_excessive_bools)]
pub(crate) struct Settings {
    pub(crate) language: Language,
    pub(crate) theme: ThemeName,
    pub(crate) ascii: bool,
    pub(crate) animation: bool,
    pub(crate) mouse: bool,
    pub(crate) rules: DefaultRules,
    /// Line mode, in sentences.
    pub(crate) spoken: bool,
    /// A puzzle's clock is shown.
    pub(crate) clock: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Setting {
    Language,
    Theme,
    Ascii,
    Animation,
    Mouse,
    Rules,
    Spoken,
    Clock,
}

impl Setting {
    pub(crate) const ALL: [Self; 8] = [
        Self::Language,
        Self::Theme,
        Self::Ascii,
        Self::Animation,
        Self::Mouse,
        Self::Rules,
        Self::Spoken,
        Self::Clock,
    ];

    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Language => "language",
            Self::Theme => "theme",
            Self::Ascii => "ascii",
            Self::Animation => "animation",
            Self::Mouse => "mouse",
            Self::Rules => "rules",
            Self::Spoken => "spoken",
            Self::Clock => "clock",
        }
    }

    /// Its values as they are written, in the order of their type's variants.
    pub(crate) fn choices(self) -> &'static [&'static str] {
        match self {
            Self::Language => &["ko", "en"],
            Self::Theme => &["default", "colorblind", "mono"],
            Self::Ascii | Self::Animation | Self::Mouse | Self::Spoken | Self::Clock => {
                &["false", "true"]
            }
            Self::Rules => &["classic", "original"],
        }
    }
}

impl Settings {
    pub(crate) fn new(language: Language) -> Self {
        let (theme, rules) = (ThemeName::Default, DefaultRules::Classic);
        Self {
            language,
            theme,
            ascii: false,
            animation: true,
            mouse: true,
            rules,
            spoken: false,
            clock: true,
        }
    }

    pub(crate) fn get(self, setting: Setting) -> &'static str {
        setting.choices()[match setting {
            Setting::Language => self.language as usize,
            Setting::Theme => self.theme as usize,
            Setting::Ascii => self.ascii.into(),
            Setting::Animation => self.animation.into(),
            Setting::Mouse => self.mouse.into(),
            Setting::Rules => self.rules as usize,
            Setting::Spoken => self.spoken.into(),
            Setting::Clock => self.clock.into(),
        }]
    }

    /// Takes one of the setting's choices, in any letter case. `None` if it isn't one.
    pub(crate) fn set(&mut self, setting: Setting, value: &str) -> Option<()> {
        use ThemeName::{Colorblind, Default, Mono};
        let index = setting.choices().iter().position(|it| it.eq_ignore_ascii_case(value))?;
        match setting {
            Setting::Language => self.language = Language::ALL[index],
            Setting::Theme => self.theme = [Default, Colorblind, Mono][index],
            Setting::Ascii => self.ascii = index == 1,
            Setting::Animation => self.animation = index == 1,
            Setting::Mouse => self.mouse = index == 1,
            Setting::Spoken => self.spoken = index == 1,
            Setting::Clock => self.clock = index == 1,
            Setting::Rules => self.rules = [DefaultRules::Classic, DefaultRules::Original][index],
        }
        Some(())
    }

    /// Steps to the next choice, or to the one before.
    pub(crate) fn cycle(&mut self, setting: Setting, forwards: bool) {
        let (choices, current) = (setting.choices(), self.get(setting));
        let index = choices.iter().take_while(|&&choice| choice != current).count();
        self.set(
            setting,
            choices[(index + if forwards { 1 } else { choices.len() - 1 }) % choices.len()],
        );
    }
}
