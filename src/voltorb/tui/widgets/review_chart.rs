//! The bar chart in the review of a finished round.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Bar, BarChart, Widget};

use super::palette::{RISK, SOUND_MOVE};
use crate::ui::{Look, row};
use crate::voltorb::analysis::{GoalKind, Review, ReviewStep, ReviewedMove};

/// The smallest difference between bars that is worth charting, as a fraction of the tallest bar.
const FLAT: f64 = 0.005;

/// A bar chart of the moves of a finished round. Below the bars, `▲` points at the move that the
/// player is viewing, and `!` marks each mistake.
#[derive(Clone)]
pub(crate) struct ReviewChart {
    look: Look,
    /// The label at the top of the axis.
    top: String,
    steps: Vec<Step>,
    shown: usize,
}

#[derive(Clone, Copy)]
struct Step {
    /// The bar's height, as a fraction of the chart's height.
    share: Option<f64>,
    is_mistake: bool,
}

impl ReviewChart {
    /// Builds the chart, with a pointer under the bar at index `shown`.
    pub(crate) fn new(look: Look, review: &Review, shown: usize) -> Option<Self> {
        let moves: Vec<&ReviewedMove> = review.steps().map(ReviewStep::main_move).collect();
        let played = || moves.iter().filter_map(|it| Some(it.values()?.played));
        let lowest = played().reduce(f64::min)?;
        let highest = played().reduce(f64::max)?;
        if highest - lowest <= FLAT * highest.abs() {
            return None;
        }
        // Chances go up to 100%, and coins up to the largest amount.
        let values = moves.iter().filter_map(|it| Some(it.values()?.best)).chain(review.payoff());
        let top = values.fold(1.0, f64::max);
        let is_in_coins =
            matches!(review.objective().kind(), GoalKind::Coins | GoalKind::RoundCoins);
        let step = |reviewed: &&ReviewedMove| Step {
            share: reviewed.values().map(|values| values.played / top),
            is_mistake: reviewed.cost().is_some(),
        };
        let outcome = Step { share: review.payoff().map(|payoff| payoff / top), is_mistake: false };
        Some(Self {
            look,
            top: format!("{:>3.0}", if is_in_coins { top } else { 100.0 }),
            steps: moves.iter().map(step).chain([outcome]).collect(),
            shown,
        })
    }

    fn bar(&self, index: usize, full_height: u16) -> Bar<'static> {
        let Step { share, is_mistake } = self.steps[index];
        let pointer = if index == self.shown { "▲" } else { "" };
        let sign = format!("{pointer}{}", if is_mistake { "!" } else { "" });
        let sign_style = if is_mistake { self.look.bad() } else { Style::new() };
        let bar_style = self.look.fg(if is_mistake { RISK } else { SOUND_MOVE });
        // A move worth nothing still gets a sliver, unlike one that is unjudged.
        let height =
            share.map_or(0, |share| ((share * f64::from(full_height)).ceil() as u64).max(1));
        Bar::with_label(Span::styled(format!("{sign:3}"), sign_style), height)
            .text_value("")
            .style(bar_style)
    }
}

impl Widget for ReviewChart {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let count = self.steps.len() as u16;
        let label_width = self.top.len() as u16 + 1;
        let axis_width = if area.width >= count + label_width { label_width } else { 0 };
        let [axis, plot] =
            area.layout(&Layout::horizontal([Constraint::Length(axis_width), Constraint::Fill(1)]));
        let tick = |label: &str| {
            Span::styled(format!("{label} "), self.look.dim()).into_right_aligned_line()
        };
        tick(&self.top).render(row(axis, 0), buffer);
        tick("0").render(row(axis, area.height.saturating_sub(2)), buffer);

        let pitch = (plot.width / count).clamp(1, 4);
        let full_height = area.height.saturating_sub(1) * 8;
        let bars: Vec<Bar> =
            (0..self.steps.len()).map(|index| self.bar(index, full_height)).collect();
        BarChart::vertical(bars)
            .max(full_height.into())
            .bar_width((pitch - 1).max(1))
            .bar_gap((pitch > 1).into())
            .render(plot, buffer);
    }
}
