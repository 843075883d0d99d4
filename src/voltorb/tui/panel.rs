//! The parts of the side panel that the game, the review and the assistant share.

use std::time::Duration;

use ratatui::style::Style;
use ratatui::text::Span;

use super::table::Table;
use crate::language::{Percent, Phrase};
use crate::message::capitalised;
use crate::terminal::{Document, padded};
use crate::voltorb::advice::Analysis;
use crate::voltorb::domain::{Card, Level, Line, Outcome, Position, Puzzle, Rules, STREAK_ROUNDS};
use crate::voltorb::solver::Prior;
use crate::voltorb::text::{Advice, Text};

/// The time between two turns of the sign that the solver is at work.
pub(super) const SPINNER_STEP: Duration = Duration::from_millis(125);

pub(super) fn spinner(now: Duration) -> char {
    ['|', '/', '-', '\\'][(now.as_millis() / SPINNER_STEP.as_millis() % 4) as usize]
}

/// Where a round stands.
pub(super) struct Standing {
    pub(super) rules: Rules,
    pub(super) level: Option<Level>,
    pub(super) flips: u8,
    pub(super) streak: u32,
}

impl Standing {
    /// Adds the level, and under the original rules what protects it. `round` is its number.
    pub(super) fn write(&self, table: &mut Table, round: Option<String>) {
        let level = self.level.map_or("?".to_owned(), |level| level.to_string());
        let streak = format!("{}/{STREAK_ROUNDS}", self.streak.min(STREAK_ROUNDS));
        let to_keep = self
            .level
            .filter(|_| self.rules.rewards_flips())
            .map(|level| self.rules.level_to_keep(level, self.flips));
        if table.is_compact() {
            let keep =
                to_keep.filter(|&(_, flips)| flips > 0).map(|(_, flips)| Text::ShortKeep(flips));
            let parts = [
                round.map(if to_keep.is_some() { Text::ShorterRound } else { Text::ShortRound }),
                keep,
                to_keep.map(|_| Text::ShortStreak(streak)),
            ];
            return table.status.text(
                parts
                    .into_iter()
                    .flatten()
                    .fold(Phrase::of(Text::ShortLevel(level)), |line, it| line.then("  ", it)),
            );
        }
        let (page, bold) = (&mut table.status, Style::new().bold());
        let reached = self.level.map_or(0, |level| usize::from(level.get()));
        let ladder =
            "■".repeat(reached) + &"·".repeat(usize::from(self.rules.top_level().get()) - reached);
        page.pair(Text::Level, format!("{ladder} {level}"), page.look.good());
        if let Some(round) = round {
            page.pair(Text::Round, round, bold);
        }
        match to_keep {
            Some((Level::FIRST, _)) => {}
            Some((level, 0)) => page.pair(Text::LevelIsSafe(level), "✓", page.look.good()),
            Some((level, flips)) => {
                page.pair(Text::FlipsToKeep(level), Text::FlipsLeft(flips), page.look.accent());
            }
            None => return,
        }
        page.pair(Text::Streak, streak, bold);
    }
}

/// What the hidden cards of the cursor's row and column still hold.
pub(super) fn write_lines(table: &mut Table, puzzle: &Puzzle, cursor: Position) {
    if table.is_compact() {
        let [row, column] = cursor
            .lines()
            .map(|line| puzzle.left_in(line))
            .map(|left| format!("{} ●{}", left.sum, left.voltorbs));
        return table.details.text(Text::ShortLeft(row, column));
    }
    let page = &mut table.details;
    page.rule();
    page.pair(Text::LeftHeading, Text::LeftColumns, page.look.dim());
    for line in cursor.lines() {
        let left = puzzle.left_in(line);
        let name = |line: Line| capitalised(&page.look.say(line));
        page.pair(
            name(line),
            format!("{}{:>4}{:>3}", left.cards, left.sum, left.voltorbs),
            Style::new().bold(),
        );
    }
}

pub(super) fn write_legend(table: &mut Table) {
    if table.is_compact() {
        return table.details.note(Phrase::of(Text::LegendClear).then("  ", Text::LegendSpent));
    }
    table.details.rule();
    for text in [Text::LegendClue, Text::LegendClear, Text::LegendSpent] {
        table.details.note(text);
    }
}

/// The win chance, with a sign of progress until it is final.
pub(super) fn win_figure(analysis: Option<&Analysis>, spinner: char) -> String {
    let figure = analysis.and_then(Analysis::win_chance).unwrap_or_default();
    if analysis.is_some_and(|it| it.is_final) { figure } else { format!("{figure} {spinner}") }
}

/// The cursor card's four chances and the round's win chance, or else what is certain and why.
pub(super) fn write_odds(
    table: &mut Table,
    analysis: Option<&Analysis>,
    cursor: Position,
    spinner: char,
) {
    let (is_compact, page) = (table.is_compact(), &mut table.details);
    if !is_compact {
        page.rule();
    }
    let Some(analysis) = analysis else { return page.note(spinner) };
    if !analysis.has_chances() {
        return write_certainty(page, analysis, cursor, is_compact);
    }
    let (look, win) = (page.look, win_figure(Some(analysis), spinner));
    let chance = |card, columns: usize, after| {
        let figure =
            format!("{:>columns$}", Percent::Whole(analysis.odds.chance(cursor, card)).to_string());
        let style = if card == Card::Voltorb { look.bad() } else { Style::new().bold() };
        [
            Span::styled(format!("{card}:"), look.dim()),
            Span::styled(figure, style),
            Span::raw(padded("", after)),
        ]
    };
    if is_compact {
        let win = Span::styled(format!("{} {win}", look.say(Advice::ShortWin)), look.good());
        return page.row(Card::ALL.into_iter().flat_map(|card| chance(card, 0, 1)).chain([win]));
    }
    page.pair(Advice::WinChance, win, look.good());
    let names = [look.say(Advice::CardIs(cursor)), String::new()];
    for (name, cards) in names.into_iter().zip(Card::ALL.chunks(2)) {
        let figures = chance(cards[0], 4, 2).into_iter().chain(chance(cards[1], 4, 0));
        page.row(std::iter::once(Span::raw(padded(&name, page.width - 14))).chain(figures));
    }
    page.note(Advice::PanelLegend);
    if analysis.query.prior == Prior::CluesAlone {
        page.note(Advice::CluesAlone);
    }
}

fn write_certainty(page: &mut Document, analysis: &Analysis, cursor: Position, is_compact: bool) {
    match analysis.safety.reason(cursor) {
        Some(_) if is_compact => page.styled(Advice::ShortSafe(cursor), page.look.good()),
        Some(reason) => page.text(Advice::Safe(cursor, reason)),
        None => page.text(Advice::CanBe(cursor, analysis.odds.faces(cursor).cards().collect())),
    }
}

/// How a round ended, with its coins and the change of level.
pub(super) fn write_outcome(
    table: &mut Table,
    outcome: Outcome,
    coins: u64,
    levels: Option<(Level, Level)>,
) {
    let (is_compact, page) = (table.is_compact(), &mut table.details);
    let (banner, style) = match outcome {
        Outcome::Won => (Text::WonBanner, page.look.good()),
        Outcome::Lost => (Text::LostBanner, page.look.bad()),
        Outcome::CashedOut => (Text::CashedOutBanner, page.look.accent()),
    };
    if !is_compact {
        page.rule();
        page.gap();
    }
    page.banner(banner, style.reversed());
    if !is_compact {
        page.gap();
    }
    page.pair(Text::Coins, format!("+{coins}"), style);
    if let Some((before, after)) = levels {
        page.pair(Text::Level, format!("{before} → {after}"), style);
    }
}
