//! Keys and their actions. The footer and the help are drawn from the same list.

use super::Key;
use super::shell::Intent;
use crate::i18n::{Phrase, Say};
use crate::settings::Setting;

/// The help lists keys in this order, whatever their order in the footer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HelpSection {
    Moving,
    Playing,
    Notes,
    Advice,
    Other,
}

pub(crate) struct Binding<A> {
    pub(super) keys: Vec<(Key, Intent<A>)>,
    pub(super) help: Phrase,
    pub(super) section: HelpSection,
    /// The keys and the word that stand for it in the footer.
    pub(super) footer: Option<(String, Phrase)>,
    pub(super) applies: bool,
    /// A click on its footer entry does what its first key does.
    pub(super) is_button: bool,
}

impl<A: Clone> Binding<A> {
    /// Any of `keys` does `action`.
    pub(crate) fn new(keys: &[Key], action: impl Into<Intent<A>>, help: impl Say) -> Self {
        let keys = keys.iter().copied().zip(std::iter::repeat(action.into()));
        Self { is_button: true, ..Self::group(keys, help) }
    }

    /// A letter that shows in the footer.
    pub(crate) fn letter(letter: char, action: A, help: impl Say, word: impl Say) -> Self {
        Self::new(&[Key::Char(letter)], action, help).footer(word)
    }

    /// A letter that steps a setting to its next value, as the menu would.
    pub(crate) fn for_setting(letter: char, setting: Setting, help: impl Say) -> Self {
        Self::new(&[Key::Char(letter)], Intent::NextValue(setting), help)
    }

    /// Keys that belong together, each with its own action.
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

    /// Shows its first key in the footer, with `word`.
    pub(crate) fn footer(self, word: impl Say) -> Self {
        let first = self.keys.first().map(|(key, _)| key.to_string()).unwrap_or_default();
        self.footer_as(&first, word)
    }

    /// The same, but only while the key is worth its room there. It works either way.
    pub(crate) fn footer_if(self, is_shown: bool, word: impl Say) -> Self {
        if is_shown { self.footer(word) } else { self }
    }

    /// Takes it out of the footer, and leaves it working.
    pub(crate) fn hidden_if(self, is_hidden: bool) -> Self {
        Self { footer: self.footer.filter(|_| !is_hidden), ..self }
    }

    pub(crate) fn footer_as(self, keys: &str, word: impl Say) -> Self {
        Self { footer: Some((keys.to_owned(), Phrase::of(word))), ..self }
    }

    pub(crate) fn in_section(self, section: HelpSection) -> Self {
        Self { section, ..self }
    }

    /// While `applies` is false, the keys do nothing and leave the footer. The help still lists them.
    pub(crate) fn when(self, applies: bool) -> Self {
        Self { applies: self.applies && applies, ..self }
    }

    /// The same keys, for a screen whose actions include these.
    pub(crate) fn widen<B: From<A>>(self) -> Binding<B> {
        let Self { keys, help, section, footer, applies, is_button } = self;
        let keys = keys.into_iter().map(|(key, intent)| (key, intent.widen())).collect();
        Binding { keys, help, section, footer, applies, is_button }
    }

    pub(super) fn button(&self) -> Option<Intent<A>> {
        self.keys.first().filter(|_| self.is_button).map(|(_, action)| action.clone())
    }

    pub(super) fn key_names(&self) -> String {
        self.keys.iter().map(|(key, _)| key.to_string()).collect::<Vec<_>>().join(" ")
    }
}

/// What `key` does now. A capital that isn't bound acts as its small letter, so Caps Lock does no harm.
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
