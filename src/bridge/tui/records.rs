//! Draws the page of statistics about the player's finished games.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::bridge::domain::Length;
use crate::bridge::session::{Runs, Stats};
use crate::bridge::text::Text;
use crate::i18n::{Common, padded};
use crate::ui::{Bar, Page};

pub(crate) fn write_records(stats: &Stats, page: &mut Page) {
    write_runs(Text::Run, &stats.runs, page);
    write_runs(Text::DailyRun, &stats.daily_runs, page);
    if stats.games > 0 {
        write_crossings(stats, page);
    }
    if page.height() == 0 {
        page.text(Common::NoRecords);
    }
}

fn write_runs(heading: Text, runs: &Runs, page: &mut Page) {
    if runs.is_empty() {
        return;
    }
    page.heading(heading);
    page.note(Text::RunsPlayed(runs.played));
    let bars = runs.best.iter().map(|run| Bar {
        label: format!("  {}", run.date),
        share: run.score as f64 / Length::MAX.get() as f64,
        figure: format!("{:>2}", run.score),
        style: page.look.accent(),
    });
    page.bars(bars.collect());
}

fn write_crossings(stats: &Stats, page: &mut Page) {
    let look = page.look;
    page.gap();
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
        let bar = |label: Text, attempts: Option<f64>, style| Bar {
            label: padded(&format!("  {}", look.say(label)), 12),
            share: attempts.unwrap_or(0.0) / longest,
            figure: attempts.map_or("    -".to_owned(), |attempts| format!("{attempts:5.1}")),
            style,
        };
        page.bars(vec![
            bar(Text::StatsYou, it.average_attempts, look.accent()),
            bar(Text::StatsPar, Some(it.par), look.good()),
        ]);
    }
}
