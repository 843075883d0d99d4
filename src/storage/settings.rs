//! The options that the menu changes and `config.toml` keeps.

use crate::language::Language;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ThemeName {
    Default,
    Colorblind,
    Mono,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum DefaultRules {
    Classic,
    Original,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) language: Language,
    pub(crate) theme: ThemeName,
    pub(crate) ascii: bool,
    pub(crate) animation: bool,
    pub(crate) mouse: bool,
    pub(crate) rules: DefaultRules,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Setting {
    Language,
    Theme,
    Ascii,
    Animation,
    Mouse,
    Rules,
}

impl Setting {
    pub(crate) const ALL: [Self; 6] =
        [Self::Language, Self::Theme, Self::Ascii, Self::Animation, Self::Mouse, Self::Rules];

    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Language => "language",
            Self::Theme => "theme",
            Self::Ascii => "ascii",
            Self::Animation => "animation",
            Self::Mouse => "mouse",
            Self::Rules => "rules",
        }
    }

    /// Its values as they are written, in the order of their type's variants.
    pub(crate) fn choices(self) -> &'static [&'static str] {
        match self {
            Self::Language => &["ko", "en"],
            Self::Theme => &["default", "colorblind", "mono"],
            Self::Ascii | Self::Animation | Self::Mouse => &["false", "true"],
            Self::Rules => &["classic", "original"],
        }
    }
}

impl Settings {
    pub(crate) fn new(language: Language) -> Self {
        let (theme, rules) = (ThemeName::Default, DefaultRules::Classic);
        Self { language, theme, ascii: false, animation: true, mouse: true, rules }
    }

    /// What holds before the settings file and the flags have their say.
    pub(crate) fn of_environment() -> Self {
        let no_color = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let theme = if no_color { ThemeName::Mono } else { ThemeName::Default };
        Self { theme, ..Self::new(Language::of_system()) }
    }

    pub(crate) fn get(self, setting: Setting) -> &'static str {
        setting.choices()[self.index(setting)]
    }

    /// Takes one of the setting's choices, in any letter case, and says whether it was one.
    pub(crate) fn set(&mut self, setting: Setting, value: &str) -> bool {
        let index = setting.choices().iter().position(|choice| choice.eq_ignore_ascii_case(value));
        index.map(|index| self.choose(setting, index)).is_some()
    }

    /// Steps to the next choice, or to the one before.
    pub(crate) fn cycle(&mut self, setting: Setting, forwards: bool) {
        let count = setting.choices().len();
        self.choose(setting, (self.index(setting) + if forwards { 1 } else { count - 1 }) % count);
    }

    fn index(self, setting: Setting) -> usize {
        match setting {
            Setting::Language => self.language as usize,
            Setting::Theme => self.theme as usize,
            Setting::Ascii => self.ascii.into(),
            Setting::Animation => self.animation.into(),
            Setting::Mouse => self.mouse.into(),
            Setting::Rules => self.rules as usize,
        }
    }

    fn choose(&mut self, setting: Setting, index: usize) {
        match setting {
            Setting::Language => self.language = Language::ALL[index],
            Setting::Theme => {
                self.theme = [ThemeName::Default, ThemeName::Colorblind, ThemeName::Mono][index];
            }
            Setting::Ascii => self.ascii = index == 1,
            Setting::Animation => self.animation = index == 1,
            Setting::Mouse => self.mouse = index == 1,
            Setting::Rules => self.rules = [DefaultRules::Classic, DefaultRules::Original][index],
        }
    }
}
