//! Turns the solver's analysis of a position into human-readable text.

use super::{explain, goal, report};
use crate::i18n::{Language, Message, Percent, Phrase, Say, say};
use crate::voltorb::analysis::{Analysis, Depth, Objective, Reason};
use crate::voltorb::domain::{Card, Position};
use crate::voltorb::solver::{Goal, Prior};

/// How much to say about why a hinted card is safe.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    Brief,
    WithProof,
}

pub(crate) fn verdict(analysis: &Analysis, detail: Detail) -> Vec<Phrase> {
    let Some(hint) = &analysis.hint else { return vec![say!(advice_already_won)] };
    let mut lines = Vec::from_iter(explain::hint(analysis));
    if detail == Detail::WithProof
        && let Some(Reason::Proof(_)) = hint.reason()
    {
        lines.extend(explain::why(analysis));
    }
    lines.extend(outlook(analysis).filter(|_| !analysis.advises_cash_out()));
    // A gamble for a goal says so itself.
    let is_untold = analysis.query.objective == Objective::Win || hint.reason().is_some();
    lines.extend((is_untold && analysis.was_cut_short()).then(|| say!(advice_not_exact)));
    lines
}

pub(crate) fn outlook(analysis: &Analysis) -> Option<Phrase> {
    explain::win_chance(analysis)
        .map(|win| say!(advice_win_chance_is, win))
        .or_else(|| goal::values(analysis).map(Phrase::of))
}

pub(crate) fn after_odds(analysis: &Analysis) -> Vec<Phrase> {
    if analysis.has_chances() {
        return Vec::from_iter(outlook(analysis));
    }
    let why_safe = |at| {
        Some(say!(
            advice_safe,
            at,
            reason = explain::in_brief(&analysis.reason(at)?, &analysis.query)
        ))
    };
    Position::all().filter_map(why_safe).map(Phrase::of).collect()
}

pub(crate) fn page(analysis: &Analysis, line: u64, detail: Detail, language: Language) -> String {
    let level = match analysis.query.prior {
        Prior::Level(_, level) => level.to_string(),
        Prior::AnyLevel(_) | Prior::Among(..) | Prior::CluesAlone => "?".to_owned(),
    };
    let heading = say!(usage_heading, line, level, count = analysis.candidates);
    let mut parts = vec![heading.say(language), report::odds_block(analysis, language)];
    let mut add_grid = |title: Phrase, columns, hidden: &dyn Fn(Position) -> String| {
        let grid = report::puzzle_grid(&analysis.query.puzzle, columns, hidden);
        parts.push(format!("{}\n{grid}", title.say(language)));
    };
    let chance =
        |at, card| Percent::Whole(analysis.odds.chance(at, card)).to_string().replace('%', "");
    add_grid(say!(usage_all_chances), 12, &|at| Card::ALL.map(|card| chance(at, card)).join("/"));
    if analysis.query.depth == Depth::EveryCard {
        add_grid(title_by_card(analysis), 6, &|at| value_of(analysis, at).unwrap_or_default());
    }
    parts.push(
        verdict(analysis, detail)
            .iter()
            .map(|text| Message::info(text).say(language) + "\n")
            .collect(),
    );
    parts.join("\n\n")
}

fn title_by_card(analysis: &Analysis) -> Phrase {
    match (analysis.query.objective, analysis.was_cut_short()) {
        (Objective::Win, false) => say!(usage_win_by_card),
        (Objective::Win, true) => say!(usage_win_by_card_at_least),
        (Objective::Payoff(Goal::Target { .. }), false) => say!(usage_rounds_by_card),
        (Objective::Payoff(Goal::Target { .. }), true) => say!(usage_rounds_by_card_at_most),
        (Objective::Payoff(_), false) => say!(usage_value_by_card),
        (Objective::Payoff(_), true) => say!(usage_value_by_card_at_least),
    }
}

fn value_of(analysis: &Analysis, at: Position) -> Option<String> {
    let value = analysis.solution.as_ref()?.value_by_card(at);
    Some(match analysis.query.objective {
        Objective::Win => Percent::Tenths(value.unwrap_or(0.0)).to_string(),
        Objective::Payoff(goal) => goal::figure(goal, value?),
    })
}
