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

        let parts: Vec<String> =
            trail.chunks(steps_per_row).map(|steps| report::rows(steps).join("\n")).collect();
        let text = parts.join(if look.is_compact() { "\n" } else { "\n\n" });
        Self::styled(look, text.lines().map(|row| indent.clone() + row))
    }

    /// Spaced out, so that each step stands under its pane. `left` is the column of the opening bracket.
    pub(super) fn under_steps(look: Look, trail: &[Step], left: u16, pitch: u16) -> Self {
        let (before, after) = (padded("", (pitch - 4) / 2), padded("", (pitch - 4).div_ceil(2)));
        let spaced = |row: String| {
            row.replace("[ ", &format!("[ {before}"))
                .replace(" | ", &format!("{after} | {before}"))
                .replace(" ]", &format!("{after} ]"))
        };
        let rows = report::rows(trail).into_iter().filter(|_| !trail.is_empty());
        Self::styled(look, rows.map(|row| padded("", left) + &spaced(row)))
    }

    fn styled(look: Look, rows: impl Iterator<Item = String>) -> Self {
        let span = |symbol: char| match symbol {
            'O' => Span::styled("O", look.good()),
            'X' => Span::styled("X", look.bad()),
            other => Span::raw(other.to_string()),
        };
        Self(rows.map(|row| row.chars().map(span).collect::<Line>()).collect())
    }

    /// How many pairs of rows a whole bridge takes.
    fn parts(length: Length, columns: u16) -> usize {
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
