//! A box with a title, text that scrolls, and choices.

use ratatui::style::Style;

use super::intent::Intent;
use super::{Binding, Key};
use super::{Look, Page};
use crate::i18n::{Phrase, Say, say};

/// The width in columns of each side of a dialog: one for the border and one for padding.
pub(super) const SIDE: u16 = 2;

#[derive(Clone)]
pub(crate) struct Choice<A> {
    pub(super) label: Phrase,
    pub(super) action: Intent<A>,
    pub(super) key: Option<char>,
    /// For a choice that changes a setting, such as the theme: the setting's current value, and the
    /// action that steps back to the value before it.
    pub(super) value: Option<(Phrase, Intent<A>)>,
    pub(super) starts_group: bool,
}

impl<A> Choice<A> {
    pub(crate) fn new(label: impl Say, action: impl Into<Intent<A>>) -> Self {
        Self {
            label: Phrase::of(label),
            action: action.into(),
            key: None,
            value: None,
            starts_group: false,
        }
    }

    /// Sets the shortcut key that picks this choice.
    pub(crate) fn key(self, key: char) -> Self {
        Self { key: Some(key), ..self }
    }

    /// A setting: Right runs the action, and Left runs `back`.
    pub(crate) fn stepping(self, value: impl Say, back: impl Into<Intent<A>>) -> Self {
        Self { value: Some((Phrase::of(value), back.into())), ..self }
    }

    /// Puts a blank row above this choice when the choices are shown as a list.
    pub(crate) fn apart(self) -> Self {
        Self { starts_group: true, ..self }
    }

    pub(super) fn button(&self, look: Look) -> String {
        let key = self.key.map(|key| format!(" ({key})")).unwrap_or_default();
        format!("{}{key}", look.say(&self.label))
    }
}

pub(crate) struct Dialog<A> {
    pub(super) title: Phrase,
    pub(crate) body: Page,
    pub(super) choices: Vec<Choice<A>>,
    /// The action for the Esc key. If it is `None`, Esc opens the menu.
    pub(super) cancel: Option<Intent<A>>,
    pub(super) is_list: bool,
    pub(super) is_page: bool,
    pub(super) first_selected: usize,
    /// Keys that work beside those of the choices.
    pub(super) other_keys: Vec<(Key, Intent<A>)>,
}

impl<A: Clone> Dialog<A> {
    pub(crate) fn question(look: Look, title: impl Say) -> Self {
        let body = Page::new(look, look.width.min(54).saturating_sub(2 * SIDE));
        Self {
            title: Phrase::of(title),
            body,
            choices: Vec::new(),
            cancel: None,
            is_list: false,
            is_page: false,
            first_selected: 0,
            other_keys: Vec::new(),
        }
    }

    pub(crate) fn page(look: Look, title: impl Say) -> Self {
        let body = Page::new(look, look.width.min(76).saturating_sub(2 * SIDE));
        Self { body, is_page: true, ..Self::question(look, title) }
    }

    pub(crate) fn replace_game(
        look: Look,
        game: impl Say,
        [keep, replace]: [impl Into<Intent<A>> + Clone; 2],
    ) -> Self {
        let mut dialog = Self::question(look, say!(replace_title));
        dialog.body.text(say!(replace_body, game));
        let keep_playing = Choice::new(say!(keep_playing), keep.clone()).key('n');
        dialog
            .choices([keep_playing, Choice::new(say!(end_and_start), replace).key('y')])
            .cancel(keep)
    }

    /// Shows the result of a daily game that is over, and offers to play it again.
    pub(crate) fn daily_done(
        look: Look,
        result: Option<Phrase>,
        [replay, other, leave]: [impl Into<Intent<A>> + Clone; 3],
    ) -> Self {
        let mut dialog = Self::question(look, say!(daily_game)).listed();
        dialog.body.styled(result.unwrap_or_default(), Style::new().bold());
        dialog.body.text(say!(daily_replay));
        let choices =
            [(say!(play_again), replay.clone()), (say!(new_game), other), (say!(leave), leave)];
        dialog.choices(choices.map(|(label, action)| Choice::new(label, action))).cancel(replay)
    }

    pub(crate) fn records(
        look: Look,
        chart: impl FnOnce(&mut Page),
        close: impl Into<Intent<A>>,
    ) -> Self {
        let mut dialog = Self::page(look, say!(records));
        chart(&mut dialog.body);
        dialog.closable(close.into())
    }

    pub(crate) fn with_sharing(mut self, summary: Option<Phrase>, replay: String) -> Self {
        self.body.gap();
        if let Some(summary) = summary {
            self.body.note(say!(share));
            self.body.styled(summary, Style::new().bold());
        }
        self.body.note(say!(replay));
        self.body.text(replay);
        self
    }

    pub(crate) fn ending(
        self,
        summary: Option<Phrase>,
        replay: String,
        [new_game, leave]: [impl Into<Intent<A>>; 2],
    ) -> Self {
        self.with_sharing(summary, replay).choices([
            Choice::new(say!(new_game), new_game).key('n'),
            Choice::new(say!(leave), leave).key('q'),
        ])
    }

    pub(crate) fn choices(mut self, choices: impl IntoIterator<Item = Choice<A>>) -> Self {
        self.choices.extend(choices);
        self
    }

    pub(crate) fn also(self, binding: Binding<A>) -> Self {
        Self { other_keys: binding.keys, ..self }
    }

    pub(crate) fn listed(self) -> Self {
        Self { is_list: true, ..self }
    }

    pub(crate) fn opening_on(self, first_selected: usize) -> Self {
        Self { first_selected, ..self }
    }

    pub(crate) fn cancel(self, action: impl Into<Intent<A>>) -> Self {
        Self { cancel: Some(action.into()), ..self }
    }

    pub(super) fn closable(self, close: Intent<A>) -> Self {
        self.choices([Choice::new(say!(close), close.clone()).key('q')]).cancel(close)
    }
}
