//! Draws the records.

use ratatui::style::Style;

use super::{ByLevel, Group, Stats};
use crate::language::Percent;
use crate::terminal::{Common, Document, padded};
use crate::voltorb::text::Text;

impl Stats {
    pub(in crate::voltorb) fn chart(&self, page: &mut Document) {
        if self.groups.is_empty() {
            page.text(Common::NoRecords);
        }
        self.groups.iter().for_each(|group| group.chart(page));
    }
}

impl Group {
    fn chart(&self, page: &mut Document) {
        let (look, kind) = (page.look, Text::kind(self.rules, self.no_guess));
        page.heading(if self.assisted { kind.then(" · ", Text::Assisted) } else { kind });
        if let Some(best) = self.best_games.first() {
            page.text(Text::StatsTotals(self.games, self.longest_win_streak));
            page.note(Text::StatsBest);
            for game in &self.best_games {
                let (share, coins) =
                    (game.coins as f64 / best.coins.max(1) as f64, format!("{:>5}", game.coins));
                page.bar(
                    format!("  {}", game.date),
                    share,
                    coins,
                    Style::new().fg(look.palette.accent),
                );
            }
        }
        if !self.levels.is_empty() {
            page.note(Text::StatsWinRate);
        }
        let tally = |it: &ByLevel| format!("{}/{}", it.won, it.rounds);
        let columns = self.levels.iter().map(|it| tally(it).len()).max().unwrap_or(0);
        for it in &self.levels {
            let rate = it.won as f64 / it.rounds.max(1) as f64;
            let label = padded(&format!("  {} {}", look.say(Text::Level), it.level), 12);
            page.bar(
                label,
                rate,
                format!("{:>4} {:>columns$}", Percent::Whole(rate), tally(it)),
                look.good(),
            );
        }
    }
}
