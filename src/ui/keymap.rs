//! Keys and their actions. The footer and the help are drawn from the same list.

use super::Key;
use super::intent::Intent;
use crate::i18n::{Phrase, Say};
use crate::settings::Setting;

/// Where the help lists a key. The most useful come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HelpSection {
    Moving,
    Playing,
    Advice,
    Notes,
    Other,
    Unlisted,
}

pub(crate) struct Binding<A> {
    pub(super) keys: Vec<(Key, Intent<A>)>,
    pub(super) help: Phrase,
    pub(super) section: HelpSection,
    /// This binding's entry in the footer at the bottom of the window: the key names and a short
    /// label.
    pub(super) footer: Option<(String, Phrase)>,
    pub(super) applies: bool,
    /// Whether the footer entry can be clicked.
    pub(super) is_button: bool,
}

impl<A: Clone> Binding<A> {
    pub(crate) fn new(keys: &[Key], action: impl Into<Intent<A>>, help: impl Say) -> Self {
        let keys = keys.iter().copied().zip(std::iter::repeat(action.into()));
        Self { is_button: true, ..Self::group(keys, help) }
    }

    pub(crate) fn letter(
        letter: char,
        action: impl Into<Intent<A>>,
        help: impl Say,
        word: impl Say,
    ) -> Self {
        Self::new(&[Key::Char(letter)], action, help).footer(word)
    }

    pub(crate) fn for_setting(letter: char, setting: Setting, help: impl Say) -> Self {
        Self::new(&[Key::Char(letter)], Intent::NextValue(setting), help)
    }

    pub(crate) fn group(
        keys: impl IntoIterator<Item = (Key, impl Into<Intent<A>>)>,
        help: impl Say,
    ) -> Self {
        let keys = keys.into_iter().map(|(key, action)| (key, action.into())).collect();
        Self {
            keys,
            help: Phrase::of(help),
            section: HelpSection::Other,
            footer: None,
            applies: true,
            is_button: false,
        }
    }

    pub(crate) fn footer(self, word: impl Say) -> Self {
        let first = self.keys.first().map(|(key, _)| key.to_string()).unwrap_or_default();
        self.footer_as(&first, word)
    }

    pub(crate) fn footer_if(self, is_shown: bool, word: impl Say) -> Self {
        if is_shown { self.footer(word) } else { self }
    }

    pub(crate) fn hidden_if(self, is_hidden: bool) -> Self {
        Self { footer: self.footer.filter(|_| !is_hidden), ..self }
    }

    pub(crate) fn footer_as(self, keys: &str, word: impl Say) -> Self {
        Self { footer: Some((keys.to_owned(), Phrase::of(word))), ..self }
    }

    pub(crate) fn in_section(self, section: HelpSection) -> Self {
        Self { section, ..self }
    }

    /// Disables this binding if `applies` is false.
    pub(crate) fn when(self, applies: bool) -> Self {
        Self { applies: self.applies && applies, ..self }
    }

    pub(super) fn button(&self) -> Option<Intent<A>> {
        self.keys.first().filter(|_| self.is_button).map(|(_, action)| action.clone())
    }

    pub(super) fn key_names(&self) -> String {
        self.keys.iter().map(|(key, _)| key.to_string()).collect::<Vec<_>>().join(" ")
    }
}

/// Falls back to lower case, for Caps Lock.
pub(super) fn lookup<A: Clone>(bindings: &[Binding<A>], key: Key) -> Option<Intent<A>> {
    let find = |key| {
        let mut keys =
            bindings.iter().filter(|binding| binding.applies).flat_map(|binding| &binding.keys);
        keys.find(|(bound, _)| *bound == key).map(|(_, action)| action.clone())
    };
    find(key).or_else(|| {
        if let Key::Char(symbol) = key {
            find(Key::Char(symbol.to_ascii_lowercase()))
        } else {
            None
        }
    })
}
