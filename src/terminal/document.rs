//! Styled text, wrapped by display width: the bodies of panels, dialogs and reports.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::paint::to_ascii;
use super::{Look, Paint, width};
use crate::language::Say;

pub(crate) struct Document {
    pub(crate) look: Look,
    pub(crate) width: u16,
    pub(super) lines: Vec<Line<'static>>,
}

/// `text`, followed by spaces up to `columns`.
pub(crate) fn padded(text: &str, columns: u16) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text)).into()))
}

/// ratatui's own wrapping overruns Korean text by a column.
pub(super) fn wrap(text: &str, columns: u16) -> Vec<String> {
    let options = textwrap::Options::new(columns.max(2).into())
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

impl Document {
    pub(crate) fn new(look: Look, width: u16) -> Self {
        Self { look, width, lines: Vec::new() }
    }

    pub(crate) fn height(&self) -> u16 {
        self.lines.len().try_into().unwrap_or(u16::MAX)
    }

    pub(crate) fn row(&mut self, spans: impl IntoIterator<Item = Span<'static>>) {
        self.lines.push(spans.into_iter().collect());
    }

    /// A blank line, except at the top.
    pub(crate) fn gap(&mut self) {
        if !self.lines.is_empty() {
            self.row([]);
        }
    }

    pub(crate) fn rule(&mut self) {
        self.row([Span::styled("─".repeat(self.width.into()), self.look.dim())]);
    }

    pub(crate) fn styled(&mut self, text: impl Say, style: Style) {
        self.item(Span::raw(""), text, style);
    }

    pub(crate) fn text(&mut self, text: impl Say) {
        self.styled(text, Style::new());
    }

    pub(crate) fn note(&mut self, text: impl Say) {
        self.styled(text, self.look.dim());
    }

    pub(crate) fn heading(&mut self, text: impl Say) {
        self.gap();
        self.styled(text, self.look.accent());
    }

    /// Text that hangs beside `lead`.
    pub(crate) fn item(&mut self, lead: Span<'static>, text: impl Say, style: Style) {
        let indent = width(&lead.content);
        let leads = std::iter::once(lead).chain(std::iter::repeat(Span::raw(padded("", indent))));
        for (lead, line) in leads.zip(wrap(&self.look.say(text), self.width.saturating_sub(indent)))
        {
            self.row([lead, Span::styled(line, style)]);
        }
    }

    /// `text` in the middle of a full-width strip.
    pub(crate) fn banner(&mut self, text: impl Say, style: Style) {
        let text = self.look.say(text);
        let indented = padded("", self.width.saturating_sub(width(&text)) / 2) + &text;
        self.row([Span::styled(padded(&indented, self.width), style)]);
    }

    /// A label on the left and its value on the right.
    pub(crate) fn pair(&mut self, label: impl Say, value: impl Say, style: Style) {
        let value = self.look.say(value);
        let label = padded(&self.look.say(label), self.width.saturating_sub(width(&value)));
        self.row([Span::raw(label), Span::styled(value, style)]);
    }

    /// One bar of a chart, `share` of it filled, between a label and a figure.
    pub(crate) fn bar(&mut self, label: impl Say, share: f64, figure: impl Say, style: Style) {
        let (label, figure) = (self.look.say(label), self.look.say(figure));
        let length =
            usize::from(self.width.saturating_sub(width(&label) + width(&figure) + 2)).min(40);
        let filled = ((share.clamp(0.0, 1.0) * length as f64).round() as usize)
            .max(usize::from(share > 0.0))
            .min(length);
        let rest = Span::styled("·".repeat(length - filled), self.look.dim());
        let bar = Span::styled("■".repeat(filled), style);
        self.row([Span::raw(label + " "), bar, rest, Span::raw(format!(" {figure}"))]);
    }

    /// Without its styles.
    pub(crate) fn to_text(&self) -> String {
        let lines: Vec<String> =
            self.lines.iter().map(|line| line.to_string().trim_end().to_owned()).collect();
        let text = lines.join("\n");
        if self.look.ascii { text.chars().map(to_ascii).collect() } else { text }
    }

    /// Draws the lines from `first` on, cut off at the edges of `area`.
    pub(super) fn draw_from(&self, first: usize, area: Rect, buffer: &mut Buffer) {
        for (line, y) in self.lines.iter().skip(first).zip(area.top()..area.bottom()) {
            let mut x = area.x;
            for span in &line.spans {
                let shown = cut(&span.content, area.right().saturating_sub(x));
                x = buffer.put(x, y, shown, span.style);
            }
        }
    }
}

/// As much of `text` as fits in `columns`.
pub(super) fn cut(text: &str, columns: u16) -> &str {
    let mut used = 0;
    let overflows = |symbol: char| {
        used += unicode_width::UnicodeWidthChar::width(symbol).unwrap_or(0);
        used > columns.into()
    };
    &text[..text.find(overflows).unwrap_or(text.len())]
}

impl Widget for &Document {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.draw_from(0, area, buffer);
    }
}
