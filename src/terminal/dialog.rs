//! A box with a title, text that scrolls, and choices.

use ratatui::style::Style;

use super::{Common, Document, Look};
use crate::language::{Phrase, Say};

/// The border, and a column of air inside it.
pub(super) const SIDE: u16 = 2;

#[derive(Clone)]
pub(crate) struct Choice<A> {
    pub(super) label: Phrase,
    pub(super) action: A,
    pub(super) key: Option<char>,
    /// For an option: its value, and the action that steps it backwards.
    pub(super) value: Option<(Phrase, A)>,
    pub(super) starts_group: bool,
}

impl<A> Choice<A> {
    pub(crate) fn new(label: impl Say, action: A) -> Self {
        Self { label: Phrase::of(label), action, key: None, value: None, starts_group: false }
    }

    /// Lets a letter choose it.
    pub(crate) fn key(self, key: char) -> Self {
        Self { key: Some(key), ..self }
    }

    pub(super) fn map<B>(self, wrap: impl Fn(A) -> B) -> Choice<B> {
        let Self { label, action, key, value, starts_group } = self;
        let value = value.map(|(value, back)| (value, wrap(back)));
        Choice { label, action: wrap(action), key, value, starts_group }
    }

    pub(super) fn button(&self, look: Look) -> String {
        let key = self.key.map(|key| format!(" ({key})")).unwrap_or_default();
        format!("{}{key}", look.say(&self.label))
    }
}

pub(crate) struct Dialog<A> {
    pub(super) title: Phrase,
    pub(crate) body: Document,
    pub(super) choices: Vec<Choice<A>>,
    /// What Esc does. Without it, Esc opens the menu.
    pub(super) cancel: Option<A>,
    /// The choices stand in a column, not in a row.
    pub(super) is_list: bool,
    /// Nothing shows around it.
    pub(super) is_page: bool,
}

impl<A: Clone> Dialog<A> {
    /// A question, drawn over the game.
    pub(crate) fn question(look: Look, screen_width: u16, title: impl Say) -> Self {
        let body = Document::new(look, screen_width.min(54).saturating_sub(2 * SIDE));
        let (title, choices) = (Phrase::of(title), Vec::new());
        Self { title, body, choices, cancel: None, is_list: false, is_page: false }
    }

    /// A page of text, drawn in the game's place.
    pub(crate) fn page(look: Look, screen_width: u16, title: impl Say) -> Self {
        let body = Document::new(look, screen_width.min(76).saturating_sub(2 * SIDE));
        Self { body, is_page: true, ..Self::question(look, screen_width, title) }
    }

    /// Asks before a new game ends the one in progress, which `game` describes.
    pub(crate) fn replace_game(
        look: Look,
        screen_width: u16,
        game: Phrase,
        answer: fn(bool) -> A,
    ) -> Self {
        let [keep, replace] = [false, true].map(answer);
        let mut dialog = Self::question(look, screen_width, Common::ReplaceTitle);
        dialog.body.text(Common::ReplaceBody(game));
        let choices = [
            Choice::new(Common::KeepPlaying, keep.clone()).key('n'),
            Choice::new(Common::EndAndStart, replace).key('y'),
        ];
        dialog.choices(choices).cancel(keep)
    }

    pub(crate) fn records(
        look: Look,
        screen_width: u16,
        chart: impl FnOnce(&mut Document),
        close: A,
    ) -> Self {
        let mut dialog = Self::page(look, screen_width, Common::Records);
        chart(&mut dialog.body);
        dialog.closable(close)
    }

    /// Ends a result page with what there is to share, and the choice to play again or leave.
    pub(crate) fn ending(
        mut self,
        summary: Option<Phrase>,
        replay: String,
        [again, leave]: [A; 2],
    ) -> Self {
        self.body.gap();
        if let Some(summary) = summary {
            self.body.note(Common::Share);
            self.body.styled(summary, Style::new().bold());
        }
        self.body.note(Common::Replay);
        self.body.text(replay);
        self.choices([
            Choice::new(Common::PlayAgain, again).key('n'),
            Choice::new(Common::Leave, leave).key('q'),
        ])
    }

    pub(crate) fn choices(mut self, choices: impl IntoIterator<Item = Choice<A>>) -> Self {
        self.choices.extend(choices);
        self
    }

    /// Sets the choices in a column.
    pub(crate) fn listed(self) -> Self {
        Self { is_list: true, ..self }
    }

    pub(crate) fn cancel(self, action: A) -> Self {
        Self { cancel: Some(action), ..self }
    }

    /// Ends with one button, which like Esc does `close`.
    pub(super) fn closable(self, close: A) -> Self {
        self.choices([Choice::new(Common::Close, close.clone()).key('q')]).cancel(close)
    }

    pub(super) fn map<B>(self, wrap: impl Fn(A) -> B) -> Dialog<B> {
        let Self { title, body, choices, cancel, is_list, is_page } = self;
        let choices = choices.into_iter().map(|choice| choice.map(&wrap)).collect();
        Dialog { title, body, choices, cancel: cancel.map(wrap), is_list, is_page }
    }
}
