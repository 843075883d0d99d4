//! The bracket rows, wrapped by whole steps.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use crate::bridge::domain::{Length, Step};
use crate::bridge::text::report;
use crate::i18n::padded;
use crate::ui::{Look, Page, Scale};

/// The rows of a trail, placed so that those of the whole bridge would be centred.
#[derive(Clone)]
pub(super) struct BracketRows(ratatui::text::Text<'static>);

impl BracketRows {
    pub(super) fn new(look: Look, trail: &[Step], length: Length, columns: u16) -> Self {
        let steps_per_row = length.get().div_ceil(Self::parts(length, columns));
        let indent = padded("", columns.saturating_sub(steps_per_row as u16 * 4 + 1) / 2);
        let span = |symbol: char| match symbol {
            'O' => Span::styled("O", look.good()),
            'X' => Span::styled("X", look.bad()),
            other => Span::raw(other.to_string()),
        };
        let parts: Vec<String> =
            trail.chunks(steps_per_row).map(|steps| report::rows(steps).join("\n")).collect();
        let text = parts.join(if look.is_compact() { "\n" } else { "\n\n" });
        Self(
            text.lines()
                .map(|row| indent.chars().chain(row.chars()).map(span).collect::<Line>())
                .collect(),
        )
    }

    /// How many pairs of rows a whole bridge takes.
    pub(super) fn parts(length: Length, columns: u16) -> usize {
        length.get().div_ceil(usize::from(columns.saturating_sub(1) / 4).max(1))
    }

    pub(super) fn add_to(page: &mut Page, trail: &[Step], length: Length) {
        // A page can scroll, so its parts are always set apart.
        let rows =
            Self::new(Look { scale: Scale::Standard, ..page.look }, trail, length, page.width);
        page.push(rows.0.height(), rows);
    }
}

impl Widget for BracketRows {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Paragraph::new(self.0).render(area, buffer);
    }
}
