//! Draws the page of statistics about the player's finished games.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::bridge::domain::Length;
use crate::bridge::session::{Runs, Stats};
use crate::i18n::{Phrase, padded, say};
use crate::seed::today;
use crate::ui::{Bar, Page};

pub(crate) fn write_records(stats: &Stats, page: &mut Page) {
    write_runs(say!(bridge_run), &stats.runs, page);
    write_runs(say!(bridge_daily_run), &stats.daily_runs, page);
    if !stats.daily_runs.is_empty() {
        let days = &stats.daily_runs.days;
        let longest = say!(daily_longest_streak, days = days.longest_streak());
        page.text(say!(daily_streak, days = days.streak(today())).then(" · ", longest));
    }
    if stats.games > 0 {
        write_crossings(stats, page);
    }
    if page.height() == 0 {
        page.text(say!(no_records));
    }
}

fn write_runs(heading: Phrase, runs: &Runs, page: &mut Page) {
    if runs.is_empty() {
        return;
    }
    page.heading(heading);
    page.note(say!(bridge_runs_played, count = runs.played));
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
    page.text(say!(bridge_stats_totals, games = stats.games, crossed = stats.crossed));
    page.heading(say!(bridge_stats_by_length));
    let longest = stats
        .lengths
        .iter()
        .map(|it| it.par.max(it.average_attempts.unwrap_or(0.0)))
        .fold(1.0, f64::max);
    for it in &stats.lengths {
        let best = it.best_attempts.map_or("-".to_owned(), |best| best.to_string());
        let steps = Length::new(it.length)
            .map(|length| look.say(say!(bridge_steps, length)))
            .unwrap_or_default();
        let lead = Span::styled(padded(&steps, 9), Style::new().bold());
        page.item(
            lead,
            say!(bridge_stats_line, games = it.games, crossed = it.crossed, best, slips = it.slips),
            look.dim(),
        );
        let bar = |label: Phrase, attempts: Option<f64>, style| Bar {
            label: padded(&format!("  {}", look.say(label)), 12),
            share: attempts.unwrap_or(0.0) / longest,
            figure: attempts.map_or("    -".to_owned(), |attempts| format!("{attempts:5.1}")),
            style,
        };
        page.bars(vec![
            bar(say!(bridge_stats_you), it.average_attempts, look.accent()),
            bar(say!(bridge_stats_par), Some(it.par), look.good()),
        ]);
    }
}
