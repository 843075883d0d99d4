//! Lays out a dialog, draws it, and provides its key bindings.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{HighlightSpacing, List, ListState};

use super::{ClearWhole, caption, outline};
use crate::i18n::{padded, say, width};
use crate::ui::Key::{
    self, BackTab, Char, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab, Up,
};
use crate::ui::dialog::SIDE;
use crate::ui::intent::Intent;
use crate::ui::layout::flow;
use crate::ui::theme::ACCENT;
use crate::ui::{Binding, Choice, Dialog, HitMap, centered};

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct DialogState {
    selected: Option<usize>,
    scroll: u16,
}

pub(crate) struct DialogView<A> {
    dialog: Dialog<A>,
    state: DialogState,
    pub(in crate::ui) border: Rect,
    body: Rect,
    choices: Rect,
    places: Vec<Rect>,
}

impl<A: Clone> DialogView<A> {
    pub(crate) fn new(dialog: Dialog<A>, state: DialogState, area: Rect) -> Self {
        let places = arrange(&dialog);
        let text_rows = dialog.body.height();
        let choice_rows = places.last().map_or(0, |last| last.bottom());
        let gap = u16::from(text_rows > 0);
        let rows = text_rows + gap + choice_rows + 2;
        let padding = u16::from(rows + 2 <= area.height);
        let border = centered(area, Size::new(dialog.body.width + 2 * SIDE, rows + 2 * padding));
        let inside = border.inner(Margin::new(SIDE, 1 + padding));
        let parts =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(choice_rows)]).spacing(gap);
        let [body, choices] = inside.layout(&parts);
        let scroll = state.scroll.min(text_rows.saturating_sub(body.height));
        Self { dialog, state: DialogState { scroll, ..state }, border, body, choices, places }
    }

    pub(crate) fn is_page(&self) -> bool {
        self.dialog.is_page
    }

    fn selected(&self) -> usize {
        self.state.selected.unwrap_or(self.dialog.first_selected)
    }

    fn hidden_rows(&self) -> u16 {
        self.dialog.body.height().saturating_sub(self.body.height)
    }

    fn select(&self, by: i16) -> Intent<A> {
        let count = self.places.len().max(1);
        let selected = (self.selected() + count).saturating_add_signed(by.into()) % count;
        Intent::MoveInDialog(DialogState { selected: Some(selected), ..self.state })
    }

    pub(crate) fn scroll(&self, by: i16) -> Intent<A> {
        if self.dialog.is_list {
            return self.select(by.signum());
        }
        let scroll = self.state.scroll.saturating_add_signed(by).min(self.hidden_rows());
        Intent::MoveInDialog(DialogState { scroll, ..self.state })
    }

    pub(crate) fn keymap(&self) -> Vec<Binding<A>> {
        let Dialog { choices, cancel, is_list, .. } = &self.dialog;
        let page = self.body.height.saturating_sub(1).max(1).cast_signed();
        let vertical = [(Up, -1), (Down, 1), (Char('k'), -1), (Char('j'), 1)];
        let pages = [(PageUp, -page), (PageDown, page), (Home, i16::MIN), (End, i16::MAX)];
        let sideways =
            [(Left, -1), (Right, 1), (Char('h'), -1), (Char('l'), 1), (BackTab, -1), (Tab, 1)];
        let current = choices.get(self.selected());
        let step_value =
            current.and_then(|it| Some([(Left, it.value.clone()?.1), (Right, it.action.clone())]));
        let hotkeys = choices.iter().filter_map(|it| Some((Char(it.key?), it.action.clone())));
        let scrolling = vertical.iter().chain(&pages).map(|&(key, by)| (key, self.scroll(by)));
        let selecting = vertical.iter().chain(&sideways).map(|&(key, by)| (key, self.select(by)));
        let arrows = if *is_list { "↑↓" } else { "←→" };
        let scrolls = self.hidden_rows() > 0;
        let mut bindings = vec![
            Binding::group(self.dialog.other_keys.clone(), ""),
            Binding::group(hotkeys.chain(step_value.into_iter().flatten()), ""),
            Binding::group(scrolling, "").footer_as("↑↓", say!(shell_scroll_key)).when(scrolls),
            Binding::group(selecting, "")
                .footer_as(arrows, say!(shell_select_key))
                .when(choices.len() > 1),
        ];
        let bind = |keys: &[Key], action: &Intent<A>| Binding::new(keys, action.clone(), "");
        bindings.extend(
            current.map(|it| bind(&[Enter, Char(' ')], &it.action).footer(say!(shell_choose_key))),
        );
        bindings.extend(cancel.as_ref().map(|it| bind(&[Esc], it).footer(say!(shell_close_key))));
        bindings
    }

    pub(crate) fn draw(&self, frame: &mut Frame, area: Rect, hits: &mut HitMap<A>) {
        let look = self.dialog.body.look;
        let selected = self.selected();
        let scroll = self.state.scroll;
        let title =
            Span::styled(format!(" {} ", look.say(&self.dialog.title)), Style::reset().bold());
        frame.render_widget(ClearWhole, self.border.outer(Margin::new(1, 0)).intersection(area));
        frame.render_widget(
            outline(look.fg(ACCENT)).title(Line::from(title).centered()),
            self.border,
        );
        self.dialog.body.render_from(scroll, self.body, frame.buffer_mut());

        let first_row = if self.dialog.is_list { self.draw_list(frame) } else { 0 };
        for (index, (choice, place)) in self.dialog.choices.iter().zip(&self.places).enumerate() {
            let Some(y) = place.y.checked_sub(first_row) else { continue };
            let place = Rect { x: self.choices.x + place.x, y: self.choices.y + y, ..*place }
                .intersection(self.choices);
            hits.on_click(place, choice.action.clone());
            let button = match (self.dialog.is_list, index == selected) {
                (true, _) => continue,
                (false, true) => caption(format!("[ {} ]", choice.button(look)), look.selected()),
                (false, false) => caption(choice.button(look), Style::new()),
            };
            frame.render_widget(button, place);
        }

        let has_more_choices =
            self.places.last().is_some_and(|last| last.y >= first_row + self.choices.height);
        let mut draw_arrow = |arrow, y, scroll_by| {
            let place = Rect::new(self.border.right() - 5, y, 3, 1);
            frame.render_widget(caption(arrow, look.accent()), place);
            hits.on_click(place, self.scroll(scroll_by));
        };
        if scroll > 0 || first_row > 0 {
            draw_arrow(" ▲ ", self.border.y, -3);
        }
        if scroll < self.hidden_rows() || has_more_choices {
            draw_arrow(" ▼ ", self.border.bottom() - 1, 3);
        }
    }

    /// Draws the choices as a list that scrolls, and returns the index of its first visible row.
    fn draw_list(&self, frame: &mut Frame) -> u16 {
        let look = self.dialog.body.look;
        let mut rows = Vec::new();
        for (choice, place) in self.dialog.choices.iter().zip(&self.places) {
            let value = choice.value.as_ref().map(|(value, _)| format!("‹ {} › ", look.say(value)));
            let value = value.unwrap_or_default();
            let room = place.width.saturating_sub(width(&value) + 2);
            rows.resize(place.y.into(), String::new());
            rows.push(padded(&choice.button(look), room) + &value);
        }
        let list = List::new(rows)
            .highlight_symbol("▶ ")
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(look.selected());
        let mut state = ListState::default()
            .with_selected(self.places.get(self.selected()).map(|it| it.y.into()));
        frame.render_stateful_widget(list, self.choices, &mut state);
        state.offset() as u16
    }
}

fn arrange<A>(dialog: &Dialog<A>) -> Vec<Rect> {
    let columns = dialog.body.width;
    if dialog.is_list {
        let below = |y: &mut u16, choice: &Choice<A>| {
            *y += 1 + u16::from(choice.starts_group);
            Some(Rect::new(0, *y - 1, columns, 1))
        };
        return dialog.choices.iter().scan(0, below).collect();
    }
    let places =
        flow(dialog.choices.iter().map(|it| width(&it.button(dialog.body.look)) + 4), columns, 1);
    let row_end = |y| places.iter().rfind(|it| it.y == y).map_or(0, |it| it.right());
    places
        .iter()
        .map(|it| Rect { x: it.x + columns.saturating_sub(row_end(it.y)) / 2, ..*it })
        .collect()
}
