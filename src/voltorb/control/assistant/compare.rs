//! Compares another card with the advised one.

use crate::voltorb::analysis::{Analysis, Depth, Hint, Objective, Prospect, Query};
use crate::voltorb::domain::Position;

/// Returns the solver query that finds out how much worse flipping `at` is than the best move.
pub(crate) fn cost_query(analysis: &Analysis, at: Position) -> Query {
    Query { depth: Depth::Card(at), ..analysis.query }
}

/// Returns how much worse flipping `at` is than the best move, in win chance or expected payoff.
/// `analysis` must be the solver's answer to the query that [`cost_query`] builds for `at`.
pub(crate) fn cost_of(analysis: &Analysis, at: Position) -> Option<f64> {
    let solution = analysis.exact_solution()?;
    Some((solution.value() - solution.value_by_card(at)?).max(0.0))
}

/// Looks for a less risky alternative to the advised card, to show the player for comparison. Of
/// the cards that may be a 2 or a 3, it picks the one least likely to be a Voltorb. Returns `None`
/// if that card is no safer than the advised card.
///
/// Also returns `None` if the goal is just to win the round. For that goal, `Analysis::safer_card`
/// gives the alternative.
pub(crate) fn safer_rival(analysis: &Analysis) -> Option<Position> {
    let Some(Hint::Gamble(best)) = analysis.hint else { return None };
    if analysis.query.objective == Objective::Win || analysis.exact_solution().is_none() {
        return None;
    }
    let gambles = analysis.query.puzzle.hidden().iter();
    let safest = gambles
        .filter(|&at| analysis.prospect(at) == Prospect::Risky)
        .min_by(|&a, &b| analysis.risk(a).total_cmp(&analysis.risk(b)))?;
    (analysis.risk(safest) < analysis.risk(best)).then_some(safest)
}
