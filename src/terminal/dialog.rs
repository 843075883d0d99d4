//! A box with a title, text that scrolls, and choices.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;

use super::document::cut;
use super::text::Text;
use super::{Binding, Canvas, Common, Document, Key, Look, Paint, centered, padded, width};
use crate::language::{Phrase, Say};

/// The border, and a column of air inside it.
const SIDE: u16 = 2;

#[derive(Clone)]
pub(crate) struct Choice<A> {
    pub(super) label: Phrase,
    pub(super) action: A,
    key: Option<char>,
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

    fn button(&self, look: Look) -> String {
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

/// Where the player is in a dialog.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) selected: usize,
    pub(super) scroll: usize,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Move {
    Select(isize),
    Scroll(isize),
}

/// What a key or a click does in a dialog.
#[derive(Clone)]
pub(super) enum Reply<A> {
    Move(Move),
    Act(A),
}

struct Layout {
    frame: Rect,
    body: Rect,
    /// Each visible choice's index and place.
    choices: Vec<(usize, Rect)>,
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

    /// Each choice's place, counted from the top left of the choices.
    fn arrange(&self) -> Vec<Rect> {
        let mut places: Vec<Rect> = Vec::new();
        for choice in &self.choices {
            let button = width(&choice.button(self.body.look)) + 4;
            places.push(match places.last() {
                None if self.is_list => Rect::new(0, 0, self.body.width, 1),
                None => Rect::new(0, 0, button, 1),
                Some(&last) if self.is_list => {
                    Rect { y: last.y + 1 + u16::from(choice.starts_group), ..last }
                }
                Some(last) if last.right() + 1 + button > self.body.width => {
                    Rect::new(0, last.y + 1, button, 1)
                }
                Some(last) => Rect::new(last.right() + 1, last.y, button, 1),
            });
        }
        let centre = |place: &Rect| {
            let row_end =
                places.iter().filter(|other| other.y == place.y).map(|other| other.right()).max();
            Rect { x: place.x + self.body.width.saturating_sub(row_end.unwrap_or(0)) / 2, ..*place }
        };
        places.iter().map(centre).collect()
    }

    fn layout(&self, area: Rect, place: Place) -> Layout {
        let places = self.arrange();
        let choice_rows = places.last().map_or(0, |last| last.bottom());
        let gap = u16::from(self.body.height() > 0);
        let wanted = self.body.height().saturating_add(gap + choice_rows + 2);
        let air = u16::from(wanted.saturating_add(2) <= area.height);
        let frame =
            centered(area, Size::new(self.body.width + 2 * SIDE, wanted.saturating_add(2 * air)));
        let inner = frame.inner(Margin::new(SIDE, 1 + air));
        let shown_rows = choice_rows.min(inner.height);
        let first_row =
            places.get(place.selected).map_or(0, |it| it.bottom().saturating_sub(shown_rows));
        let on_screen = |(index, it): (usize, Rect)| {
            let row = it.y.checked_sub(first_row).filter(|&row| row < shown_rows)?;
            Some((index, Rect { x: inner.x + it.x, y: inner.bottom() - shown_rows + row, ..it }))
        };
        let body = Rect { height: inner.height.saturating_sub(shown_rows + gap), ..inner };
        Layout {
            frame,
            body,
            choices: places.into_iter().enumerate().filter_map(on_screen).collect(),
        }
    }

    fn hidden_lines(&self, area: Rect) -> usize {
        self.body.lines.len().saturating_sub(self.layout(area, Place::default()).body.height.into())
    }

    pub(super) fn moved(&self, area: Rect, place: Place, step: Move) -> Place {
        let (count, hidden) = (self.choices.len().max(1), self.hidden_lines(area));
        match step {
            Move::Select(by) => Place {
                selected: (place.selected + count).saturating_add_signed(by) % count,
                ..place
            },
            Move::Scroll(by) if self.is_list => self.moved(area, place, Move::Select(by.signum())),
            Move::Scroll(by) => Place {
                scroll: place.scroll.min(hidden).saturating_add_signed(by).min(hidden),
                ..place
            },
        }
    }

    pub(super) fn keymap(&self, area: Rect, place: Place) -> Vec<Binding<Reply<A>>> {
        let keys = |step: fn(isize) -> Move, pairs: &[(Key, isize)]| -> Vec<_> {
            pairs.iter().map(|&(key, by)| (key, Reply::Move(step(by)))).collect()
        };
        let page = isize::from(
            self.layout(area, place).body.height.saturating_sub(1).max(1).cast_signed(),
        );
        let lines = [(Key::Up, -1), (Key::Down, 1), (Key::Char('k'), -1), (Key::Char('j'), 1)];
        let pages = [
            (Key::PageUp, -page),
            (Key::PageDown, page),
            (Key::Home, isize::MIN),
            (Key::End, isize::MAX),
        ];
        let sideways = [
            (Key::Left, -1),
            (Key::Right, 1),
            (Key::Char('h'), -1),
            (Key::Char('l'), 1),
            (Key::BackTab, -1),
            (Key::Tab, 1),
        ];
        let current = self.choices.get(place.selected);
        let step_value = current.and_then(|choice| {
            let (_, back) = choice.value.clone()?;
            Some([(Key::Left, Reply::Act(back)), (Key::Right, Reply::Act(choice.action.clone()))])
        });
        let hotkeys = self
            .choices
            .iter()
            .filter_map(|it| Some((Key::Char(it.key?), Reply::Act(it.action.clone()))));
        let mut bindings = vec![
            Binding::group(hotkeys.chain(step_value.into_iter().flatten()), ""),
            Binding::group(keys(Move::Scroll, &[&lines[..], &pages].concat()), "")
                .footer("↑↓", Text::ScrollKey)
                .when(self.hidden_lines(area) > 0),
            Binding::group(keys(Move::Select, &[&lines[..], &sideways].concat()), "")
                .footer(if self.is_list { "↑↓" } else { "←→" }, Text::SelectKey)
                .when(self.choices.len() > 1),
        ];
        let act = |keys: &[Key], action: &A| Binding::new(keys, Reply::Act(action.clone()), "");
        bindings.extend(current.map(|it| {
            act(&[Key::Enter, Key::Char(' ')], &it.action).footer("Enter", Text::ChooseKey)
        }));
        bindings.extend(
            self.cancel.as_ref().map(|it| act(&[Key::Esc], it).footer("Esc", Text::CloseKey)),
        );
        bindings
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<Reply<A>>, area: Rect, place: Place) {
        let (look, Layout { frame, body, choices }) = (canvas.look, self.layout(area, place));
        canvas.buffer.fill(frame.outer(Margin::new(1, 0)).intersection(area), Style::new());
        canvas.buffer.rounded(frame, Style::new().fg(look.palette.accent));
        let title = format!(" {} ", look.say(&self.title));
        canvas.buffer.put_centered(
            frame,
            frame.y,
            cut(&title, self.body.width).0,
            Style::new().bold(),
        );

        let hidden = self.hidden_lines(area);
        let scroll = place.scroll.min(hidden);
        self.body.draw_from(scroll, body, canvas.buffer);
        let more_choices = choices.last().is_some_and(|(last, _)| last + 1 < self.choices.len());
        let earlier_choices = choices.first().is_some_and(|&(first, _)| first > 0);
        let ends = [
            (scroll > 0 || earlier_choices, frame.y, " ▲ ", -3),
            (scroll < hidden || more_choices, frame.bottom() - 1, " ▼ ", 3),
        ];
        for (_, y, arrow, by) in ends.into_iter().filter(|end| end.0) {
            canvas.buffer.put(frame.right() - 5, y, arrow, look.accent());
            canvas.on_click(Rect::new(frame.right() - 5, y, 3, 1), Reply::Move(Move::Scroll(by)));
        }
        for (index, spot) in choices {
            let (choice, is_selected) = (&self.choices[index], index == place.selected);
            let style = if is_selected { look.selected() } else { Style::new() };
            canvas.buffer.put(spot.x, spot.y, &self.choice_text(choice, is_selected), style);
            canvas.on_click(spot, Reply::Act(choice.action.clone()));
        }
    }

    fn choice_text(&self, choice: &Choice<A>, is_selected: bool) -> String {
        let (look, label) = (self.body.look, choice.button(self.body.look));
        if !self.is_list {
            return if is_selected { format!("[ {label} ]") } else { format!("  {label}  ") };
        }
        let value = choice
            .value
            .as_ref()
            .map(|(value, _)| format!("‹ {} › ", look.say(value)))
            .unwrap_or_default();
        let label = format!("{} {label}", if is_selected { '▶' } else { ' ' });
        let room = self.body.width.saturating_sub(width(&value));
        padded(cut(&label, room).0, room) + &value
    }
}
