//! The output of `solve --json`: one JSON object for each solved position.

use serde::Serialize;
use serde_json::Value;

use super::{Arguments, why};
use crate::i18n::Language;
use crate::voltorb::analysis::{
    Analysis, CashOutVerdict, Depth, Evaluation, Hint, Objective, PossibleLevels, Query,
};
use crate::voltorb::domain::{Card, Level, Position};

/// The JSON object for one solved position, with its fields in the order that they are written.
/// Fields that are `None` are left out, except `best`, which is then `null`.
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
    analysis: Analysis,
    position: String,
    arguments: &Arguments,
    language: Language,
) -> serde_json::Result<String> {
    let analysis = &with_card_that_ties(analysis);
    let evaluation = analysis.evaluation.as_ref();
    let to_win = evaluation.filter(|_| analysis.query.objective == Objective::Win);
    let exact = !analysis.was_cut_short();
    let by_card = |value: &dyn Fn(Position) -> Option<f64>| {
        (analysis.query.depth == Depth::EveryCard).then(|| Position::all().map(value).collect())
    };
    let goal_fields = |evaluation: &Evaluation| {
        let cash_out = evaluation.cash_out()?;
        Some(GoalFields {
            goal: analysis.query.objective.kind().into(),
            value: evaluation.value(),
            value_at_most: (!exact).then(|| evaluation.value_at_most()),
            value_by_card: by_card(&|at| evaluation.value_by_card(at)),
            cash_out_value: cash_out.value,
            cash_out: matches!(
                cash_out.verdict,
                CashOutVerdict::ReachesTarget | CashOutVerdict::Best
            ),
        })
    };
    let best = if analysis.advises_cash_out() {
        evaluation.and_then(Evaluation::best)
    } else {
        analysis.hinted_card()
    };
    let Query { puzzle, rules, .. } = analysis.query;
    let levels = PossibleLevels::any(rules).dealing(&puzzle, rules);
    serde_json::to_string(&Json {
        position,
        levels: levels.iter().map(Level::get).collect(),
        candidates: analysis.candidates,
        odds: Position::all()
            .map(|at| Card::ALL.map(|card| analysis.odds.chance(at, card)))
            .collect(),
        win: to_win.map(Evaluation::value),
        exact,
        win_at_most: to_win.filter(|_| !exact).map(Evaluation::value_at_most),
        best: best.map(|at| at.to_string()),
        win_by_card: to_win.and_then(|it| by_card(&|at| it.value_by_card(at))),
        goal: evaluation.and_then(goal_fields),
        why: arguments.explain.then(|| why::to_json(analysis, language)),
    })
}

/// Makes the hint agree with the JSON output when cashing out is exactly as good as flipping a card
/// that is certainly a 1. In that case the JSON says `cash_out: false`, but the hint in `analysis`
/// says to cash out. So the hint is changed to flip the card.
fn with_card_that_ties(analysis: Analysis) -> Analysis {
    let ties = analysis.evaluation.as_ref().filter(|evaluation| {
        let verdict = evaluation.cash_out().map(|cash_out| cash_out.verdict);
        analysis.advises_cash_out() && verdict == Some(CashOutVerdict::TiesWithSafeOne)
    });
    let safe =
        ties.and_then(Evaluation::best).and_then(|at| Some(Hint::Safe(at, analysis.reason(at)?)));
    Analysis { hint: safe.or(analysis.hint), ..analysis }
}
