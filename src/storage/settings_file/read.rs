//! Reads the settings file. A file that isn't valid TOML is read line by line, so that one bad line
//! doesn't stop the other settings from being applied.

use std::path::Path;

use toml_edit::{Document, DocumentMut, Item, TableLike};

use super::{line_at, text_of};
use crate::i18n::{Phrase, quoted, say};
use crate::settings::{Setting, Settings, names_of};
use crate::storage::{Problem, files};

/// Only this many bad lines are reported. More would fill the screen.
const MOST_PROBLEMS: usize = 3;

/// One `key = value` entry from the settings file. `value` holds the value as text, without any
/// quotes around it.
struct Assignment {
    key: String,
    value: String,
}

struct Entry {
    /// The byte offset of this entry in the file's text.
    offset: usize,
    assignment: Result<Assignment, Phrase>,
}

pub(crate) fn load_settings(path: &Path, settings: &mut Settings) -> Vec<Problem> {
    let text = match files::read_at_most(path, super::LARGEST_FILE)
        .and_then(|bytes| text_of(&bytes.unwrap_or_default()))
    {
        Ok(text) => text.replace('\r', "\n"),
        Err(error) => return vec![Problem::unreadable(path, &error)],
    };
    let mut problems = Vec::new();
    for Entry { offset, assignment } in entries(&text) {
        if let Err(cause) = assignment.and_then(|assignment| apply(&assignment, settings))
            && problems.len() < MOST_PROBLEMS
        {
            let path = path.display().to_string();
            problems.push(Problem::BadSettingLine(path, line_at(&text, offset), cause));
        }
    }
    problems
}

fn apply(Assignment { key, value }: &Assignment, settings: &mut Settings) -> Result<(), Phrase> {
    let unknown = |_| say!(setting_unknown_key, key = quoted(key), keys = names_of::<Setting>());
    let setting: Setting = key.parse().map_err(unknown)?;
    settings.set(setting, value.trim()).ok_or_else(|| {
        say!(
            setting_bad_value,
            key = setting.key(),
            value = quoted(value),
            choices = setting.choices()
        )
    })
}

/// Returns the file's `key = value` pairs, in order.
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

/// `True` and unquoted words aren't TOML, but people write them.
fn parse_line(line: &str) -> Result<Option<Assignment>, Phrase> {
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
        return Err(say!(setting_not_utf8));
    }
    let (key, value) = line
        .split_once('=')
        .ok_or_else(|| say!(setting_not_a_setting, text = quoted(line.trim())))?;
    Ok(Some(Assignment { key: without_comment(key), value: without_comment(value) }))
}
