//! What the standard streams and the environment variables say about this run.

use std::io::{self, IsTerminal};

use crate::i18n::Language;
use crate::settings::{Settings, ThemeName};
use crate::ui::ColorDepth;

/// What a standard stream is connected to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Connection {
    Terminal,
    /// A pipe or a file.
    Piped,
}

impl Connection {
    fn of(stream: &impl IsTerminal) -> Self {
        if stream.is_terminal() { Self::Terminal } else { Self::Piped }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Environment {
    pub(crate) stdin: Connection,
    pub(crate) stdout: Connection,
    pub(crate) stderr: Connection,
    /// The terminal's encoding, if the locale names one other than UTF-8.
    pub(super) other_encoding: Option<String>,
}

impl Environment {
    pub(super) fn of_process() -> Self {
        Self {
            stdin: Connection::of(&io::stdin()),
            stdout: Connection::of(&io::stdout()),
            stderr: Connection::of(&io::stderr()),
            other_encoding: encoding_other_than_utf8(),
        }
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// `EUC-KR` for `ko_KR.EUC-KR`.
fn encoding_other_than_utf8() -> Option<String> {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable)?;
    let (_, encoding) = locale.split('@').next()?.split_once('.')?;
    let is_utf8 = encoding.replace('-', "").eq_ignore_ascii_case("utf8");
    (!is_utf8).then(|| encoding.to_owned())
}

pub(super) fn color_depth() -> ColorDepth {
    let term = variable("TERM").unwrap_or_default();
    let modern = ["256", "direct", "kitty", "alacritty", "foot", "wezterm", "ghostty"];
    let is_modern = cfg!(windows)
        || variable("COLORTERM").is_some()
        || modern.iter().any(|it| term.contains(it));
    if is_modern { ColorDepth::Ansi256 } else { ColorDepth::Ansi16 }
}

fn language() -> Language {
    let posix_locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    // As in gettext, `LANGUAGE` outranks every locale but C.
    let is_c_locale = matches!(posix_locale.as_deref(), Some("C" | "POSIX"));

    let list = variable("LANGUAGE").filter(|_| !is_c_locale).unwrap_or_default();
    let locale = posix_locale.or_else(sys_locale::get_locale).unwrap_or_default();
    list.split(':')
        .chain([locale.as_str()])
        .filter_map(|name| name.split(['_', '-', '.', '@']).next())
        .find_map(|code| code.parse().ok())
        .unwrap_or(Language::English)
}

pub(super) fn default_settings() -> Settings {
    let theme = variable("NO_COLOR").map_or(ThemeName::Default, |_| ThemeName::Mono);
    Settings { theme, ..Settings::new(language()) }
}
