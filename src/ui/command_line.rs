//! Editing at the `:` prompt.

use super::intent::Intent;
use super::{Binding, Key};
use crate::i18n::say;

const LONGEST_COMMAND: usize = 200;

pub(super) fn bindings<A: Clone>() -> Vec<Binding<A>> {
    vec![
        Binding::new(&[Key::Enter], Intent::RunCommand, say!(help_run)).footer(say!(key_run)),
        Binding::new(&[Key::Esc], Intent::EditCommand(None), say!(help_back))
            .footer(say!(key_cancel)),
    ]
}

/// `None` for a key that doesn't edit. Backspace on an empty line closes the prompt.
pub(super) fn edit<A>(line: &str, key: Key) -> Option<Intent<A>> {
    Some(Intent::EditCommand(match key {
        Key::Char(symbol) => Some(with_text(line, &symbol.to_string())),
        Key::Backspace => line.char_indices().last().map(|(last, _)| line[..last].to_owned()),
        Key::Ctrl('u') => Some(String::new()),
        _ => return None,
    }))
}

pub(super) fn paste<A>(line: &str, paste: &str) -> Intent<A> {
    Intent::EditCommand(Some(with_text(line, paste.trim().lines().next().unwrap_or_default())))
}

fn with_text(line: &str, text: &str) -> String {
    let added = text.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol });
    line.chars().chain(added).take(LONGEST_COMMAND).collect()
}
