//! What surrounds a screen: the header, the message bar, the command line and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::{ClearWhole, caption, wrap};
use crate::i18n::{Message, Phrase, say, width};
use crate::ui::layout::flow;
use crate::ui::{Binding, HitMap, Look, Scale, centered};

pub(crate) struct Header(pub(crate) Look, pub(crate) [Phrase; 2]);

impl Widget for Header {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self(look, title) = self;
        let [name, detail] = title.map(|text| look.say(text));
        let area = area.inner(Margin::new(1, 0));
        if width(&name) + 2 + width(&detail) <= area.width {
            caption(detail, look.dim()).right_aligned().render(area, buffer);
        }
        caption(name, Style::new().bold()).left_aligned().render(area, buffer);
    }
}

/// The `[INFO]` and `[ERROR]` lines.
pub(crate) struct MessageBar(Vec<Line<'static>>);

impl MessageBar {
    pub(crate) fn new(look: Look, columns: u16, messages: &[Message]) -> Self {
        let mut lines = Vec::new();
        for message in messages {
            let tag_style = if message.is_error { look.bad() } else { look.dim() };
            for (index, line) in
                wrap(&look.say(message), columns.saturating_sub(2)).iter().enumerate()
            {
                let tag_length = if index == 0 { message.tag().len() } else { 0 };
                let (tag, text) = line.split_at(tag_length);
                let tag = Span::styled(format!(" {tag}"), tag_style);
                lines.push(tag + Span::raw(text.to_owned()));
            }
        }
        Self(lines)
    }

    pub(crate) fn height(&self) -> u16 {
        self.0.len() as u16
    }
}

impl Widget for MessageBar {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        ClearWhole.render(area, buffer);
        Paragraph::new(self.0).render(area, buffer);
    }
}

pub(crate) struct CommandLine<'a>(pub(crate) Look, pub(crate) &'a str);

impl Widget for CommandLine<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self(look, typed) = self;
        let fits = |end: &&str| width(end) + 4 <= area.width;
        let end =
            typed.char_indices().map(|(start, _)| &typed[start..]).find(fits).unwrap_or_default();
        let spans =
            [Span::styled(" :", look.accent()), end.bold(), Span::styled("_", look.accent())];
        Line::from_iter(spans).render(area, buffer);
    }
}

/// Lists the keys that can be used now.
pub(crate) struct Footer<'a, A> {
    pub(crate) look: Look,
    pub(crate) bindings: &'a [Binding<A>],
    pub(crate) hits: &'a mut HitMap<A>,
}

impl<A: Clone> Widget for Footer<'_, A> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let entry = |binding: &Binding<A>| {
            let (keys, word) = binding.footer.as_ref().filter(|_| binding.applies)?;
            let word = Span::styled(self.look.say(word), self.look.dim());
            Some((Line::from(vec![keys.clone().bold(), " ".into(), word]), binding.button()))
        };
        let mut entries: Vec<_> = self.bindings.iter().filter_map(entry).collect();
        let places = loop {
            let places =
                flow(entries.iter().map(|(line, _)| line.width() as u16), area.width - 1, 2);
            if places.last().is_none_or(|last| last.y < area.height) {
                break places;
            }
            // Drop entries from the end until the rest fit. The last two, for the menu and the
            // help, are always kept.
            entries.remove(entries.len().saturating_sub(3));
        };
        let top = area.bottom() - places.last().map_or(0, |last| last.bottom());
        for ((line, action), place) in entries.into_iter().zip(places) {
            let place = Rect { x: area.x + 1 + place.x, y: top + place.y, ..place };
            line.render(place, buffer);
            if let Some(action) = action {
                self.hits.on_click(place, action);
            }
        }
    }
}

pub(crate) struct TooSmall(pub(crate) Look);

impl Widget for TooSmall {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let needed = Scale::Compact.least().to_string();
        let actual = area.as_size().to_string();
        let texts = [
            say!(shell_too_small),
            say!(shell_size_needed, needed, now = actual),
            say!(shell_leave_with_q),
        ];
        let mut lines = texts.map(|text| wrap(&self.0.say(text), area.width)).concat();
        if lines.len() > area.height.into() {
            lines = vec![needed, self.0.say(say!(shell_leave_with_q))];
        }
        let area = centered(area, Size::new(area.width, lines.len() as u16));
        ratatui::text::Text::from_iter(lines).centered().render(area, buffer);
    }
}
