//! The parts of the side panel that the game, the review and the assistant share.

use ratatui::layout::{Alignment, Constraint};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Row, Table};

use super::board_layout::BoardLayout;
use super::palette::HEAT;
use crate::i18n::{Percent, Phrase, Say, capitalised, padded};
use crate::ui::{BigNumber, Hue, Look, Page, Scale};
use crate::voltorb::analysis::{Analysis, Objective};
use crate::voltorb::domain::{Card, Level, Line, Outcome, Position, Puzzle, Rules, STREAK_ROUNDS};
use crate::voltorb::solver::Prior;
use crate::voltorb::text::{Advice, Aim, Text, explain, goal, visit};

/// Where a round stands.
pub(crate) struct Standing {
    pub(crate) rules: Rules,
    pub(crate) level: Option<Level>,
    pub(crate) flips: u8,
    pub(crate) streak: u32,
}

impl Standing {
    /// Adds the level, and under the original rules what protects it. `round` is its number.
    pub(crate) fn write(&self, layout: &mut BoardLayout, round: Option<String>) {
        let level = visit::level_name(self.level);
        let streak = streak_figure(self.streak);
        let to_keep = self
            .level
            .filter(|_| self.rules.rewards_flips())
            .map(|level| self.rules.level_to_keep(level, self.flips));
        if layout.look.is_compact() {
            let keep =
                to_keep.filter(|&(_, flips)| flips > 0).map(|(_, flips)| Text::ShortKeep(flips));
            let parts = [
                round.map(if to_keep.is_some() { Text::ShorterRound } else { Text::ShortRound }),
                keep,
                to_keep.map(|_| Text::ShortStreak(streak)),
            ];
            let first = Phrase::of(Text::ShortLevel(level));
            return layout
                .status
                .text(parts.into_iter().fold(first, |line, it| line.then_some("  ", it)));
        }
        let (page, bold) = (&mut layout.status, Style::new().bold());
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

/// A count of coins, in large figures where there is room.
pub(crate) fn write_coins(layout: &mut BoardLayout, label: Text, coins: u64, hue: Hue) {
    let (page, look) = (&mut layout.status, layout.look);
    if !(look.is_large() && look.has_pixels()) || BigNumber::width(coins) > page.width {
        return page.pair(label, coins, look.fg(hue).bold());
    }
    page.text(label);
    page.push(
        if look.scale == Scale::Huge { 6 } else { 3 },
        BigNumber::new(coins, look.color(hue), Alignment::Right),
    );
}

pub(crate) fn streak_figure(streak: u32) -> String {
    format!("{}/{STREAK_ROUNDS}", streak.min(STREAK_ROUNDS))
}

/// What the hidden cards of the cursor's row and column still hold.
pub(crate) fn write_lines(
    layout: &mut BoardLayout,
    puzzle: &Puzzle,
    cursor: Position,
    has_odds: bool,
) {
    if layout.look.is_compact() {
        let left =
            |line| Text::ShortLeft(line, puzzle.left_in(line).sum, puzzle.left_in(line).voltorbs);
        let text = layout.look.say(Phrase::joined(cursor.lines().map(left), [" · "; 2]));
        return layout.details.text(capitalised(&text));
    }
    let page = &mut layout.details;
    page.rule();
    page.pair(Text::LeftHeading, Text::LeftColumns, page.look.dim());
    // Where there is room, every line is listed.
    let lists_all = page.look.scale == Scale::Huge || page.look.is_large() && !has_odds;
    for line in Line::all().filter(|line| lists_all || cursor.lines().contains(line)) {
        let left = puzzle.left_in(line);
        let figures = format!("{}{:>4}{:>3}", left.cards, left.sum, left.voltorbs);
        let style =
            if cursor.lines().contains(&line) { Style::new().bold() } else { page.look.dim() };
        page.pair(capitalised(&page.look.say(line)), figures, style);
    }
}

pub(crate) fn write_legend(layout: &mut BoardLayout) {
    if layout.look.is_compact() {
        return layout.details.note(Phrase::of(Text::LegendClear).then("  ", Text::LegendSpent));
    }
    layout.details.rule();
    for text in [Text::LegendClue, Text::LegendClear, Text::LegendSpent] {
        layout.details.note(text);
    }
}

/// The win chance, with a sign of progress until it is final.
pub(crate) fn win_figure(analysis: Option<&Analysis>, look: Look) -> String {
    let figure = analysis.and_then(explain::win_chance).unwrap_or_default();
    if analysis.is_some_and(|it| it.is_final) {
        figure
    } else {
        format!("{figure} {}", look.spinner)
    }
}

/// The cursor card's four chances and the round's win chance, or else what is certain and why.
pub(crate) fn write_odds(layout: &mut BoardLayout, analysis: Option<&Analysis>, cursor: Position) {
    let (is_compact, page) = (layout.look.is_compact(), &mut layout.details);
    if !is_compact {
        page.rule();
    }
    let Some(analysis) = analysis else { return page.note(page.look.spinner) };
    if !analysis.has_chances() {
        return write_certainty(page, analysis, cursor, is_compact);
    }
    let (look, win) = (page.look, win_figure(Some(analysis), page.look));
    let [playing, now] =
        goal::figures(analysis).unwrap_or_else(|| [look.spinner.to_string(), String::new()]);
    let chance = |card, columns: usize, after| {
        let figure =
            format!("{:>columns$}", Percent::Whole(analysis.odds.chance(cursor, card)).to_string());
        let style = if card == Card::Voltorb && analysis.risk(cursor) > 0.0 {
            look.bad()
        } else {
            Style::new().bold()
        };
        [
            Span::styled(format!("{card}:"), look.dim()),
            Span::styled(figure, style),
            Span::raw(padded("", after)),
        ]
    };
    if is_compact {
        let outlook = match analysis.query.objective {
            Objective::Payoff(aim) => look.say(goal::with_unit(aim, playing)),
            Objective::Win => format!("{} {win}", look.say(Advice::ShortWin)),
        };
        let win = Span::styled(outlook, look.good());
        return page.line(Card::ALL.into_iter().flat_map(|card| chance(card, 0, 1)).chain([win]));
    }
    if let Objective::Payoff(aim) = analysis.query.objective {
        page.note(goal::measure(aim));
        let styles = if analysis.advises_cash_out() {
            [Style::new(), look.good()]
        } else {
            [look.good(), Style::new()]
        };
        for ((label, figure), style) in
            [(Aim::PlayOn, playing), (Aim::CashOutNow, now)].into_iter().zip(styles)
        {
            page.pair(label, goal::with_unit(aim, figure), style);
        }
    } else {
        page.pair(Advice::WinChance, win, look.good());
    }
    let names = [look.say(Advice::CardIs(cursor)), String::new()];
    let rows = names.into_iter().zip(Card::ALL.chunks(2)).map(|(name, cards)| {
        let figures = cards.iter().map(|&card| ratatui::text::Line::from_iter(chance(card, 4, 0)));
        Row::new(std::iter::once(name.into()).chain(figures))
    });
    page.push(
        2,
        Table::new(rows, [Constraint::Fill(1), Constraint::Length(6), Constraint::Length(6)])
            .column_spacing(2),
    );
    page.note(if analysis.query.prior == Prior::CluesAlone {
        Advice::CluesAlone
    } else {
        Advice::PanelLegend
    });
    if look.is_large() && look.is_filled() {
        write_heat_scale(page);
    }
}

fn write_heat_scale(page: &mut Page) {
    let look = page.look;
    let step = |(below, text, fill): (f64, Hue, Hue)| {
        Span::styled(
            if below < 1.0 {
                format!("<{:.0}% ", below * 100.0)
            } else {
                format!("{:.0}%+", HEAT[3].0 * 100.0)
            },
            look.on(text, fill),
        )
    };
    page.line(HEAT.map(step));
}

fn write_certainty(page: &mut Page, analysis: &Analysis, cursor: Position, is_compact: bool) {
    match analysis.reason(cursor) {
        Some(_) if is_compact => page.styled(Advice::ShortSafe(cursor), page.look.good()),
        Some(reason) => {
            page.text(Advice::Safe(cursor, explain::in_brief(&reason, &analysis.query)));
        }
        None => page.text(Advice::CanBe(cursor, analysis.odds.faces(cursor).cards().collect())),
    }
}

fn banner(look: Look, outcome: Outcome) -> (Text, Style) {
    match outcome {
        Outcome::Won => (Text::WonBanner, look.good()),
        Outcome::Lost => (Text::LostBanner, look.bad()),
        Outcome::CashedOut => (Text::CashedOutBanner, look.accent()),
    }
}

/// How a round ended.
pub(crate) fn write_banner(layout: &mut BoardLayout, outcome: Outcome) {
    let (text, style) = banner(layout.look, outcome);
    write_call(layout, text, style);
}

/// A few words that mustn't be missed.
pub(crate) fn write_call(layout: &mut BoardLayout, text: impl Say, style: Style) {
    let page = &mut layout.details;
    if page.look.is_compact() {
        return page.banner(text, style.reversed());
    }
    page.rule();
    page.gap();
    page.banner(text, style.reversed());
    page.gap();
}

/// The same, with its coins and the change of level.
pub(crate) fn write_outcome(
    layout: &mut BoardLayout,
    outcome: Outcome,
    coins: u64,
    levels: Option<(Level, Level)>,
) {
    write_banner(layout, outcome);
    let (_, style) = banner(layout.look, outcome);
    layout.details.pair(Text::Coins, format!("+{coins}"), style);
    if let Some((before, after)) = levels {
        layout.details.pair(Text::Level, format!("{before} → {after}"), style);
    }
}
