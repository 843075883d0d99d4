//! Draws the records.

use crate::i18n::{Common, Percent, padded};
use crate::ui::Page;
use crate::ui::theme::ACCENT;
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
    if puzzles.daily_streak > 0 {
        page.text(Teaching::DayStreak(puzzles.daily_streak));
    }
}

fn write_accuracy(rounds: &[f64], page: &mut Page) {
    if rounds.is_empty() {
        return;
    }
    page.heading(Teaching::AccuracyTrend);
    page.chart(
        3,
        ratatui::widgets::Sparkline::default()
            .data(rounds.iter().map(|it| (it * 100.0) as u64))
            .max(100)
            .style(page.look.good()),
    );
    let mean = Percent::Whole(rounds.iter().sum::<f64>() / rounds.len() as f64);
    page.text(Teaching::AccuracyFigures(
        rounds.iter().copied().map(Percent::Whole).collect(),
        mean,
    ));
}

fn write_group(group: &Group, page: &mut Page) {
    let (look, kind) = (page.look, Text::kind(group.rules, group.no_guess));
    page.heading(if group.assisted { kind.then(" · ", Text::Assisted) } else { kind });
    if group.assisted {
        page.note(Text::AssistedRecords);
    }
    if let Some(best) = group.best_games.first() {
        page.text(Text::StatsTotals(group.games, group.longest_win_streak));
        page.note(Text::StatsBest);
        for game in &group.best_games {
            let (share, coins) =
                (game.coins as f64 / best.coins.max(1) as f64, format!("{:>5}", game.coins));
            page.bar(format!("  {}", game.date), share, coins, look.fg(ACCENT));
        }
    }
    if !group.levels.is_empty() {
        page.note(Text::StatsWinRate);
    }
    let tally = |it: &ByLevel| format!("{}/{}", it.won, it.rounds);
    let columns = group.levels.iter().map(|it| tally(it).len()).max().unwrap_or(0);
    for it in &group.levels {
        let rate = it.won as f64 / it.rounds.max(1) as f64;
        let label = padded(&format!("  {} {}", look.say(Text::Level), it.level), 12);
        let figure = format!("{:>4} {:>columns$}", Percent::Whole(rate), tally(it));
        page.bar(label, rate, figure, look.good());
    }
}
