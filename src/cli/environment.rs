//! What the environment variables say about the language and the colours.

use crate::i18n::Language;
use crate::settings::{Settings, ThemeName};

use std::io::{self, IsTerminal};

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// The settings before the settings file and the flags are applied.
pub(super) fn default_settings() -> Settings {
    let posix = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    // As in gettext, LANGUAGE comes first unless the locale is C. Scripts rely on the locale alone.
    let uses_list = io::stdout().is_terminal() && !matches!(posix.as_deref(), Some("C" | "POSIX"));
    let list = variable("LANGUAGE").filter(|_| uses_list).unwrap_or_default();
    let locale = posix.or_else(sys_locale::get_locale).unwrap_or_default();
    let mut codes = list
        .split(':')
        .chain([locale.as_str()])
        .filter_map(|it| it.split(['_', '-', '.', '@']).next());
    let language = codes.find_map(Language::from_code).unwrap_or(Language::English);
    let theme = variable("NO_COLOR").map_or(ThemeName::Default, |_| ThemeName::Mono);
    Settings { theme, ..Settings::new(language) }
}

/// The encoding that the locale gives the terminal, if it names one other than UTF-8.
pub(super) fn other_encoding() -> Option<String> {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable)?;
    let encoding = locale.split('@').next()?.split_once('.')?.1;
    let is_utf8 = encoding.replace('-', "").eq_ignore_ascii_case("utf8");
    (!is_utf8 && io::stdout().is_terminal()).then(|| encoding.to_owned())
}

pub(super) fn has_256_colors() -> bool {
    let term = variable("TERM").unwrap_or_default();
    let modern = ["256", "direct", "kitty", "alacritty", "foot", "wezterm", "ghostty"];
    cfg!(windows) || variable("COLORTERM").is_some() || modern.iter().any(|it| term.contains(it))
}
