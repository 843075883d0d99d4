//! What the environment variables say about the language and the colours.

use crate::i18n::Language;
use crate::settings::{Settings, ThemeName};

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The settings before the settings file and the flags are applied.
pub(super) fn default_settings() -> Settings {
    let posix = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let locale = posix.or_else(sys_locale::get_locale).unwrap_or_default();
    let language = locale.split(['_', '-', '.']).next().and_then(Language::from_code);
    let theme = variable("NO_COLOR").map_or(ThemeName::Default, |_| ThemeName::Mono);
    Settings { theme, ..Settings::new(language.unwrap_or(Language::English)) }
}

pub(super) fn has_256_colors() -> bool {
    let term = variable("TERM").unwrap_or_default();
    let modern = ["256", "direct", "kitty", "alacritty", "foot", "wezterm", "ghostty"];
    cfg!(windows) || variable("COLORTERM").is_some() || modern.iter().any(|it| term.contains(it))
}
