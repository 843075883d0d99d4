//! Breaks ties between moves, when the player's goal is to reach a target number of coins.

use super::plan::Request;
use crate::voltorb::domain::{Line, Position, Positions, Puzzle};
use crate::voltorb::solver::Solution;

/// `long_run_among` is a second search, so it runs only if nothing quicker settles the tie.
pub(super) fn break_ties(
    solution: &mut Solution,
    request: &Request,
    long_run_among: impl FnOnce(Positions) -> Solution,
) {
    let Some(best) = solution.best else { return };
    let puzzle = &request.candidates.puzzle;
    let tied: Positions = puzzle.hidden().iter().filter(|&at| solution.is_best(at)).collect();
    let free = tied & request.free_cards();
    let is_one_choice = tied.iter().all(|at| are_symmetric(puzzle, at, best));
    let winners = if !free.is_empty() {
        free
    } else if !solution.is_exact()
        || solution.should_cash_out()
        || is_one_choice && !solution.ties_with_cashing_out()
    {
        tied
    } else {
        let long_run = long_run_among(tied);
        solution.cash_out_wins_tie = solution.ties_with_cashing_out() && long_run.should_cash_out();
        tied.iter().filter(|&at| long_run.is_best(at)).collect()
    };
    solution.lost_ties = tied - winners;
    solution.best = request.by_preference(winners).first().copied().or(solution.best);
}

/// Whether the cards' rows have the same clues and known cards, and their columns too.
fn are_symmetric(puzzle: &Puzzle, one: Position, other: Position) -> bool {
    let known = |at: Position| (puzzle.card(at), puzzle.known_voltorbs().contains(at));
    let look_alike = |(line, other): (Line, Line)| {
        puzzle.clues().get(line) == puzzle.clues().get(other)
            && line.positions().iter().map(known).eq(other.positions().iter().map(known))
    };
    one.lines().into_iter().zip(other.lines()).all(look_alike)
}
