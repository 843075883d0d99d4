//! Draws the records.

use crate::i18n::{Common, Percent, padded};
use crate::ui::Page;
use crate::ui::theme::ACCENT;
use crate::voltorb::session::{ByLevel, Group, Stats};
use crate::voltorb::text::Text;

pub(crate) fn write_records(stats: &Stats, page: &mut Page) {
    if stats.groups.is_empty() {
        page.text(Common::NoRecords);
    }
    stats.groups.iter().for_each(|group| write_group(group, page));
}

fn write_group(group: &Group, page: &mut Page) {
    let (look, kind) = (page.look, Text::kind(group.rules, group.no_guess));
    page.heading(if group.assisted { kind.then(" · ", Text::Assisted) } else { kind });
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
