//! The parts of the side panel that the game, the review and the assistant share.

use ratatui::layout::{Alignment, Constraint};
use ratatui::style::Style;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::board_layout::BoardLayout;
use crate::i18n::{Percent, Phrase, Say, say};
use crate::ui::{BigNumber, Hue, Look, Page, Scale};
use crate::voltorb::analysis::{Analysis, Objective};
use crate::voltorb::domain::{Card, Level, LevelToKeep, Outcome, Position, Rules, STREAK_ROUNDS};
use crate::voltorb::solver::Prior;
use crate::voltorb::text::{explain, goal, visit};

pub(crate) struct LevelStatus {
    pub(crate) rules: Rules,
    pub(crate) level: Option<Level>,
    pub(crate) flips: u8,
    pub(crate) streak: u32,
}

impl LevelStatus {
    pub(crate) fn write(&self, layout: &mut BoardLayout, round: Option<String>) {
        if layout.look.is_compact() {
            self.write_line(&mut layout.status, round);
        } else {
            self.write_rows(&mut layout.status, round);
        }
    }

    fn to_keep(&self) -> Option<LevelToKeep> {
        let level = self.level.filter(|_| self.rules.rewards_flips())?;
        Some(self.rules.level_to_keep(level, self.flips))
    }

    fn write_line(&self, page: &mut Page, round: Option<String>) {
        let level = say!(game_short_level, level = visit::level_name(self.level));
        page.note(match self.to_keep() {
            None => level.then_some("  ", round.map(|round| say!(game_short_round, round))),
            Some(LevelToKeep { flips_needed, .. }) => level
                .then_some("  ", round.map(|round| say!(game_shorter_round, round)))
                .then_some(
                    "  ",
                    (flips_needed > 0).then_some(say!(game_short_keep, flips = flips_needed)),
                )
                .then("  ", say!(game_short_streak, streak = streak_figure(self.streak))),
        });
    }

    fn write_rows(&self, page: &mut Page, round: Option<String>) {
        let plain = Style::new();
        page.pair(say!(game_level), visit::level_name(self.level), plain);
        if let Some(round) = round {
            page.pair(say!(game_round), round, plain);
        }
        match self.to_keep() {
            None => return,
            Some(LevelToKeep { level: Level::FIRST, .. }) => {}
            Some(LevelToKeep { level, flips_needed: 0 }) => {
                page.pair(say!(game_level_is_safe, level), "✓", page.look.good());
            }
            Some(LevelToKeep { level, flips_needed }) => {
                page.pair(
                    say!(game_flips_to_keep, level),
                    say!(game_flips_left, flips = flips_needed),
                    plain,
                );
            }
        }
        page.pair(say!(game_streak), streak_figure(self.streak), plain);
    }
}

pub(crate) fn write_coins(layout: &mut BoardLayout, label: Phrase, coins: u64, hue: Hue) {
    let look = layout.look;
    let page = &mut layout.status;
    if look.scale != Scale::Huge || !look.has_pixels() || BigNumber::width(coins) > page.width {
        return page.pair(label, coins, look.fg(hue).bold());
    }
    page.note(label);
    page.push(3, BigNumber::new(coins, look.color(hue), Alignment::Left));
}

pub(crate) fn streak_figure(streak: u32) -> String {
    format!("{}/{STREAK_ROUNDS}", streak.min(STREAK_ROUNDS))
}

pub(crate) fn win_figure(analysis: Option<&Analysis>, look: Look) -> String {
    let figure = analysis.and_then(explain::win_chance).unwrap_or_default();
    if analysis.is_some_and(|it| it.is_final) {
        figure
    } else {
        format!("{figure} {}", look.spinner)
    }
}

/// Green only for a win that is likelier than not.
pub(crate) fn win_style(analysis: Option<&Analysis>, look: Look) -> Style {
    let solution = analysis.and_then(|it| it.solution.as_ref());
    if solution.is_some_and(|it| it.value() >= 0.5) { look.good() } else { Style::new().bold() }
}

pub(crate) fn write_odds(layout: &mut BoardLayout, analysis: Option<&Analysis>, cursor: Position) {
    let page = &mut layout.details;
    if !page.look.is_compact() {
        page.gap();
    }
    let Some(analysis) = analysis else { return page.note(page.look.spinner) };
    if !analysis.has_chances() {
        write_certainty(page, analysis, cursor);
    } else if page.look.is_compact() {
        write_short_odds(page, analysis, cursor);
    } else {
        write_outlook(page, analysis);
        write_chances(page, analysis, cursor);
    }
}

fn goal_figures(analysis: &Analysis, look: Look) -> [String; 2] {
    goal::figures(analysis).unwrap_or_else(|| [look.spinner.to_string(), String::new()])
}

fn chance(face: Card, chance: f64, columns: usize, look: Look) -> [Span<'static>; 2] {
    let name = if face == Card::Voltorb { "●".to_owned() } else { face.to_string() };
    let figure = format!("{:>columns$}", Percent::Whole(chance));
    [Span::styled(format!("{name}:"), look.dim()), Span::raw(figure)]
}

fn write_short_odds(page: &mut Page, analysis: &Analysis, cursor: Position) {
    let look = page.look;
    let mut spans = Vec::new();
    for face in Card::ALL {
        spans.extend(chance(face, analysis.odds.chance(cursor, face), 0, look));
        spans.push(Span::raw(" "));
    }
    let [playing_on, _] = goal_figures(analysis, look);
    let outlook = match analysis.query.objective {
        Objective::Payoff(aim) => look.say(goal::with_unit(aim, playing_on)).bold(),
        Objective::Win => {
            let text = format!(
                "{} {}",
                look.say(say!(advice_short_win)),
                win_figure(Some(analysis), look)
            );
            Span::styled(text, win_style(Some(analysis), look))
        }
    };
    spans.push(outlook);
    page.line(spans);
}

fn write_outlook(page: &mut Page, analysis: &Analysis) {
    let look = page.look;
    let Objective::Payoff(aim) = analysis.query.objective else {
        return page.pair(
            say!(advice_win_chance),
            win_figure(Some(analysis), look),
            win_style(Some(analysis), look),
        );
    };
    let [playing_on, cashing_out] = goal_figures(analysis, look);
    let style = |is_advised| if is_advised { look.good() } else { Style::new() };
    let should_stop = analysis.advises_cash_out();
    page.note(goal::measure(aim));
    page.pair(say!(goal_play_on), goal::with_unit(aim, playing_on), style(!should_stop));
    page.pair(say!(goal_cash_out_now), goal::with_unit(aim, cashing_out), style(should_stop));
}

fn write_chances(page: &mut Page, analysis: &Analysis, cursor: Position) {
    let look = page.look;
    if analysis.query.puzzle.card(cursor).is_none() {
        let cell =
            |face| Line::from_iter(chance(face, analysis.odds.chance(cursor, face), 4, look));
        let name = Line::styled(look.say(say!(advice_card_is, at = cursor)), look.dim());
        let rows = [
            Row::new([name, cell(Card::Voltorb), cell(Card::One)]),
            Row::new([Line::default(), cell(Card::Two), cell(Card::Three)]),
        ];
        let widths = [Constraint::Fill(1), Constraint::Length(6), Constraint::Length(6)];
        page.push(rows.len(), Table::new(rows, widths).column_spacing(2));
    }
    if analysis.query.prior == Prior::CluesAlone {
        page.note(say!(advice_clues_alone));
    }
}

fn write_certainty(page: &mut Page, analysis: &Analysis, cursor: Position) {
    match analysis.reason(cursor) {
        Some(_) if page.look.is_compact() => {
            page.styled(say!(advice_short_safe, at = cursor), page.look.good());
        }
        Some(reason) => {
            page.text(say!(
                advice_safe,
                at = cursor,
                reason = explain::in_brief(&reason, &analysis.query)
            ));
        }
        None => page.text(say!(
            advice_can_be,
            at = cursor,
            faces = analysis.odds.faces(cursor).cards().collect::<Vec<_>>()
        )),
    }
}

fn banner(look: Look, outcome: Outcome) -> (Phrase, Style) {
    match outcome {
        Outcome::Won => (say!(game_won_banner), look.good()),
        Outcome::Lost => (say!(game_lost_banner), look.bad()),
        Outcome::CashedOut => (say!(game_cashed_out_banner), look.accent()),
    }
}

pub(crate) fn write_banner(layout: &mut BoardLayout, outcome: Outcome) {
    let (text, style) = banner(layout.look, outcome);
    write_call(layout, text, style);
}

pub(crate) fn write_call(layout: &mut BoardLayout, text: impl Say, style: Style) {
    let page = &mut layout.details;
    if page.look.is_compact() {
        return page.banner(text, style.reversed());
    }
    page.gap();
    page.banner(text, style.reversed());
    page.gap();
}

pub(crate) fn write_outcome(
    layout: &mut BoardLayout,
    outcome: Outcome,
    coins: u64,
    levels: Option<(Level, Level)>,
) {
    write_banner(layout, outcome);
    let (_, style) = banner(layout.look, outcome);
    layout.details.pair(say!(game_coins), format!("+{coins}"), style);
    if let Some((before, after)) = levels.filter(|(before, after)| before != after) {
        layout.details.pair(say!(game_level), format!("{before} → {after}"), style);
    }
}
