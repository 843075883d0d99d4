//! What surrounds a screen: the header, the message bar and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::document::{cut, wrap};
use super::text::Text;
use super::{Binding, Canvas, Document, Look, Paint, Scale, centered, width};
use crate::language::Phrase;
use crate::message::Message;

const MESSAGE_ROWS: u16 = 2;

/// The parts of the window, from top to bottom.
#[derive(Debug, Clone, Copy)]
pub(super) struct Regions {
    pub(super) scale: Scale,
    pub(super) whole: Rect,
    /// Empty in the smallest windows.
    pub(super) header: Rect,
    pub(super) body: Rect,
    pub(super) messages: Rect,
    pub(super) footer: Rect,
}

impl Regions {
    /// `None` when the window is too small.
    pub(super) fn of(size: Size) -> Option<Self> {
        let scale = Scale::of(size)?;
        let whole = centered(Rect::new(0, 0, size.width, size.height), scale.most());
        let header = Rect { height: u16::from(whole.height > 17), ..whole };
        let footer_rows = if whole.height < 20 { 1 } else { 2 };
        let footer = Rect { y: whole.bottom() - footer_rows, height: footer_rows, ..whole };
        let messages = Rect { y: footer.y - MESSAGE_ROWS, height: MESSAGE_ROWS, ..whole };
        let body = Rect { y: header.bottom(), height: messages.y - header.bottom(), ..whole };
        Some(Self { scale, whole, header, body, messages, footer })
    }
}

pub(super) struct Header {
    pub(super) look: Look,
    pub(super) title: [Phrase; 2],
}

impl Widget for Header {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        let [name, detail] = self.title.map(|text| self.look.say(text));
        buffer.put(area.x, area.y, &"─".repeat(area.width.into()), self.look.dim());
        let end = buffer.put(area.x + 1, area.y, &format!(" {name} "), self.look.accent());
        let start = area.right().saturating_sub(width(&detail) + 3);
        if !detail.is_empty() && start > end {
            buffer.put(start, area.y, &format!(" {detail} "), Style::new());
        }
    }
}

/// The `[INFO]` and `[ERROR]` lines. When they need more rows than it has, it grows upwards.
pub(super) struct MessageBar(Document);

impl MessageBar {
    pub(super) fn new(look: Look, columns: u16, messages: &[Message]) -> Self {
        let mut lines = Document::new(look, columns);
        for message in messages {
            let style = if message.is_error { look.bad() } else { look.good() };
            for (index, line) in
                wrap(&look.say(message), columns.saturating_sub(2)).into_iter().enumerate()
            {
                let tag = if index == 0 { message.tag() } else { "" };
                let text = line.strip_prefix(tag).unwrap_or(&line).to_owned();
                lines.row([Span::raw(" "), Span::styled(tag, style), Span::raw(text)]);
            }
        }
        Self(lines)
    }

    pub(super) fn height(&self) -> u16 {
        self.0.height()
    }

    /// Draws as much as fits, without growing.
    pub(super) fn draw_within(&self, area: Rect, buffer: &mut Buffer) {
        buffer.fill(area, Style::new());
        self.0.render(area, buffer);
    }

    pub(super) fn overflows(&self) -> bool {
        self.height() > MESSAGE_ROWS
    }
}

impl Widget for MessageBar {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let height = self.height().max(area.height).min(area.bottom());
        self.draw_within(Rect { y: area.bottom() - height, height, ..area }, buffer);
    }
}

/// Shows the end of the line being typed.
pub(super) fn draw_command_line(buffer: &mut Buffer, area: Rect, look: Look, mut typed: &str) {
    while width(typed) + 4 > area.width && !typed.is_empty() {
        typed = &typed[typed.chars().next().map_or(0, char::len_utf8)..];
    }
    let x = buffer.put(area.x + 1, area.y, ":", look.accent());
    let x = buffer.put(x, area.y, typed, Style::new().bold());
    buffer.put(x, area.y, "_", look.accent());
}

/// Lists the keys that apply now. Where they don't all fit, the last `pinned` ones are kept.
pub(super) fn draw_footer<A: Clone>(
    canvas: &mut Canvas<A>,
    area: Rect,
    bindings: &[Binding<A>],
    pinned: usize,
) {
    let look = canvas.look;
    let entry = |binding: &Binding<A>| {
        let (keys, word) = binding.footer.as_ref().filter(|_| binding.applies)?;
        Some((*keys, look.say(word), binding.button()))
    };
    let mut entries: Vec<_> = bindings.iter().filter_map(entry).collect();
    let places = loop {
        let places =
            flow(entries.iter().map(|(keys, word, _)| width(keys) + 1 + width(word)), area);
        if places.last().is_none_or(|last| last.y < area.bottom()) {
            break places;
        }
        entries.remove(entries.len().saturating_sub(pinned + 1));
    };
    let unused_rows = places.last().map_or(0, |last| area.bottom() - last.bottom());
    for ((keys, word, action), place) in entries.into_iter().zip(places) {
        let place = Rect { y: place.y + unused_rows, ..place };
        let x = canvas.buffer.put(place.x, place.y, keys, Style::new().bold());
        canvas.buffer.put(x + 1, place.y, &word, look.dim());
        if let Some(action) = action {
            canvas.on_click(place, action);
        }
    }
}

/// Sets items of these widths in rows, which may run below `area`.
fn flow(widths: impl Iterator<Item = u16>, area: Rect) -> Vec<Rect> {
    let (mut x, mut y) = (area.x + 1, area.y);
    let place = |width: u16| {
        if x + width > area.right() {
            (x, y) = (area.x + 1, y + 1);
        }
        x += width + 2;
        Rect::new(x - width - 2, y, width, 1)
    };
    widths.map(place).collect()
}

pub(super) fn draw_too_small(buffer: &mut Buffer, look: Look) {
    let (area, least) = (buffer.area, Scale::Compact.least());
    let size = |width, height| format!("{width}x{height}");
    let sizes = Text::SizeNeeded(size(least.width, least.height), size(area.width, area.height));
    let mut lines = [Text::TooSmall, sizes, Text::LeaveWithQ]
        .map(|text| wrap(&look.say(text), area.width))
        .concat();
    if lines.len() > area.height.into() {
        lines = vec![size(least.width, least.height), look.say(Text::LeaveWithQ)];
    }
    let top = area.height.saturating_sub(lines.len() as u16) / 2;
    for (line, y) in lines.iter().zip(top..) {
        buffer.put_centered(area, y, cut(line, area.width), Style::new());
    }
}
