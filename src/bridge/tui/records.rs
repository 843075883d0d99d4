//! Draws the records.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::bridge::domain::Length;
use crate::bridge::session::Stats;
use crate::bridge::text::Text;
use crate::i18n::{Common, padded};
use crate::ui::Page;

pub(crate) fn write_records(stats: &Stats, page: &mut Page) {
    if stats.games == 0 {
        return page.text(Common::NoRecords);
    }
    let look = page.look;
    page.text(Text::StatsTotals(stats.games, stats.crossed));
    page.heading(Text::StatsByLength);
    let longest = stats
        .lengths
        .iter()
        .map(|it| it.par.max(it.average_attempts.unwrap_or(0.0)))
        .fold(1.0, f64::max);
    for it in &stats.lengths {
        let best = it.best_attempts.map_or("-".to_owned(), |best| best.to_string());
        let steps =
            Length::new(it.length).map(|length| look.say(Text::Steps(length))).unwrap_or_default();
        let lead = Span::styled(padded(&steps, 9), Style::new().bold());
        page.item(lead, Text::StatsLine(it.games, it.crossed, best, it.slips), look.dim());
        let bars = [
            (Text::StatsYou, it.average_attempts, look.accent()),
            (Text::StatsPar, Some(it.par), look.good()),
        ];
        for (label, attempts, style) in bars {
            let figure = attempts.map_or("    -".to_owned(), |attempts| format!("{attempts:5.1}"));
            let label = padded(&format!("  {}", look.say(label)), 8);
            page.bar(label, attempts.unwrap_or(0.0) / longest, figure, style);
        }
    }
}
