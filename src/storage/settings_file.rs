//! Reading and writing `config.toml`. A file that isn't valid TOML is read line by line, so that
//! one slip costs one setting.

use std::io::{self, Read};
use std::ops::Range;
use std::path::Path;

use toml_edit::{DocumentMut, TableLike};

use super::{Problem, files};
use crate::i18n::{Phrase, quoted, texts};
use crate::lines::as_utf8;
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

/// A key with its value as text, and where the value stands in the file.
type Entry = (String, String, Range<usize>);

/// Every value of a valid file, in tables too, in the order of the file.
fn toml_entries(text: &str) -> Option<Vec<Entry>> {
    fn collect(table: &dyn TableLike, text: &str, entries: &mut Vec<Entry>) {
        for (key, item) in table.iter() {
            let span = item.span().unwrap_or_default();
            match item.as_table_like() {
                Some(inner) => collect(inner, text, entries),
                None => entries.push((
                    key.to_owned(),
                    item.as_str().unwrap_or(&text[span.clone()]).to_owned(),
                    span,
                )),
            }
        }
    }
    let mut entries = Vec::new();
    collect(toml_edit::Document::parse(text).ok()?.as_table(), text, &mut entries);
    entries.sort_by_key(|(.., span)| span.start);
    Some(entries)
}

/// The text of the file, and whether it is in an encoding that we don't know. Then each byte stands
/// for itself, which leaves the settings readable and lets the comments be written back.
fn decode(bytes: &[u8]) -> (String, bool) {
    let mut utf8 = Vec::new();
    let _ = as_utf8(bytes).and_then(|mut text| text.read_to_end(&mut utf8));
    match String::from_utf8(utf8) {
        Ok(text) => (text.trim_start_matches('\u{feff}').to_owned(), false),
        Err(_) => (bytes.iter().copied().map(char::from).collect(), true),
    }
}

/// Returns the numbers of the lines that it can't use, with the causes.
fn apply(bytes: &[u8], settings: &mut Settings) -> Vec<(usize, Phrase)> {
    let (text, _) = decode(bytes);
    let entries: Vec<_> = match toml_entries(&text) {
        Some(entries) => {
            let ends: Vec<usize> = text.match_indices('\n').map(|(end, _)| end).collect();
            let line_at = |start| ends.partition_point(|&end| end < start) + 1;
            entries
                .into_iter()
                .map(|(key, value, span)| (line_at(span.start), Ok(Some((key, value)))))
                .collect()
        }
        None => (1..).zip(text.replace("\r\n", "\n").split(['\r', '\n']).map(entry)).collect(),
    };
    let fault = |(line, entry): (usize, Result<Option<_>, Cause>)| {
        let applied = entry.and_then(|it| {
            it.map_or(Ok(()), |(key, value): (String, String)| set(&key, &value, settings))
        });
        Some((line, Phrase::of(applied.err()?)))
    };
    entries.into_iter().filter_map(fault).collect()
}

fn set(key: &str, value: &str, settings: &mut Settings) -> Result<(), Cause> {
    let known = Setting::ALL.into_iter().find(|setting| setting.key().eq_ignore_ascii_case(key));
    let setting = known
        .ok_or_else(|| Cause::UnknownKey(quoted(key), Setting::ALL.map(Setting::key).into()))?;
    let bad_value = || Cause::BadValue(setting.key(), quoted(value), setting.choices().into());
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
        let (old, is_raw) = decode(&files::read_small(path)?.unwrap_or_default());
        let new = rewritten(&old, setting, value);
        files::replace(
            path,
            &if is_raw { new.chars().map(|it| it as u8).collect() } else { new.into_bytes() },
        )
    };
    write().map_err(|error| Problem::unwritable(path, &error))
}

fn rewritten(old: &str, setting: Setting, value: &str) -> String {
    let quote = if value.parse::<bool>().is_ok() { "" } else { "\"" };
    let assignment = format!("{} = {quote}{value}{quote}", setting.key());
    let ending = if old.contains("\r\n") { "\r\n" } else { "\n" };
    if let Some(entries) = toml_entries(old) {
        let is_it = |(key, _, span): &Entry| {
            key.eq_ignore_ascii_case(setting.key()) && !old[span.clone()].starts_with("[[")
        };
        match entries.into_iter().rfind(is_it) {
            Some((.., span)) => {
                return format!("{}{quote}{value}{quote}{}", &old[..span.start], &old[span.end..]);
            }
            // At the end it would fall into the last table.
            None if old.lines().any(|line| line.trim_start().starts_with('[')) => {
                return format!("{assignment}{ending}{old}");
            }
            None => {}
        }
    }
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
                "2 unknown key 'colour'. The keys are language, theme, ascii, animation, mouse, rules, spoken, clock.",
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
    fn whatever_is_valid_toml_is_read_and_stays_valid() {
        let text = "theme = \"\"\"\nmono\"\"\"\n\"lang\\u0075age\" = 'ko'\n[input]\nmouse = false\nkeys = [\n  1,\n]\n";
        let mut settings = Settings::new(Language::English);
        let problems = apply(text.as_bytes(), &mut settings);
        assert_eq!(
            settings,
            Settings { theme: ThemeName::Mono, mouse: false, ..Settings::new(Language::Korean) }
        );
        assert_eq!(problems.iter().map(|it| it.0).collect::<Vec<_>>(), [6]);
        let new = rewritten(&rewritten(text, Setting::Theme, "default"), Setting::Ascii, "true");
        assert_eq!(
            new,
            text.replace("theme = \"\"\"\nmono\"\"\"", "ascii = true\ntheme = \"default\"")
        );
    }

    #[test]
    fn utf_16_is_read_and_comments_in_another_encoding_are_kept() {
        let mut settings = Settings::new(Language::English);
        let utf16: Vec<u8> =
            "\u{feff}ascii = true\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(apply(&utf16, &mut settings).is_empty() && settings.ascii);
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("config.toml");
        std::fs::write(&path, b"# \xbc\xb3\xc1\xa4\nmouse = true\n").unwrap();
        save_setting(Some(&path), Setting::Mouse, "false").unwrap();
        assert_eq!(std::fs::read(&path).unwrap(), b"# \xbc\xb3\xc1\xa4\nmouse = false\n");
    }

    #[cfg(unix)]
    #[test]
    fn saving_keeps_links_and_modes_and_new_folders_are_private() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (link, target) = (folder.path().join("config.toml"), folder.path().join("dots/mine"));
        let mode = |path: &Path| std::fs::metadata(path).unwrap().permissions().mode() & 0o777;
        symlink("dots/mine", &link).unwrap();
        save_setting(Some(&link), Setting::Mouse, "false").unwrap();
        std::fs::set_permissions(&target, PermissionsExt::from_mode(0o600)).unwrap();
        save_setting(Some(&link), Setting::Mouse, "true").unwrap();
        assert!(link.is_symlink());
        assert_eq!(std::fs::read_to_string(&target).unwrap(), "mouse = true\n");
        assert_eq!([mode(&target), mode(target.parent().unwrap())], [0o600, 0o700]);
    }

    #[test]
    fn saving_keeps_comments_and_other_lines() {
        let old = "# mine\r\nTheme = Mono # grey\r\nfuture = 1";
        let new = rewritten(&rewritten(old, Setting::Theme, "default"), Setting::Mouse, "false");
        assert_eq!(new, "# mine\r\ntheme = \"default\" # grey\r\nfuture = 1\r\nmouse = false\r\n");
    }
}
