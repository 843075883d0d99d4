//! A position solved for a goal, written for programs or for people.

use serde_json::json;

use super::{answer, why};
use crate::i18n::{Language, Say};
use crate::voltorb::analysis::{Depth, GoalKind, Plan};
use crate::voltorb::domain::Position;
use crate::voltorb::text::{
    Usage,
    plan::{advice, payoff},
};

pub(super) fn to_json(plan: &Plan, kind: GoalKind, explains: bool, language: Language) -> String {
    let Plan { analysis, valuation } = plan;
    let mut fields = json!({
        "candidates": analysis.candidates,
        "odds": answer::odds(analysis),
        "goal": kind.name(),
        "value": valuation.value(),
        "exact": valuation.is_exact(),
        "best": analysis.hinted_card().map(|at| at.to_string()),
        "cash_out_value": valuation.cash_out_value(),
        "cash_out": valuation.should_cash_out(),
    });
    if !valuation.is_exact() {
        fields["value_at_most"] = valuation.value_at_most().into();
    }
    if analysis.query.depth == Depth::EveryCard {
        fields["value_by_card"] = Position::all().map(|at| valuation.value_by_card(at)).collect();
    }
    if explains {
        let mut why = if valuation.should_cash_out() {
            json!({ "kind": "cash-out" })
        } else {
            why::to_json(analysis, language)
        };
        if !why.is_null() {
            why["text"] = advice(plan, kind, true).iter().map(|it| it.say(language)).collect();
        }
        fields["why"] = why;
    }
    fields.to_string()
}

pub(super) fn to_text(
    plan: &Plan,
    kind: GoalKind,
    line: u64,
    explains: bool,
    language: Language,
) -> String {
    let title =
        if plan.valuation.is_exact() { Usage::ValueByCard } else { Usage::ValueByCardAtLeast };
    let by_card = |at| payoff(kind, plan.valuation.value_by_card(at).unwrap_or(0.0));
    answer::page(
        &plan.analysis,
        line,
        (title, 8, &by_card),
        &advice(plan, kind, explains),
        language,
    )
}
