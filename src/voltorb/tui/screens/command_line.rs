//! Editing of the command line that `:` opens, in the game and in the assistant.

use crate::i18n::say;
use crate::ui::Binding;
use crate::ui::Key::{self, Backspace, Char, Ctrl, Enter, Esc};

const LONGEST_COMMAND: usize = 200;

pub(super) fn bindings<A: Clone>(run: A, close: A) -> Vec<Binding<A>> {
    vec![
        Binding::new(&[Enter], run, say!(help_run)).footer(say!(key_run)),
        Binding::new(&[Esc], close, say!(help_back)).footer(say!(key_cancel)),
    ]
}

/// Applies an editing key to `line`, the text typed so far on the command line. Returns `None` if
/// `key` isn't an editing key.
///
/// `edit` wraps the result in the caller's action type. It is given the new text, or `None` if the
/// command line should close, which happens on Backspace in an empty line.
pub(super) fn key<A>(line: &str, key: Key, edit: fn(Option<String>) -> A) -> Option<A> {
    Some(edit(match key {
        Char(symbol) => Some(with_text(line, &symbol.to_string())),
        Backspace => line.char_indices().last().map(|(last, _)| line[..last].to_owned()),
        Ctrl('u') => Some(String::new()),
        _ => return None,
    }))
}

/// Returns `line` with the first line of `paste` appended.
pub(super) fn with_paste(line: &str, paste: &str) -> String {
    with_text(line, paste.trim().lines().next().unwrap_or_default())
}

fn with_text(line: &str, text: &str) -> String {
    let added = text.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol });
    line.chars().chain(added).take(LONGEST_COMMAND).collect()
}
