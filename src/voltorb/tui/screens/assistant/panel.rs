//! The assistant's side panel: what to do now, how far away the prize is, and the coins, level and
//! streak. A small window shows these in short lines above and below the board instead.

use ratatui::style::Style;

use super::form::Form;
use super::{Assistant, Stage};
use crate::i18n::{Count, Percent, Phrase, Say};
use crate::ui::{Look, Page};
use crate::voltorb::analysis::{Analysis, Prospect};
use crate::voltorb::control::assistant::NextMove;
use crate::voltorb::domain::{Level, LevelToKeep, Line, Outcome, Position, STREAK_ROUNDS};
use crate::voltorb::session::{RoundResult, Snapshot, Target};
use crate::voltorb::text::{Assist, Label, Text, coins, explain, flips, visit};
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
        Stage::Clues(form) if form.draft().is_none() && assistant.is_watching() => {
            Headline::new(Label::WaitingForBoard, Style::new().bold())
        }
        Stage::Clues(form) => form_headline(form, now, look),
        Stage::Round => round_headline(assistant, look),
        Stage::Result(ended) => result_headline(ended.result, look),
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
        write_headline(headline, &mut layout.status);
        write_target(now, &mut layout.status);
        write_standing(now, &mut layout.status);
    }
}

fn form_headline(form: &Form, now: &Snapshot, look: Look) -> Headline {
    let title = if now.round.clues.is_some() { Label::FixClues } else { Label::TypeClues };
    let mut headline = Headline::new(title, look.accent()).with_detail(form.field.name());
    if form.draft().is_none() && !look.is_compact() {
        headline.asides.push(Phrase::of(Label::OrPicture));
    }
    let rows = form.total(Line::rows());
    let columns = form.total(Line::columns());
    // Once all the clues are typed, the rows and the columns should add up to the same totals. Show
    // the totals only if they don't.
    if form.is_full() && rows != columns {
        for (label, total) in [(Label::RowTotals, rows), (Label::ColumnTotals, columns)] {
            let figures = format!("{} ●{}", total.sum, total.voltorbs);
            headline.asides.push(Phrase::of(label).then(" ", figures));
        }
    }
    headline
}

fn result_headline(result: RoundResult, look: Look) -> Headline {
    let paid = Label::Paid(coins(result.coins));
    match result.outcome {
        Outcome::Won => Headline::new(Text::WonBanner, look.good()).with_detail(paid),
        Outcome::Lost => Headline::new(Text::LostBanner, look.bad()),
        Outcome::CashedOut => Headline::new(Text::CashedOutBanner, look.good()).with_detail(paid),
    }
}

fn round_headline(assistant: &Assistant, look: Look) -> Headline {
    // Ask the player to press Enter after making the move in the real game. Skip this if the
    // assistant is watching the game's screen, because it then sees the move itself.
    let confirmation = (!assistant.is_watching()).then(|| Phrase::of(Label::ThenEnter));
    let confirmed =
        |title| Headline { detail: confirmation, ..Headline::new(title, look.accent()) };
    let mut headline = match assistant.advice().zip(assistant.analysis()) {
        Some((NextMove::FlipCertain { cards, .. }, _)) if cards.len() > 1 => {
            confirmed(Label::FlipLit(cards.len()))
        }
        Some((NextMove::Flip(at) | NextMove::FlipCertain { first: at, .. }, analysis)) => {
            let win = explain::win_chance(analysis).filter(|_| analysis.is_final);
            let detail = risk(analysis, *at).then_some(", ", win.map(Label::ToWin));
            Headline::new(Label::Flip(*at), look.accent()).with_detail(detail)
        }
        Some((NextMove::CashOut, _)) => confirmed(Label::CashOut),
        None if assistant.analyst.is_busy() => {
            Headline::new(Phrase::of(Label::Thinking).then(" ", look.spinner), Style::new())
        }
        None => Headline::new("", Style::new()),
    };
    headline.asides = about_chosen_card(assistant, look);
    headline
}

fn risk(analysis: &Analysis, at: Position) -> Phrase {
    Phrase::of(match analysis.prospect(at) {
        Prospect::Safe | Prospect::One => Label::Safe,
        Prospect::Voltorb => Label::IsVoltorb,
        Prospect::Worthless | Prospect::Risky => Label::Risk(Percent::Whole(analysis.risk(at))),
    })
}

/// Describes the card that the player has moved the cursor to: its risk, and how much worse it is
/// than the advised move. For a face-up card, says how to correct it instead.
fn about_chosen_card(assistant: &Assistant, look: Look) -> Vec<Phrase> {
    if let Some(at) = assistant.chosen.filter(|&at| assistant.now().round.card(at).is_some()) {
        return vec![Phrase::of(Label::Retype(at))];
    }
    let Some((at, analysis)) = assistant.other_card().zip(assistant.analysis()) else {
        return Vec::new();
    };
    let mut lines = vec![Phrase::of(Label::Instead(at, risk(analysis, at)))];
    match assistant.cost(at) {
        Some(cost) => {
            let cost = visit::difference(analysis.query.objective, cost);
            lines.push(Phrase::of(cost.map_or(Label::JustAsGood, Label::Costs)));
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
        page.text(Phrase::joined(headline.asides, [", "; 2]));
    }
}

/// Returns a label for the player's coin target. If one prize costs that many coins, the label is
/// the prize's name. If several do, it says how many. If none does, it is just the number of coins.
pub(super) fn target_name(target: Target) -> Phrase {
    match target.prizes()[..] {
        [] => Phrase::of(coins(target.coins)),
        [prize] => Phrase::of(prize),
        ref prizes => Phrase::of(Label::ChoiceOfPrizes(prizes.len())),
    }
}

fn write_target(now: &Snapshot, page: &mut Page) {
    let bold = Style::new().bold();
    let Some(target) = now.target else { return page.pair(Text::Coins, now.coins, bold) };
    let good = page.look.good();
    if target.prizes().is_empty() {
        page.styled(Label::Target, bold);
    } else {
        page.styled(target_name(target), bold);
    }
    page.progress(now.coins as f64 / target.coins as f64, good);
    page.pair(Text::Coins, format!("{} / {}", now.coins, target.coins), bold);
    if let Some(rounds) = now.rounds_left() {
        page.pair(Label::RoundsLeft, Label::About(rounds), bold);
    } else if now.has_reached_target() {
        page.banner(Phrase::of("✦ ").then("", Assist::Reached).then("", " ✦"), good.reversed());
    } else {
        page.line([]);
    }
    page.gap();
}

fn write_standing(now: &Snapshot, page: &mut Page) {
    let bold = Style::new().bold();
    if now.round.clues.is_some() {
        page.pair(Label::ThisRound, now.round.coins(now.rules), bold);
    }
    let label =
        if now.ended.is_some() { Phrase::of(Label::NextLevel) } else { Phrase::of(Text::Level) };
    page.pair(label, level_and_safety(now), bold);
    if now.rules.rewards_flips() {
        page.pair(Text::Streak, streak(now), bold);
    }
}

/// Returns the level as text. A loss lowers the level if too few cards were flipped. So during a
/// round, the text also says how many more flips are needed to keep the level.
fn level_and_safety(now: &Snapshot) -> Phrase {
    let can_be_kept = now.round.clues.is_some() && now.rules.rewards_flips();
    let Some(level) = now.round.level().filter(|&level| can_be_kept && level > Level::FIRST) else {
        return visit::levels(now.round.levels);
    };
    match now.rules.level_to_keep(level, now.round.flips()) {
        // Hitting a Voltorb on level 8 always lowers the level, however many cards were flipped.
        LevelToKeep { level: kept, .. } if kept < level => Phrase::of(level),
        LevelToKeep { flips_needed: 0, .. } => Phrase::of(Label::LevelIsSafe(level)),
        LevelToKeep { flips_needed, .. } => {
            Phrase::of(Label::LevelSafeIn(level, flips(flips_needed)))
        }
    }
}

fn streak(now: &Snapshot) -> Label {
    Label::StreakOf(now.round.streak.min(STREAK_ROUNDS), STREAK_ROUNDS)
}

fn write_short_visit(now: &Snapshot, page: &mut Page) {
    let total = match now.target {
        Some(target) => format!("{}/{}", now.coins, target.coins),
        None => now.coins.to_string(),
    };
    let in_play = Some(now.round.coins(now.rules)).filter(|&coins| coins > 0);
    let coins = Phrase::of(Text::Coins).then(" ", total).then_some(" +", in_play);
    let rounds_left = now.rounds_left().map(|rounds| {
        let rounds = Count { number: rounds.into(), unit: ["라운드", "round"] };
        Phrase::of(Label::ShortRoundsLeft(rounds))
    });
    let reached = now.has_reached_target().then(|| Phrase::of(Assist::Reached));
    page.styled(coins.then_some("  ", rounds_left.or(reached)), Style::new().bold());

    let level = Phrase::of(Text::Level).then(" ", level_and_safety(now));
    let streak = now.rules.rewards_flips().then(|| Phrase::of(Text::Streak).then(" ", streak(now)));
    page.note(level.then_some("  ", streak));
}
