//! A bar for the win chance that each move kept, and one for the outcome.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Bar, BarChart, Widget};

use crate::ui::{Look, row};
use crate::voltorb::analysis::Review;
use crate::voltorb::domain::Outcome;

/// Below the bars, `▲` is the step that is shown and `!` a mistake.
#[derive(Clone)]
pub(crate) struct ReviewChart {
    look: Look,
    bars: Vec<(Option<f64>, char, Style)>,
}

impl ReviewChart {
    pub(crate) fn new(look: Look, review: &Review, shown: usize) -> Self {
        let ending = match review.round.outcome() {
            Some(Outcome::Won) => Some(1.0),
            Some(Outcome::Lost) => Some(0.0),
            _ => None,
        };
        let steps = review
            .moves
            .iter()
            .map(|it| (it.chances().map(|(_, played)| played), it.cost()))
            .chain([(ending, None)]);
        let bar = |(step, (win, cost))| match cost {
            _ if step == shown => (win, '▲', look.accent()),
            Some(_) => (win, '!', look.bad()),
            None => (win, ' ', look.good()),
        };
        Self { look, bars: steps.enumerate().map(bar).collect() }
    }
}

impl Widget for ReviewChart {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let count = self.bars.len() as u16;
        let axis = if area.width >= count + 4 { 4 } else { 0 };
        let [axis, plot] =
            area.layout(&Layout::horizontal([Constraint::Length(axis), Constraint::Fill(1)]));
        for (tick, index) in [("100", 0), ("  0", area.height.saturating_sub(2))] {
            Span::styled(tick, self.look.dim()).render(row(axis, index), buffer);
        }
        let (pitch, top) = ((plot.width / count).clamp(1, 4), area.height.saturating_sub(1) * 8);
        let bar = |(win, sign, style): (Option<f64>, char, Style)| {
            // In eighths of a row, and at least one, so that no chance differs from none known.
            let eighths = win.map_or(0, |win| ((win * f64::from(top)).ceil() as u64).max(1));
            Bar::with_label(Span::styled(format!("{sign:3}"), style), eighths)
                .text_value("")
                .style(style)
        };
        let bars: Vec<Bar> = self.bars.into_iter().map(bar).collect();
        BarChart::vertical(bars)
            .max(top.into())
            .bar_width((pitch - 1).max(1))
            .bar_gap((pitch > 1).into())
            .render(plot, buffer);
    }
}
