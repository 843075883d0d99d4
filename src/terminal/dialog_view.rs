//! Lays a dialog out, draws it, and gives it its keys.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;

use super::dialog::SIDE;
use super::document::cut;
use super::text::Text;
use super::{Binding, Canvas, Choice, Dialog, Key, Paint, centered, padded, width};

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
            cut(&title, self.body.width),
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
        padded(cut(&label, room), room) + &value
    }
}
