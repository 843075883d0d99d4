//! The bracket rows, wrapped by whole steps.

use ratatui::text::Span;

use crate::bridge::domain::{Length, Step};
use crate::bridge::report;
use crate::terminal::{Document, padded};

fn most_steps(columns: u16) -> usize {
    usize::from(columns.saturating_sub(1) / 4).max(1)
}

pub(super) fn fit_whole(length: Length, columns: u16) -> bool {
    length.get() <= most_steps(columns)
}

/// Adds the rows of `trail` to `page`, placed so that the whole bridge would be centred.
pub(super) fn write(page: &mut Document, trail: &[Step], length: Length, is_spaced: bool) {
    let most_steps = most_steps(page.width);
    let steps_per_row = length.get().div_ceil(length.get().div_ceil(most_steps));
    let indent = page.width.saturating_sub(steps_per_row as u16 * 4 + 1) / 2;
    let look = page.look;
    for (index, steps) in trail.chunks(steps_per_row).enumerate() {
        if index > 0 && is_spaced {
            page.row([]);
        }
        for row in report::rows(steps) {
            let styled = row.chars().map(|symbol| match symbol {
                'O' => Span::styled("O", look.good()),
                'X' => Span::styled("X", look.bad()),
                other => Span::raw(other.to_string()),
            });
            page.row(std::iter::once(Span::raw(padded("", indent))).chain(styled));
        }
    }
}
