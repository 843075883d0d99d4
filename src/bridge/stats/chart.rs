//! Draws the records.

use ratatui::style::Style;
use ratatui::text::Span;

use super::Stats;
use crate::bridge::domain::Length;
use crate::bridge::text::Text;
use crate::terminal::{Common, Document, padded};

impl Stats {
    pub(in crate::bridge) fn chart(&self, page: &mut Document) {
        if self.games == 0 {
            return page.text(Common::NoRecords);
        }
        let look = page.look;
        page.text(Text::StatsTotals(self.games, self.crossed));
        page.heading(Text::StatsByLength);
        let longest = self
            .lengths
            .iter()
            .map(|it| it.par.max(it.average_attempts.unwrap_or(0.0)))
            .fold(1.0, f64::max);
        for it in &self.lengths {
            let best = it.best_attempts.map_or("-".to_owned(), |best| best.to_string());
            let steps = Length::new(it.length)
                .map(|length| look.say(Text::Steps(length)))
                .unwrap_or_default();
            let lead = Span::styled(padded(&steps, 9), Style::new().bold());
            page.item(lead, Text::StatsLine(it.games, it.crossed, best, it.slips), look.dim());
            let bars = [
                (Text::StatsYou, it.average_attempts, look.accent()),
                (Text::StatsPar, Some(it.par), look.good()),
            ];
            for (label, attempts, style) in bars {
                let figure =
                    attempts.map_or("    -".to_owned(), |attempts| format!("{attempts:5.1}"));
                page.bar(
                    padded(&format!("  {}", look.say(label)), 8),
                    attempts.unwrap_or(0.0) / longest,
                    figure,
                    style,
                );
            }
        }
    }
}
