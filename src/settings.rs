//! The options that the menu changes and `config.toml` keeps.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::i18n::Language;

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(crate) enum ThemeName {
    Default,
    Colorblind,
    Mono,
    Light,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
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
    pub(crate) spoken: bool,
    pub(crate) clock: bool,
}

/// Names one field of [`Settings`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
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

/// The names of an enum's values, as flags and files spell them.
pub(crate) fn names_of<T: VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
    T::VARIANTS.iter().map(|&value| value.into()).collect()
}

impl Setting {
    pub(crate) fn key(self) -> &'static str {
        self.into()
    }

    /// The values' names, in the order that the menu steps through them.
    pub(crate) fn choices(self) -> Vec<&'static str> {
        match self {
            Self::Language => names_of::<Language>(),
            Self::Theme => names_of::<ThemeName>(),
            Self::Rules => names_of::<DefaultRules>(),
            Self::Ascii | Self::Animation | Self::Mouse | Self::Spoken | Self::Clock => {
                vec!["false", "true"]
            }
        }
    }
}

impl Settings {
    pub(crate) fn new(language: Language) -> Self {
        Self {
            language,
            theme: ThemeName::Default,
            ascii: false,
            animation: true,
            mouse: true,
            rules: DefaultRules::Classic,
            spoken: false,
            clock: true,
        }
    }

    pub(crate) fn get(self, setting: Setting) -> &'static str {
        let switch = |is_on| if is_on { "true" } else { "false" };
        match setting {
            Setting::Language => self.language.into(),
            Setting::Theme => self.theme.into(),
            Setting::Ascii => switch(self.ascii),
            Setting::Animation => switch(self.animation),
            Setting::Mouse => switch(self.mouse),
            Setting::Rules => self.rules.into(),
            Setting::Spoken => switch(self.spoken),
            Setting::Clock => switch(self.clock),
        }
    }

    /// Sets `setting` to the value with the given name, ignoring letter case.
    pub(crate) fn set(&mut self, setting: Setting, name: &str) -> Option<()> {
        let name = name.to_ascii_lowercase();
        match setting {
            Setting::Language => self.language = name.parse().ok()?,
            Setting::Theme => self.theme = name.parse().ok()?,
            Setting::Ascii => self.ascii = name.parse().ok()?,
            Setting::Animation => self.animation = name.parse().ok()?,
            Setting::Mouse => self.mouse = name.parse().ok()?,
            Setting::Rules => self.rules = name.parse().ok()?,
            Setting::Spoken => self.spoken = name.parse().ok()?,
            Setting::Clock => self.clock = name.parse().ok()?,
        }
        Some(())
    }

    pub(crate) fn step_forwards(&mut self, setting: Setting) {
        self.step_through(setting, &setting.choices());
    }

    pub(crate) fn step_backwards(&mut self, setting: Setting) {
        let mut choices = setting.choices();
        choices.reverse();
        self.step_through(setting, &choices);
    }

    fn step_through(&mut self, setting: Setting, choices: &[&str]) {
        let current = self.get(setting);
        let next = choices.iter().skip_while(|&&choice| choice != current).nth(1);
        self.set(setting, next.unwrap_or(&choices[0]));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_setting_steps_through_its_choices_and_changes_no_other() {
        let start = Settings::new(Language::English);
        for &setting in Setting::VARIANTS {
            let mut settings = start;
            for choice in setting.choices().into_iter().cycle().skip(1).take(5) {
                settings.set(setting, choice).unwrap();
                let before = settings;
                settings.step_forwards(setting);
                assert_ne!(settings.get(setting), choice);
                settings.step_backwards(setting);
                assert_eq!(settings, before);
            }
            settings.set(setting, start.get(setting)).unwrap();
            assert_eq!(settings, start);
        }
    }
}
