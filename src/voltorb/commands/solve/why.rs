use serde_json::{Map, Value, json};

use crate::i18n::{Language, Say};
use crate::voltorb::analysis::Scope;
use crate::voltorb::analysis::{Analysis, Faces, Reading, Reason, Step};
use crate::voltorb::domain::Line;
use crate::voltorb::domain::{Card, Marks};
use crate::voltorb::text::explain;

pub(super) fn to_json(analysis: &Analysis, language: Language) -> Value {
    let Some(hint) = &analysis.hint else { return Value::Null };
    let text: Vec<String> = explain::why(analysis).iter().map(|it| it.say(language)).collect();
    let kind = match hint.reason() {
        Some(Reason::Proof(proof)) => {
            let mut faces = Faces::of(&analysis.query.puzzle);
            let steps: Vec<Value> = proof.steps.iter().map(|it| step(it, &mut faces)).collect();
            return json!({ "kind": "proof", "text": text, "steps": steps });
        }
        Some(Reason::Grids) => "grids",
        Some(Reason::Threes(_) | Reason::FreeCards { .. }) => "recipe",
        None if analysis.advises_cash_out() => "cash-out",
        None => "gamble",
    };
    json!({ "kind": kind, "text": text })
}

fn step(step: &Step, faces: &mut Faces) -> Value {
    match step {
        Step::Read(it) => reading(it, faces),
        Step::Suppose { at, face, readings, breaks } => {
            let mut supposed = faces.with(*at, Marks::only(*face));
            *faces = faces.without(*at, Marks::only(*face));
            let steps: Vec<Value> = readings.iter().map(|it| reading(it, &mut supposed)).collect();
            json!({ "suppose": format!("{at}={face}"), "steps": steps, "breaks": breaks.label() })
        }
    }
}

fn reading(reading: &Reading, faces: &mut Faces) -> Value {
    *faces = reading.apply(*faces);
    let faces = *faces;
    let left = |at| {
        Card::ALL
            .into_iter()
            .filter(move |&card| faces.get(at).contains(card))
            .map(|card| card.to_string())
    };
    let leaves: Map<String, Value> = reading
        .cards()
        .iter()
        .map(|at| (at.to_string(), left(at).collect::<String>().into()))
        .collect();
    match reading.scope {
        Scope::Line(line) => json!({ "line": line.label(), "leaves": leaves }),
        Scope::Pair(pair) => {
            json!({ "count": pair.lines().map(Line::label).collect::<Vec<_>>(), "leaves": leaves })
        }
    }
}
