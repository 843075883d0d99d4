//! A bar for the win chance or the value that each move kept, and one for the outcome.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Bar, BarChart, Widget};

use super::palette::SOUND_MOVE;
use crate::ui::{Look, row};
use crate::voltorb::analysis::{GoalKind, Review, ReviewStep, ReviewedMove};

/// Bars that differ by less than this share of the tallest look alike.
const FLAT: f64 = 0.005;

/// Below the bars, `▲` is the step that is shown and `!` a mistake.
#[derive(Clone)]
pub(crate) struct ReviewChart {
    look: Look,
    /// The label of the axis.
    top: String,
    bars: Vec<(Option<f64>, String, Style)>,
}

impl ReviewChart {
    /// `shown` is the index of the step to point at. `None` if the chart would show nothing: when
    /// there is only one step, or all the bars are as tall as one another.
    pub(crate) fn new(look: Look, review: &Review, shown: usize) -> Option<Self> {
        let moves: Vec<&ReviewedMove> = review.steps().map(ReviewStep::main_move).collect();
        let played = || moves.iter().filter_map(|it| Some(it.values()?.played));
        let lowest = played().reduce(f64::min)?;
        let highest = played().reduce(f64::max)?;
        if highest - lowest <= FLAT * highest.abs() {
            return None;
        }
        // Coins have no natural top, so the tallest bar is it.
        let values = moves.iter().filter_map(|it| Some(it.values()?.best)).chain(review.payoff());
        let top = values.fold(1.0, f64::max);
        let is_in_coins =
            matches!(review.objective().kind(), GoalKind::Coins | GoalKind::RoundCoins);
        let steps = moves
            .iter()
            .map(|it| (it.values().map(|values| values.played / top), it.cost()))
            .chain([(review.payoff().map(|it| it / top), None)]);
        let bar = |(step, (win, cost)): (usize, (Option<f64>, Option<f64>))| {
            let sign = format!(
                "{}{}",
                if step == shown { "▲" } else { "" },
                if cost.is_some() { "!" } else { "" }
            );
            (win, sign, cost.map_or(look.fg(SOUND_MOVE), |_| look.bad()))
        };
        Some(Self {
            look,
            top: format!("{:>3.0}", if is_in_coins { top } else { 100.0 }),
            bars: steps.enumerate().map(bar).collect(),
        })
    }
}

impl Widget for ReviewChart {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let count = self.bars.len() as u16;
        let axis =
            Some(self.top.len() as u16 + 1).filter(|it| area.width >= count + it).unwrap_or(0);
        let [axis, plot] =
            area.layout(&Layout::horizontal([Constraint::Length(axis), Constraint::Fill(1)]));
        for (tick, index) in
            [(format!("{} ", self.top), 0), ("0 ".to_owned(), area.height.saturating_sub(2))]
        {
            Span::styled(tick, self.look.dim())
                .into_right_aligned_line()
                .render(row(axis, index), buffer);
        }
        let (pitch, top) = ((plot.width / count).clamp(1, 4), area.height.saturating_sub(1) * 8);
        let bar = |(win, sign, style): (Option<f64>, String, Style)| {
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
