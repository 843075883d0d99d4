//! Changes one setting in the settings file, and nothing else in it.

use std::path::Path;

use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::{line_at, text_of};
use crate::settings::Setting;
use crate::storage::{Problem, files};

/// The number of a line that the user must fix before the settings file can be safely rewritten.
struct LineToMend(usize);

/// Writes one setting to the settings file at `path`. If that would lose or alter anything else in
/// the file, returns an error and leaves the file unchanged.
pub(crate) fn save_setting(
    path: Option<&Path>,
    setting: Setting,
    value: &str,
) -> Result<(), Problem> {
    let path = path.ok_or(Problem::NoHome)?;
    let unwritable = |error| Problem::unwritable(path, &error);
    let lock = files::open_or_create(&files::suffixed(path, ".lock")).map_err(unwritable)?;
    files::lock_if_possible(&lock);

    let old_bytes =
        files::read_at_most(path, super::LARGEST_FILE).map_err(unwritable)?.unwrap_or_default();
    let old = text_of(&old_bytes).map_err(unwritable)?;
    let mut new = with_setting(old, setting, value)
        .map_err(|LineToMend(line)| Problem::SettingNotSaved(path.display().to_string(), line))?;
    if old_bytes.contains(&b'\r') {
        new = new.replace('\n', "\r\n");
    }
    files::replace(path, new.as_bytes()).map_err(unwritable)
}

fn with_setting(mut text: String, setting: Setting, value: &str) -> Result<String, LineToMend> {
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    let mut document = parse_faithfully(&text, setting)?;
    let value = value.parse::<bool>().map_or_else(|_| Value::from(value), Value::from);
    if !replace_everywhere(document.as_table_mut(), setting, &value) {
        if document.is_empty() {
            // `toml_edit` would put the first setting above the file's comments.
            document.set_trailing("");
            document.decor_mut().set_prefix(text);
        }
        document.insert(setting.key(), Item::Value(value));
    }
    Ok(document.to_string())
}

/// Parses `text` for editing. Fails with a line's number if the text isn't valid TOML, or if saving
/// `setting` would change anything else in the file.
fn parse_faithfully(text: &str, setting: Setting) -> Result<DocumentMut, LineToMend> {
    let mend_at = |offset| LineToMend(line_at(text, offset));
    // Writing the file back would lose the bytes that weren't UTF-8.
    if let Some(offset) = text.find(char::REPLACEMENT_CHARACTER) {
        return Err(mend_at(offset));
    }
    let document =
        Document::parse(text).map_err(|error| mend_at(error.span().unwrap_or_default().start))?;
    // The setting would overwrite this table.
    if let Some((key, item)) = document.get_key_value(setting.key())
        && (item.is_table_like() || item.is_array_of_tables())
    {
        return Err(mend_at(key.span().unwrap_or_default().start));
    }
    // `toml_edit` may reorder dotted keys.
    let document = document.into_mut();
    match document.to_string().bytes().zip(text.bytes()).position(|(new, old)| new != old) {
        Some(offset) => Err(mend_at(offset)),
        None => Ok(document),
    }
}

/// Matches keys as loading does: in any case, and in any table.
fn replace_everywhere(table: &mut dyn TableLike, setting: Setting, value: &Value) -> bool {
    let mut has_replaced = false;
    for (key, item) in table.iter_mut() {
        if let Some(inner) = item.as_table_like_mut() {
            has_replaced |= replace_everywhere(inner, setting, value);
        } else if let Some(old) = item.as_value_mut()
            && key.eq_ignore_ascii_case(setting.key())
        {
            let spacing_and_comment = old.decor().clone();
            *old = value.clone();
            *old.decor_mut() = spacing_and_comment;
            has_replaced = true;
        }
    }
    has_replaced
}
