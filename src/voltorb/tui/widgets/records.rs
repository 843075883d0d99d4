//! Draws the page of statistics about the player's finished games, puzzles and lessons.

use ratatui::widgets::Sparkline;

use crate::i18n::{Common, Percent, Phrase, padded};
use crate::ui::theme::ACCENT;
use crate::ui::{Bar, Page};
use crate::voltorb::domain::BoardKind;
use crate::voltorb::session::{ByLevel, Group, Lesson, PuzzleStats, Stats};
use crate::voltorb::text::{Teaching, Text, teaching};

pub(crate) fn write_records(stats: &Stats, page: &mut Page) {
    stats.groups.iter().for_each(|group| write_group(group, page));
    stats.puzzles.iter().for_each(|puzzles| write_puzzles(puzzles, page));
    write_accuracy(&Vec::from(stats.accuracy.clone()), page);
    if !stats.lessons.is_empty() {
        page.heading(Teaching::Lessons);
        page.text(Teaching::LessonsDone(stats.lessons.len(), Lesson::all().len()));
    }
    if page.height() == 0 {
        page.text(Common::NoRecords);
    }
}

fn write_puzzles(puzzles: &PuzzleStats, page: &mut Page) {
    page.heading(Teaching::PuzzleOf(puzzles.difficulty));
    page.text(Teaching::PuzzleTotals(puzzles.played, puzzles.solved, puzzles.clean));
    if puzzles.clean > 0 {
        page.text(Teaching::BestTimes(
            puzzles.best_seconds.iter().copied().map(teaching::clock).collect(),
        ));
    }
    if puzzles.longest_daily_streak > 0 {
        let current = Phrase::of(Teaching::DayStreak(puzzles.daily_streak));
        page.text(current.then(" · ", Teaching::LongestDayStreak(puzzles.longest_daily_streak)));
    }
}

fn write_accuracy(rounds: &[f64], page: &mut Page) {
    if rounds.is_empty() {
        return;
    }
    page.heading(Teaching::AccuracyTrend);
    // Draw the chart only for two rounds or more, since a single bar shows no trend.
    if rounds.len() > 1 {
        let percents = rounds.iter().map(|accuracy| (accuracy * 100.0) as u64);
        page.chart(3, Sparkline::default().data(percents).max(100).style(page.look.good()));
    }
    let mean = Percent::Whole(rounds.iter().sum::<f64>() / rounds.len() as f64);
    page.text(Teaching::AccuracyFigures(
        rounds.iter().copied().map(Percent::Whole).collect(),
        mean,
    ));
}

fn write_group(group: &Group, page: &mut Page) {
    let kind = Text::kind(group.rules, BoardKind::from_no_guess(group.no_guess));
    page.heading(if group.assisted { kind.then(" · ", Text::Assisted) } else { kind });
    if group.assisted {
        page.note(Text::AssistedRecords);
    }
    write_best_games(group, page);
    write_win_rates(&group.levels, page);
}

fn write_best_games(group: &Group, page: &mut Page) {
    let Some(best) = group.best_games.first() else { return };
    page.text(Text::StatsTotals(group.games, group.longest_win_streak));
    page.note(Text::StatsBest);
    let bars = group.best_games.iter().map(|game| Bar {
        label: format!("  {}", game.date),
        share: game.coins as f64 / best.coins.max(1) as f64,
        figure: format!("{:>5}", game.coins),
        style: page.look.fg(ACCENT),
    });
    page.bars(bars.collect());
}

fn write_win_rates(levels: &[ByLevel], page: &mut Page) {
    if levels.is_empty() {
        return;
    }
    page.note(Text::StatsWinRate);
    let look = page.look;
    let tally = |level: &ByLevel| format!("{}/{}", level.won, level.rounds);
    let columns = levels.iter().map(|level| tally(level).len()).max().unwrap_or(0);
    let bars = levels.iter().map(|level| {
        let rate = level.won as f64 / level.rounds.max(1) as f64;
        Bar {
            label: padded(&format!("  {} {}", look.say(Text::Level), level.level), 12),
            share: rate,
            figure: format!("{:>4} {:>columns$}", Percent::Whole(rate), tally(level)),
            style: look.good(),
        }
    });
    page.bars(bars.collect());
}
