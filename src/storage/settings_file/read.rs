//! Reads the settings file. A file that isn't valid TOML is read line by line, so that one bad line
//! doesn't stop the other settings from being applied.

use std::path::Path;

use toml_edit::{Document, DocumentMut, Item, TableLike};

use super::{line_at, text_of};
use crate::i18n::{Phrase, quoted, texts};
use crate::settings::{Setting, Settings};
use crate::storage::{Problem, files};

/// Only this many bad lines are reported. More would fill the screen.
const MOST_PROBLEMS: usize = 3;

texts! {
    enum Cause {
        NotUtf8 => "UTF-8 텍스트가 아닙니다.", "this isn't UTF-8 text.";
        NotASetting(text: String) => "{text}: '키 = 값' 형식이 아닙니다.", "{text} isn't of the form key = value.";
        UnknownKey(key: String, keys: Vec<&'static str>) => "{key}: 알 수 없는 키입니다. 쓸 수 있는 키: {keys}",
            "unknown key {key}. The keys are {keys}.";
        BadValue(key: &'static str, value: String, choices: Vec<&'static str>) =>
            "{key} 키에 쓸 수 없는 값입니다({value}). 쓸 수 있는 값: {choices}",
            "{key} can't be {value}. The choices are {choices}.";
    }
}

/// One `key = value` entry from the settings file. `value` holds the value as text, without any
/// quotes around it.
struct Assignment {
    key: String,
    value: String,
}

struct Entry {
    /// The byte offset of this entry in the file's text.
    offset: usize,
    assignment: Result<Assignment, Cause>,
}

/// Applies the file at `path`, if there is one, to `settings`.
pub(crate) fn load_settings(path: &Path, settings: &mut Settings) -> Vec<Problem> {
    let text = match files::read_small(path).and_then(|bytes| text_of(&bytes.unwrap_or_default())) {
        Ok(text) => text.replace('\r', "\n"),
        Err(error) => return vec![Problem::unreadable(path, &error)],
    };
    let mut problems = Vec::new();
    for Entry { offset, assignment } in entries(&text) {
        if let Err(cause) = assignment.and_then(|assignment| apply(&assignment, settings))
            && problems.len() < MOST_PROBLEMS
        {
            let path = path.display().to_string();
            problems.push(Problem::BadSettingLine(path, line_at(&text, offset), Phrase::of(cause)));
        }
    }
    problems
}

fn apply(Assignment { key, value }: &Assignment, settings: &mut Settings) -> Result<(), Cause> {
    let setting = Setting::ALL
        .into_iter()
        .find(|setting| setting.key().eq_ignore_ascii_case(key))
        .ok_or_else(|| Cause::UnknownKey(quoted(key), Setting::ALL.map(Setting::key).into()))?;
    settings
        .set(setting, value.trim())
        .ok_or_else(|| Cause::BadValue(setting.key(), quoted(value), setting.choices()))
}

/// Returns the file's `key = value` pairs, in order. A malformed line gives an entry that holds an
/// error.
fn entries(text: &str) -> Vec<Entry> {
    let mut entries = Vec::new();
    if let Ok(document) = Document::parse(text) {
        add_entries_of_table(document.as_table(), text, &mut entries);
        entries.sort_by_key(|entry| entry.offset);
        return entries;
    }
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        let assignment = parse_line(line).transpose();
        entries.extend(assignment.map(|assignment| Entry { offset, assignment }));
        offset += line.len();
    }
    entries
}

/// Appends every `key = value` in `table` to `entries`, including those in nested tables, because a
/// setting is accepted under any `[heading]`.
fn add_entries_of_table(table: &dyn TableLike, text: &str, entries: &mut Vec<Entry>) {
    for (key, item) in table.iter() {
        if let Some(inner) = item.as_table_like() {
            add_entries_of_table(inner, text, entries);
            continue;
        }
        let span = item.span().unwrap_or_default();
        let value = item.as_str().unwrap_or(&text[span.clone()]).to_owned();
        let assignment = Ok(Assignment { key: key.to_owned(), value });
        entries.push(Entry { offset: span.start, assignment });
    }
}

/// Parses one `key = value` line. Returns `None` for a blank line or a comment. Values such as
/// `True` and unquoted words aren't valid TOML, but people write them, so they are accepted.
fn parse_line(line: &str) -> Result<Option<Assignment>, Cause> {
    let without_comment = |text: &str| text.split('#').next().unwrap_or_default().trim().to_owned();
    if let Ok(document) = line.parse::<DocumentMut>() {
        let value_of = |item: &Item| {
            item.as_str().map_or_else(|| without_comment(&item.to_string()), String::from)
        };
        let first = document.iter().next();
        return Ok(
            first.map(|(key, item)| Assignment { key: key.to_owned(), value: value_of(item) })
        );
    }
    if line.contains('\0') {
        return Err(Cause::NotUtf8);
    }
    let (key, value) =
        line.split_once('=').ok_or_else(|| Cause::NotASetting(quoted(line.trim())))?;
    Ok(Some(Assignment { key: without_comment(key), value: without_comment(value) }))
}
