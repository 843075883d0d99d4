//! Reading and writing `config.toml`. Each line stands alone, so one slip costs one setting.

use std::io;
use std::path::Path;

use toml_edit::DocumentMut;

use super::{Problem, files};
use crate::i18n::{Phrase, quoted, texts};
use crate::lines::Lines;
use crate::settings::{Setting, Settings};

/// More than this many complaints would bury the game.
const MOST_PROBLEMS: usize = 3;

texts! {
    enum Cause {
        NotASetting(text: String) => "{text}: '키 = 값' 형식이 아닙니다.", "{text} isn't of the form key = value.";
        UnknownKey(key: String, keys: Vec<&'static str>) => "{key}: 알 수 없는 키입니다. 쓸 수 있는 키: {keys}",
            "unknown key {key}. The keys are {keys}.";
        BadValue(key: &'static str, value: String, choices: Vec<&'static str>) =>
            "{key} 키에 쓸 수 없는 값입니다({value}). 쓸 수 있는 값: {choices}",
            "{key} can't be {value}. The choices are {choices}.";
    }
}

/// Applies the file at `path`, if there is one, to `settings`.
pub(crate) fn load_settings(path: &Path, settings: &mut Settings) -> Vec<Problem> {
    match files::read_small(path) {
        Ok(bytes) => {
            let causes =
                apply(&bytes.unwrap_or_default(), settings).into_iter().take(MOST_PROBLEMS);
            let path = path.display().to_string();
            causes.map(|(line, cause)| Problem::BadSettingLine(path.clone(), line, cause)).collect()
        }
        Err(error) => vec![Problem::unreadable(path, &error)],
    }
}

/// Returns the numbers of the lines that it can't use, with the causes.
fn apply(bytes: &[u8], settings: &mut Settings) -> Vec<(usize, Phrase)> {
    let mut lines = Lines::new(bytes);
    let numbered = (1..).zip(std::iter::from_fn(|| lines.read().ok().flatten()));
    let fault = |(number, line): (usize, Result<String, _>)| match line {
        Ok(line) => apply_line(&line, settings).err().map(|cause| (number, Phrase::of(cause))),
        Err(bad) => Some((number, Phrase::of(bad))),
    };
    numbered.filter_map(fault).collect()
}

fn apply_line(line: &str, settings: &mut Settings) -> Result<(), Cause> {
    let Some((key, value)) = entry(line)? else { return Ok(()) };
    let known = Setting::ALL.into_iter().find(|setting| setting.key().eq_ignore_ascii_case(&key));
    let setting = known
        .ok_or_else(|| Cause::UnknownKey(quoted(&key), Setting::ALL.map(Setting::key).into()))?;
    let bad_value = || Cause::BadValue(setting.key(), quoted(&value), setting.choices().into());
    settings.set(setting, value.trim()).ok_or_else(bad_value)
}

/// The key and the value on a line. `True` and unquoted words aren't TOML, but people write them.
fn entry(line: &str) -> Result<Option<(String, String)>, Cause> {
    let bare = |text: &str| text.split('#').next().unwrap_or_default().trim().to_owned();
    if let Ok(document) = line.parse::<DocumentMut>() {
        let text = |item: &toml_edit::Item| {
            item.as_str().map_or_else(|| bare(&item.to_string()), String::from)
        };
        return Ok(document.iter().next().map(|(key, item)| (key.to_owned(), text(item))));
    }
    let (key, value) =
        line.split_once('=').ok_or_else(|| Cause::NotASetting(quoted(line.trim())))?;
    Ok(Some((bare(key), bare(value))))
}

/// Writes one setting, and leaves the rest of the file as it is.
pub(crate) fn save_setting(
    path: Option<&Path>,
    setting: Setting,
    value: &str,
) -> Result<(), Problem> {
    let path = path.ok_or(Problem::NoHome)?;
    let write = || -> io::Result<()> {
        let lock = files::open_or_create(&files::suffixed(path, ".lock"))?;
        lock.lock()?;
        // The file may be a link into someone's dotfiles.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let old = String::from_utf8(files::read_small(&target)?.unwrap_or_default())
            .map_err(io::Error::other)?;
        files::replace(&target, rewritten(&old, setting, value).as_bytes())
    };
    write().map_err(|error| Problem::unwritable(path, &error))
}

fn rewritten(old: &str, setting: Setting, value: &str) -> String {
    let quote = if value.parse::<bool>().is_ok() { "" } else { "\"" };
    let assignment = format!("{} = {quote}{value}{quote}", setting.key());
    let sets_it = |line: &str| matches!(entry(line), Ok(Some((key, _))) if key.eq_ignore_ascii_case(setting.key()));
    let unified = old.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines: Vec<String> =
        unified.trim_start_matches('\u{feff}').lines().map(String::from).collect();
    match lines.iter_mut().rfind(|line| sets_it(line)) {
        Some(line) => {
            // A comment that TOML refuses would take the new value down with it.
            let comment = line.find('#').map(|start| format!(" {}", &line[start..]));
            let comment = comment.filter(|comment| comment.parse::<DocumentMut>().is_ok());
            *line = assignment + &comment.unwrap_or_default();
        }
        None => lines.push(assignment),
    }
    let ending = if old.contains("\r\n") { "\r\n" } else { "\n" };
    lines.join(ending) + ending
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::{Language, Say};
    use crate::settings::{DefaultRules, ThemeName};

    #[test]
    fn a_file_edited_by_hand_is_understood() {
        let text = "\u{feff}# mine\r\nlanguage = \"KO\"\r\nTheme = Mono # grey\r\nascii = True\r\n\r\nmouse='false'\r\nrules = \"Original\"";
        let mut settings = Settings::new(Language::English);
        assert_eq!(apply(text.as_bytes(), &mut settings), []);
        let (theme, rules) = (ThemeName::Mono, DefaultRules::Original);
        assert_eq!(
            settings,
            Settings { theme, rules, ascii: true, mouse: false, ..Settings::new(Language::Korean) }
        );
    }

    #[test]
    fn a_bad_line_names_the_key_and_the_choices_and_costs_only_itself() {
        let mut settings = Settings::new(Language::English);
        let problems = apply(b"theme = \"pink\"\ncolour = 1\nwhat\nascii = true", &mut settings);
        let said: Vec<_> = problems
            .iter()
            .map(|(line, cause)| format!("{line} {}", cause.say(Language::English)))
            .collect();
        assert_eq!(
            said,
            [
                "1 theme can't be 'pink'. The choices are default, colorblind, mono.",
                "2 unknown key 'colour'. The keys are language, theme, ascii, animation, mouse, rules.",
                "3 'what' isn't of the form key = value.",
            ]
        );
        assert!(settings.ascii);
    }

    #[test]
    fn a_saved_value_holds_whatever_the_file_held() {
        for old in [
            "theme = 1 #\u{1d}",
            "theme = 1\rtheme = 'default'\r",
            "theme = '#'",
            "\u{feff}theme=default",
        ] {
            let mut settings = Settings::new(Language::English);
            apply(rewritten(old, Setting::Theme, "mono").as_bytes(), &mut settings);
            assert_eq!(settings.theme, ThemeName::Mono, "{old:?}");
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn any_file_can_be_read_and_saved_to(old in "((theme|Mouse|\\[a\\]|.{0,4}) ?=? ?(\"mono\"|True|.{0,6})( #.{0,4})?[\r\n]){0,5}") {
            let mut settings = Settings::new(Language::English);
            apply(rewritten(&old, Setting::Theme, "colorblind").as_bytes(), &mut settings);
            proptest::prop_assert_eq!(settings.theme, ThemeName::Colorblind);
        }
    }

    #[test]
    fn saving_keeps_comments_and_other_lines() {
        let old = "# mine\r\nTheme = Mono # grey\r\nfuture = 1";
        let new = rewritten(&rewritten(old, Setting::Theme, "default"), Setting::Mouse, "false");
        assert_eq!(new, "# mine\r\ntheme = \"default\" # grey\r\nfuture = 1\r\nmouse = false\r\n");
    }
}
