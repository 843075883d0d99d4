//! Compares another card with the advised one.

use crate::voltorb::analysis::{Analysis, Depth, Hint, Objective, Prospect, Query};
use crate::voltorb::domain::Position;

/// The question whose answer tells what flipping `at` would cost, compared with the best move.
pub(crate) fn cost_query(analysis: &Analysis, at: Position) -> Query {
    Query { depth: Depth::Card(at), ..analysis.query }
}

/// What flipping `at` gives up, compared with the best move. `analysis` answers its [`cost_query`].
pub(crate) fn cost_of(analysis: &Analysis, at: Position) -> Option<f64> {
    let evaluation = analysis.exact_evaluation()?;
    Some((evaluation.value() - evaluation.value_by_card(at)?).max(0.0))
}

/// When the best gamble for a payoff isn't the safest one that may pay: that safest card.
/// The search to win compares the two by itself.
pub(crate) fn safer_rival(analysis: &Analysis) -> Option<Position> {
    let Some(Hint::Gamble(best)) = analysis.hint else { return None };
    if analysis.query.objective == Objective::Win || analysis.exact_evaluation().is_none() {
        return None;
    }
    let gambles = analysis.query.puzzle.hidden().iter();
    let safest = gambles
        .filter(|&at| analysis.prospect(at) == Prospect::Risky)
        .min_by(|&a, &b| analysis.risk(a).total_cmp(&analysis.risk(b)))?;
    (analysis.risk(safest) < analysis.risk(best)).then_some(safest)
}
