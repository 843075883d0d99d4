//! Compares another card with the advised one.

use crate::voltorb::analysis::{Analysis, Depth, Hint, Objective, Prospect, Query};
use crate::voltorb::domain::Position;

/// Returns the solver query that finds out how much worse flipping `at` is than the best move.
pub(crate) fn cost_query(analysis: &Analysis, at: Position) -> Query {
    Query { depth: Depth::Card(at), ..analysis.query }
}

/// Returns how much worse flipping `at` is than the best move. `analysis` must be the answer to the
/// [`cost_query`] for `at`.
pub(crate) fn cost_of(analysis: &Analysis, at: Position) -> Option<f64> {
    let evaluation = analysis.exact_evaluation()?;
    Some((evaluation.value() - evaluation.value_by_card(at)?).max(0.0))
}

/// Returns the safest card that may be a 2 or a 3, so that the player can compare it with the
/// advised card. Returns `None` unless it is less likely to be a Voltorb than the advised card.
///
/// Also returns `None` when the advice aims only to win the round, because such a hint already
/// mentions the safer card.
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
