//! Draws the page of statistics about the player's finished games, puzzles and lessons.

use ratatui::widgets::Sparkline;

use crate::i18n::Phrase;
use crate::i18n::{Percent, padded, say};
use crate::ui::theme::ACCENT;
use crate::ui::{Bar, Page};
use crate::voltorb::analysis::Rung;
use crate::voltorb::domain::BoardKind;
use crate::voltorb::session::Ladder;
use crate::voltorb::session::{ByLevel, Group, Lesson, PuzzleStats, Stats};
use crate::voltorb::text::clock;
use crate::voltorb::text::game_kind;

pub(crate) fn write_records(stats: &Stats, page: &mut Page) {
    stats.groups.iter().for_each(|group| write_group(group, page));
    write_ladder(&stats.ladder, page);
    stats.puzzles.iter().for_each(|puzzles| write_puzzles(puzzles, page));
    write_accuracy(&Vec::from(stats.accuracy.clone()), page);
    if !stats.lessons.is_empty() {
        page.heading(say!(teach_lessons));
        page.text(say!(
            teach_lessons_done,
            done = stats.lessons.len(),
            count = Lesson::all().len()
        ));
    }
    if page.height() == 0 {
        page.text(say!(no_records));
    }
}

fn write_ladder(ladder: &Ladder, page: &mut Page) {
    if ladder.is_unplayed() {
        return;
    }
    page.heading(say!(teach_ladder));
    page.text(say!(teach_ladder_totals, rung = ladder.rung, played = ladder.played));
    let best = |(rung, &seconds): (&Rung, _)| {
        say!(teach_rung_best, rung = rung.get(), time = clock(seconds))
    };
    if !ladder.best_seconds.is_empty() {
        page.text(say!(
            teach_best_times,
            times = Phrase::joined(ladder.best_seconds.iter().map(best), " · ")
        ));
    }
}

fn write_puzzles(puzzles: &PuzzleStats, page: &mut Page) {
    page.heading(say!(teach_puzzle_of, difficulty = puzzles.difficulty));
    page.text(say!(
        teach_puzzle_totals,
        played = puzzles.played,
        solved = puzzles.solved,
        clean = puzzles.clean
    ));
    if puzzles.clean > 0 {
        page.text(say!(
            teach_best_times,
            times = puzzles.best_seconds.iter().copied().map(clock).collect::<Vec<_>>()
        ));
    }
    if puzzles.longest_daily_streak > 0 {
        let current = say!(daily_streak, days = puzzles.daily_streak);
        page.text(
            current.then(" · ", say!(daily_longest_streak, days = puzzles.longest_daily_streak)),
        );
    }
}

fn write_accuracy(rounds: &[f64], page: &mut Page) {
    if rounds.is_empty() {
        return;
    }
    page.heading(say!(teach_accuracy_trend));
    // Draw the chart only for two rounds or more, since a single bar shows no trend.
    if rounds.len() > 1 {
        let percents = rounds.iter().map(|accuracy| (accuracy * 100.0) as u64);
        page.chart(3, Sparkline::default().data(percents).max(100).style(page.look.good()));
    }
    let mean = Percent::Whole(rounds.iter().sum::<f64>() / rounds.len() as f64);
    page.text(say!(
        teach_accuracy_figures,
        figures = rounds.iter().copied().map(Percent::Whole).collect::<Vec<_>>(),
        mean
    ));
}

fn write_group(group: &Group, page: &mut Page) {
    let kind = game_kind(group.rules, BoardKind::from_no_guess(group.no_guess));
    page.heading(if group.assisted { kind.then(" · ", say!(game_assisted)) } else { kind });
    if group.assisted {
        page.note(say!(game_assisted_records));
    }
    write_best_games(group, page);
    write_win_rates(&group.levels, page);
}

fn write_best_games(group: &Group, page: &mut Page) {
    let Some(best) = group.best_games.first() else { return };
    page.text(say!(game_stats_totals, games = group.games, streak = group.longest_win_streak));
    page.note(say!(game_stats_best));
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
    page.note(say!(game_stats_win_rate));
    let look = page.look;
    let tally = |level: &ByLevel| format!("{}/{}", level.won, level.rounds);
    let columns = levels.iter().map(|level| tally(level).len()).max().unwrap_or(0);
    let bars = levels.iter().map(|level| {
        let rate = level.won as f64 / level.rounds.max(1) as f64;
        Bar {
            label: padded(&format!("  {} {}", look.say(say!(game_level)), level.level), 12),
            share: rate,
            figure: format!("{:>4} {:>columns$}", Percent::Whole(rate), tally(level)),
            style: look.good(),
        }
    });
    page.bars(bars.collect());
}
