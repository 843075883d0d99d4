//! The output of `solve --json`: one JSON object for each solved position.

use serde::Serialize;
use serde_json::Value;

use super::{Arguments, why};
use crate::i18n::Language;
use crate::voltorb::analysis::{Analysis, Depth, Objective, Query};
use crate::voltorb::domain::Levels;
use crate::voltorb::domain::{Card, Level, Position};
use crate::voltorb::solver::Solution;

#[derive(Serialize)]
struct Json {
    position: String,
    levels: Vec<u8>,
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
    analysis: &Analysis,
    position: String,
    arguments: &Arguments,
    language: Language,
) -> serde_json::Result<String> {
    let solution = analysis.solution.as_ref();
    let to_win = solution.filter(|_| analysis.query.objective == Objective::Win);
    let exact = !analysis.was_cut_short();
    let by_card = |value: &dyn Fn(Position) -> Option<f64>| {
        (analysis.query.depth == Depth::EveryCard).then(|| Position::all().map(value).collect())
    };
    let goal_fields = |solution: &Solution| GoalFields {
        goal: analysis.query.objective.kind().into(),
        value: solution.value(),
        value_at_most: (!exact).then(|| solution.value_at_most()),
        value_by_card: by_card(&|at| solution.value_by_card(at)),
        cash_out_value: solution.cash_out_value(),
        cash_out: analysis.advises_cash_out(),
    };
    let best = if analysis.advises_cash_out() {
        solution.and_then(Solution::best)
    } else {
        analysis.hinted_card()
    };
    let Query { puzzle, rules, .. } = analysis.query;
    let levels = Levels::any(rules).dealing(&puzzle, rules);
    serde_json::to_string(&Json {
        position,
        levels: levels.iter().map(Level::get).collect(),
        candidates: analysis.candidates,
        odds: Position::all()
            .map(|at| Card::ALL.map(|card| analysis.odds.chance(at, card)))
            .collect(),
        win: to_win.map(Solution::value),
        exact,
        win_at_most: to_win.filter(|_| !exact).map(Solution::value_at_most),
        best: best.map(|at| at.to_string()),
        win_by_card: to_win.and_then(|it| by_card(&|at| it.value_by_card(at))),
        goal: solution.filter(|_| to_win.is_none()).map(goal_fields),
        why: arguments.explain.then(|| why::to_json(analysis, language)),
    })
}
