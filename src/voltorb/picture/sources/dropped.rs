//! Recognises a picture's path in typed or pasted input. When a file is dropped on a terminal's
//! window, the terminal types that file's path.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use super::file::{has_picture_extension, is_video};

const QUOTES: [char; 2] = ['"', '\''];

/// Returns the path of the picture file that `text` names, or `None` if `text` is ordinary input.
/// The path may be plain, quoted, escaped, or a `file:` URL. It is returned even if the file
/// doesn't exist, so that the caller can report the missing file.
pub(crate) fn path_in(text: &str) -> Option<PathBuf> {
    let text = text.trim();
    let unescaped = single_shell_word(text);
    // Also try just removing the quotes. Windows quotes a path without escaping its backslashes, so
    // parsing it as a shell word could drop some of them.
    let unquoted = text.trim_matches(QUOTES);
    let spellings = [Some(text), unescaped.as_deref(), Some(unquoted)];
    let paths: Vec<PathBuf> = spellings.into_iter().flatten().map(to_path).collect();

    // A command such as `status` must stay a command, even if a file here has that name.
    let is_meant_as_file =
        |path: &Path| has_picture_extension(path) || is_video(path) || path.is_absolute();
    if let Some(path) = paths.iter().find(|path| is_meant_as_file(path) && path.is_file()) {
        return Some(path.clone());
    }
    // No such file exists, so decide whether `text` was meant as a path at all. Text with several
    // words counts as a path only if the path is absolute. This is because a line of clues followed
    // by a comment could also end in ".png".
    let is_quoted = text.starts_with(QUOTES) && text.ends_with(QUOTES);
    let missing = match unescaped {
        Some(word) if !cfg!(windows) => to_path(&word),
        Some(_) if is_quoted || !text.contains(char::is_whitespace) => to_path(unquoted),
        _ => Some(to_path(unquoted)).filter(|path| path.is_absolute())?,
    };
    has_picture_extension(&missing).then_some(missing)
}

fn single_shell_word(text: &str) -> Option<String> {
    let [word] = shell_words::split(text).ok()?.try_into().ok()?;
    Some(word)
}

/// Converts `text` to a path. A `file:` URL is decoded, and a leading `~/` becomes the home folder.
fn to_path(text: &str) -> PathBuf {
    if let Some(url_path) = text.strip_prefix("file:") {
        return from_url(url_path);
    }
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(below_home), Some(home)) => home.join(below_home),
        _ => PathBuf::from(text),
    }
}

/// Converts the part of a URL after `file:`, which is `/path` or `//host/path`, to a path. The host
/// is taken to be this computer.
fn from_url(after_scheme: &str) -> PathBuf {
    let path = match after_scheme.strip_prefix("//") {
        Some(host_and_path) => host_and_path.trim_start_matches(|symbol| symbol != '/'),
        None => after_scheme,
    };
    let path = percent_decode_str(path).decode_utf8_lossy();
    // A URL puts a slash before a Windows drive, as in `/C:/Users`.
    let has_drive = cfg!(windows) && path.get(2..3) == Some(":");
    PathBuf::from(if has_drive { path.trim_start_matches('/') } else { &path })
}
