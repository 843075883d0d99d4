//! The assistant's side panel: what to do now, how far away the prize is, and the coins, level and
//! streak. A small window shows these in short lines above and below the board instead.

use ratatui::style::Style;

use super::form::Form;
use super::{Assistant, Stage};
use crate::i18n::{Percent, Phrase, Say, say};
use crate::ui::{Look, Page};
use crate::voltorb::analysis::{Analysis, Prospect};
use crate::voltorb::control::assistant::NextMove;
use crate::voltorb::domain::{Level, LevelToKeep, Line, Outcome, Position, STREAK_ROUNDS};
use crate::voltorb::picture::{Autoplay, Follower};
use crate::voltorb::session::{RoundResult, Standing, Target};
use crate::voltorb::text::clock;
use crate::voltorb::text::{coins, explain, visit};
use crate::voltorb::tui::widgets::BoardLayout;

/// The number of text rows reserved for the headline at the top of the side panel. A fixed height
/// keeps the text below the headline from shifting after each move.
const HEADLINE_ROWS: u16 = 6;

/// The top part of the side panel. It gives the next thing to do, or the round's result.
struct Headline {
    title: Phrase,
    style: Style,
    /// A few words that add to the title, such as the advised card's risk.
    detail: Option<Phrase>,
    /// Extra lines under the headline, such as a description of the card that the player moved the
    /// cursor to.
    asides: Vec<Phrase>,
}

impl Headline {
    fn new(title: impl Say, style: Style) -> Self {
        Self { title: Phrase::of(title), style, detail: None, asides: Vec::new() }
    }

    fn with_detail(self, detail: impl Say) -> Self {
        Self { detail: Some(Phrase::of(detail)), ..self }
    }
}

pub(super) fn write(assistant: &Assistant, layout: &mut BoardLayout) {
    let look = layout.look;
    let now = assistant.now();
    let mut headline = match &assistant.stage {
        Stage::Clues(_) if assistant.is_watching() => {
            Headline::new(say!(panel_waiting_for_board), Style::new().bold())
        }
        Stage::Clues(form) => form_headline(form, now, look),
        Stage::Round => round_headline(assistant, look),
        Stage::Result(ended) => match ended.result {
            Some(result) => result_headline(result, look),
            None => Headline::new(say!(panel_round_over), Style::new().bold()),
        },
    };
    if look.is_compact() {
        // `watch_status` says where the assistant is reading screenshots from. It is normally in
        // the header bar, but a small window has no header bar, so show it here.
        if headline.asides.is_empty() {
            headline.asides.extend(assistant.watch_status());
        }
        write_short_visit(now, &mut layout.status);
        write_short_headline(headline, &mut layout.details);
    } else {
        if headline.asides.is_empty() {
            headline.asides.extend(assistant.follower.as_ref().and_then(Follower::reach));
        }
        write_headline(headline, &mut layout.status);
        write_target(now, &mut layout.status);
        write_standing(now, &mut layout.status);
        if let Some(autoplay) = assistant.autoplay() {
            write_playing(autoplay, now, &mut layout.status);
        }
    }
}

fn form_headline(form: &Form, now: &Standing, look: Look) -> Headline {
    let title =
        if now.round.clues.is_some() { say!(panel_fix_clues) } else { say!(panel_type_clues) };
    let mut headline = Headline::new(title, look.accent()).with_detail(form.field.name());
    if form.draft().is_none() && !look.is_compact() {
        headline.asides.push(say!(panel_or_picture));
    }
    let rows = form.total(Line::rows());
    let columns = form.total(Line::columns());
    // Once all the clues are typed, the rows and the columns should add up to the same totals. Show
    // the totals only if they don't.
    if form.is_full() && rows != columns {
        for (label, total) in [(say!(panel_row_totals), rows), (say!(panel_column_totals), columns)]
        {
            let figures = format!("{} ●{}", total.sum, total.voltorbs);
            headline.asides.push(label.then(" ", figures));
        }
    }
    headline
}

fn result_headline(result: RoundResult, look: Look) -> Headline {
    let paid = say!(panel_paid, coins = coins(result.coins));
    match result.outcome {
        Outcome::Won => Headline::new(say!(game_won_banner), look.good()).with_detail(paid),
        Outcome::Lost => Headline::new(say!(game_lost_banner), look.bad()),
        Outcome::CashedOut => {
            Headline::new(say!(game_cashed_out_banner), look.good()).with_detail(paid)
        }
    }
}

fn round_headline(assistant: &Assistant, look: Look) -> Headline {
    // Ask the player to press Enter after making the move in the real game. Skip this if the
    // assistant is watching the game's screen, because it then sees the move itself.
    let confirmation = (!assistant.is_watching()).then(|| say!(panel_then_enter));
    let confirmed =
        |title| Headline { detail: confirmation, ..Headline::new(title, look.accent()) };
    let mut headline = match assistant.advice().zip(assistant.analysis()) {
        Some((NextMove::FlipCertain { cards, .. }, _)) if cards.len() > 1 => {
            confirmed(say!(panel_flip_lit, cards = cards.len()))
        }
        Some((NextMove::Flip(at) | NextMove::FlipCertain { first: at, .. }, analysis)) => {
            let win = explain::win_chance(analysis).filter(|_| analysis.is_final);
            let detail =
                risk(analysis, *at).then_some(", ", win.map(|chance| say!(panel_to_win, chance)));
            Headline::new(say!(panel_flip, at), look.accent()).with_detail(detail)
        }
        Some((NextMove::CashOut, _)) => confirmed(say!(panel_cash_out)),
        None if assistant.analyst.is_busy() => {
            Headline::new(say!(panel_thinking).then(" ", look.spinner), Style::new())
        }
        None if assistant.is_watching() => {
            Headline::new(say!(panel_no_advice), Style::new().bold())
        }
        None => Headline::new("", Style::new()),
    };
    headline.asides = about_chosen_card(assistant, look);
    headline
}

fn risk(analysis: &Analysis, at: Position) -> Phrase {
    match analysis.prospect(at) {
        Prospect::Safe | Prospect::One => say!(panel_safe),
        Prospect::Voltorb => say!(panel_is_voltorb),
        Prospect::Worthless | Prospect::Risky => {
            say!(panel_risk, risk = Percent::Whole(analysis.risk(at)))
        }
    }
}

/// Describes the card that the player has moved the cursor to: its risk, and how much worse it is
/// than the advised move. For a face-up card, says how to correct it instead.
fn about_chosen_card(assistant: &Assistant, look: Look) -> Vec<Phrase> {
    if let Some(at) = assistant.chosen.filter(|&at| assistant.now().round.card(at).is_some()) {
        return vec![say!(panel_retype, at)];
    }
    let Some((at, analysis)) = assistant.other_card().zip(assistant.analysis()) else {
        return Vec::new();
    };
    let mut lines = vec![say!(panel_instead, at, risk = risk(analysis, at))];
    match assistant.cost(at) {
        Some(cost) => {
            let cost = visit::difference(analysis.query.objective, cost);
            lines.push(cost.map_or(say!(panel_just_as_good), |cost| say!(panel_costs, cost)));
        }
        None if assistant.analyst.is_busy() => lines.push(Phrase::of(look.spinner)),
        None => {}
    }
    lines
}

fn write_headline(headline: Headline, page: &mut Page) {
    page.styled(headline.title, headline.style);
    page.text(headline.detail.unwrap_or_default());
    page.gap();
    for aside in headline.asides {
        page.note(aside);
    }
    for _ in page.height()..HEADLINE_ROWS {
        page.line([]);
    }
}

fn write_short_headline(headline: Headline, page: &mut Page) {
    page.styled(headline.title.then_some(" · ", headline.detail), headline.style);
    if !headline.asides.is_empty() {
        page.text(Phrase::joined(headline.asides, ", "));
    }
}

/// Returns a label for the player's coin target. If one prize costs that many coins, the label is
/// the prize's name. If several do, it says how many. If none does, it is just the number of coins.
pub(super) fn target_name(target: Target) -> Phrase {
    match target.prizes()[..] {
        [] => coins(target.coins),
        [prize] => Phrase::of(prize),
        ref prizes => say!(panel_choice_of_prizes, prizes = prizes.len()),
    }
}

fn write_target(now: &Standing, page: &mut Page) {
    let bold = Style::new().bold();
    let Some(target) = now.target else { return page.pair(say!(game_coins), total(now), bold) };
    let good = page.look.good();
    if target.prizes().is_empty() {
        page.styled(say!(panel_target), bold);
    } else {
        page.styled(target_name(target), bold);
    }
    page.progress(now.coins as f64 / target.coins as f64, good);
    page.pair(say!(game_coins), format!("{} / {}", total(now), target.coins), bold);
    if let Some(rounds) = now.rounds_left() {
        page.pair(say!(panel_rounds_left), say!(panel_about, rounds), bold);
    } else if now.has_reached_target() {
        page.banner(
            Phrase::of("✦ ").then("", say!(assist_reached)).then("", " ✦"),
            good.reversed(),
        );
    } else {
        page.line([]);
    }
    page.gap();
}

fn total(now: &Standing) -> String {
    format!("{}{}", if now.may_be_short { "≥" } else { "" }, now.coins)
}

fn write_playing(autoplay: &Autoplay, now: &Standing, page: &mut Page) {
    let bold = Style::new().bold();
    page.gap();
    page.pair(
        say!(panel_played),
        say!(unit_rounds, count = autoplay.rounds).then(", ", clock(autoplay.time.as_secs())),
        bold,
    );
    if let Some(time) = autoplay.time_left(now) {
        page.pair(say!(panel_time_left), format!("~{}", clock(time.as_secs())), bold);
    }
}

fn write_standing(now: &Standing, page: &mut Page) {
    let bold = Style::new().bold();
    if now.round.clues.is_some() {
        page.pair(say!(panel_this_round), now.round.coins(now.rules), bold);
    }
    let label = if now.ended.is_some() { say!(panel_next_level) } else { say!(game_level) };
    page.pair(label, level_and_safety(now), bold);
    if now.rules.rewards_flips() {
        page.pair(say!(game_streak), streak(now), bold);
    }
}

/// Returns the level as text. A loss lowers the level if too few cards were flipped. So during a
/// round, the text also says how many more flips are needed to keep the level.
fn level_and_safety(now: &Standing) -> Phrase {
    let can_be_kept = now.round.clues.is_some() && now.rules.rewards_flips();
    let Some(level) = now.levels.known().filter(|&level| can_be_kept && level > Level::FIRST)
    else {
        return visit::levels(now.levels);
    };
    match now.rules.level_to_keep(level, now.round.flips()) {
        // Hitting a Voltorb on level 8 always lowers the level, however many cards were flipped.
        LevelToKeep { level: kept, .. } if kept < level => Phrase::of(level),
        LevelToKeep { flips_needed: 0, .. } => say!(panel_level_is_safe, level),
        LevelToKeep { flips_needed, .. } => {
            say!(panel_level_safe_in, level, flips = say!(unit_flips, count = flips_needed))
        }
    }
}

fn streak(now: &Standing) -> Phrase {
    say!(panel_streak_of, streak = now.streak.min(STREAK_ROUNDS), needed = STREAK_ROUNDS)
}

fn write_short_visit(now: &Standing, page: &mut Page) {
    let total = match now.target {
        Some(target) => format!("{}/{}", total(now), target.coins),
        None => total(now),
    };
    let in_play = Some(now.round.coins(now.rules)).filter(|&coins| coins > 0);
    let coins = say!(game_coins).then(" ", total).then_some(" +", in_play);
    let rounds_left = now.rounds_left().map(|rounds| {
        let rounds = say!(unit_rounds, count = rounds);
        say!(panel_short_rounds_left, rounds)
    });
    let reached = now.has_reached_target().then(|| say!(assist_reached));
    page.styled(coins.then_some("  ", rounds_left.or(reached)), Style::new().bold());

    let level = say!(game_level).then(" ", level_and_safety(now));
    let streak = now.rules.rewards_flips().then(|| say!(game_streak).then(" ", streak(now)));
    page.note(level.then_some("  ", streak));
}
