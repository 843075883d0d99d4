//! Draws the player's moves as two rows such as `[ O |   | X ]`, for the upper and lower panes.

use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Paragraph;

use crate::bridge::domain::{Length, Step};
use crate::bridge::text::report;
use crate::i18n::padded;
use crate::ui::{Look, Page};

const PLAIN_PITCH: usize = 4;

/// Each move is `pitch` columns wide, to line up with its pane.
pub(super) fn spaced(look: Look, steps: &[Step], pitch: u16) -> Text<'static> {
    if steps.is_empty() {
        return Text::default();
    }
    let room = usize::from(pitch) - 1;
    let spaced_row = |row: String| {
        let cells = row.trim_matches(['[', ']']).split('|');
        let cells: Vec<String> = cells.map(|cell| format!("{:^room$}", cell.trim())).collect();
        colored(look, &format!("[{}]", cells.join("|")))
    };
    report::rows(steps).into_iter().map(spaced_row).collect()
}

pub(super) fn numbers(look: Look, count: usize, pitch: u16) -> Line<'static> {
    let room = usize::from(pitch) - 1;
    (1..=count).map(|step| Span::styled(format!(" {step:^room$}"), look.dim())).collect()
}

/// Splits a long bridge over several pairs of rows.
pub(super) fn write_wrapped(page: &mut Page, trail: &[Step], length: Length) {
    let most_steps = (usize::from(page.width.saturating_sub(1)) / PLAIN_PITCH).max(1);
    let parts = length.get().div_ceil(most_steps);
    let steps_in_a_part = length.get().div_ceil(parts);
    // A shorter last row lines up with the others on the left.
    let full_width = (steps_in_a_part * PLAIN_PITCH + 1) as u16;
    let indent = padded("", page.width.saturating_sub(full_width) / 2);
    for (index, steps) in trail.chunks(steps_in_a_part).enumerate() {
        if index > 0 {
            page.gap();
        }
        for row in report::rows(steps) {
            page.push(1, Paragraph::new(colored(page.look, &format!("{indent}{row}"))));
        }
    }
}

fn colored(look: Look, row: &str) -> Line<'static> {
    let span = |symbol: char| match symbol {
        'O' => Span::styled("O", look.good()),
        'X' => Span::styled("X", look.bad()),
        other => Span::styled(other.to_string(), look.dim()),
    };
    row.chars().map(span).collect()
}
