//! A solved position, written for programs.

use serde::Serialize;
use serde_json::Value;

use super::why;
use crate::i18n::Language;
use crate::voltorb::analysis::{Analysis, Depth, GoalKind, Hint};
use crate::voltorb::domain::{Card, Position};
use crate::voltorb::solver::{Solution, Valuation};

/// The fields in the order that they are written. Those that are `None` are left out.
#[derive(Serialize)]
struct Json {
    candidates: usize,
    odds: Vec<[f64; 4]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    win: Option<f64>,
    exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_at_most: Option<f64>,
    best: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_by_card: Option<Vec<Option<f64>>>,
    #[serde(flatten)]
    goal: Option<GoalFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Value>,
}

#[derive(Serialize)]
struct GoalFields {
    goal: &'static str,
    value: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    value_at_most: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value_by_card: Option<Vec<Option<f64>>>,
    cash_out_value: f64,
    cash_out: bool,
}

pub(super) fn line(
    analysis: Analysis,
    explains: bool,
    language: Language,
) -> serde_json::Result<String> {
    let analysis = &with_card_that_ties(analysis);
    let (solution, exact) = (analysis.solution.as_ref(), !analysis.was_cut_short());
    let by_card = |value: &dyn Fn(Position) -> Option<f64>| {
        (analysis.query.depth == Depth::EveryCard).then(|| Position::all().map(value).collect())
    };
    let goal_fields = |valuation: &Valuation| GoalFields {
        goal: GoalKind::of(analysis.query.goal).name(),
        value: valuation.value(),
        value_at_most: (!exact).then(|| valuation.value_at_most()),
        value_by_card: by_card(&|at| valuation.value_by_card(at)),
        cash_out_value: valuation.cash_out_value(),
        cash_out: valuation.should_cash_out(),
    };
    let best = if analysis.advises_cash_out() {
        analysis.valuation.as_ref().and_then(Valuation::best)
    } else {
        analysis.hinted_card()
    };
    serde_json::to_string(&Json {
        candidates: analysis.candidates,
        odds: Position::all()
            .map(|at| Card::ALL.map(|card| analysis.odds.chance(at, card)))
            .collect(),
        win: solution.map(Solution::win),
        exact,
        win_at_most: solution.filter(|_| !exact).map(Solution::win_at_most),
        best: best.map(|at| at.to_string()),
        win_by_card: solution.and_then(|it| by_card(&|at| it.win_by_card(at))),
        goal: analysis.valuation.as_ref().map(goal_fields),
        why: explains.then(|| why::to_json(analysis, language)),
    })
}

/// A player is told to cash out even if a safe 1 would do as well. `cash_out` is true only when it
/// beats every card, so here the hint is that 1.
fn with_card_that_ties(analysis: Analysis) -> Analysis {
    let ties = analysis
        .valuation
        .as_ref()
        .filter(|it| analysis.advises_cash_out() && !it.should_cash_out());
    let safe =
        ties.and_then(Valuation::best).and_then(|at| Some(Hint::Safe(at, analysis.reason(at)?)));
    Analysis { hint: safe.or(analysis.hint), ..analysis }
}
