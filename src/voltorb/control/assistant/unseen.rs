//! Works out how a round of the real game may have ended, when the player didn't enter its ending
//! and no picture showed it.

use std::ops::ControlFlow;

use crate::voltorb::analysis::PossibleLevels;
use crate::voltorb::domain::{Board, Outcome, Positions, Puzzle, STREAK_FLIPS, grids};
use crate::voltorb::session::{PossibleEnding, RoundResult, Snapshot};

/// Lists the ways in which a round may have ended (win, cash-out or loss), when the assistant
/// missed its end. The list is never empty.
///
/// `left` holds that round's clues and flipped cards, as the assistant last saw them. `revealed` is
/// that round's whole board, if the game showed it. `next` is the following round's board.
pub(super) fn possible_endings(
    state: &Snapshot,
    left: &Puzzle,
    next: &Puzzle,
    revealed: Option<Board>,
) -> Vec<PossibleEnding> {
    let mut endings = Vec::from_iter(win(state, left, revealed));
    // With no card flipped, cashing out pays nothing and is the same as losing.
    if state.rules.allows_cash_out() && left.flips() > 0 {
        let coins = state.round.coins(state.rules);
        let result = RoundResult { outcome: Outcome::CashedOut, coins, may_be_more: false };
        endings.push(ending(state, result, left.flips()));
    }
    let loss = RoundResult { outcome: Outcome::Lost, coins: 0, may_be_more: false };
    endings.push(ending(state, loss, left.flips()));

    // Rule out an ending if it leads to a level at which the next board can't occur.
    let fitting = PossibleLevels::any(state.rules).dealing(next, state.rules);
    let is_possible = |ending: &PossibleEnding| !(ending.next_levels & fitting).is_empty();
    if !state.uses_clues_alone() && endings.iter().any(is_possible) {
        endings.retain(is_possible);
    }
    endings
}

/// Works out the result of a round whose end the assistant missed, assuming that the player won it.
/// `left` is the last position that the assistant saw, and `revealed` is the whole board, if the
/// game showed it. Without `revealed`, several boards may fit `left`, and the one that pays the
/// fewest coins is used.
fn win(state: &Snapshot, left: &Puzzle, revealed: Option<Board>) -> Option<PossibleEnding> {
    let boards = match revealed.filter(|board| board.clues() == *left.clues()) {
        Some(board) => vec![board],
        None => fitting_boards(state, left),
    };
    let when_won = |board: &Board| Puzzle::showing(*board, !left.hidden() | board.multipliers());
    let coins = |won: &Puzzle| state.rules.round_coins(won, Some(Outcome::Won));
    let poorest = boards.iter().map(when_won).min_by_key(coins)?;
    let may_be_more = boards.iter().map(when_won).any(|won| coins(&won) > coins(&poorest));
    let result = RoundResult { outcome: Outcome::Won, coins: coins(&poorest), may_be_more };
    Some(ending(state, result, poorest.flips()))
}

/// Returns the boards that fit `puzzle` and can occur at a level that the player may be on.
fn fitting_boards(state: &Snapshot, puzzle: &Puzzle) -> Vec<Board> {
    let recipes: Vec<_> =
        state.round.levels.iter().flat_map(|level| state.rules.recipes(level)).collect();
    let mut boards = Vec::new();
    _ = grids::visit::<()>(puzzle, Positions::NONE, |board| {
        if state.uses_clues_alone() || recipes.iter().any(|recipe| recipe.deals(board)) {
            boards.push(board);
        }
        ControlFlow::Continue(())
    });
    boards
}

/// Works out the player's possible levels and their streak in the next round, assuming that this
/// round ended in `result` with at least `flips` cards flipped.
fn ending(state: &Snapshot, result: RoundResult, flips: u8) -> PossibleEnding {
    let after = |flips| state.round.next(state.rules, result.outcome, flips);
    // The next level depends on how many cards were flipped, and the assistant may have missed some
    // flips. So try every count from `flips` up to `STREAK_FLIPS` (8). There is no need to go
    // higher, because flips beyond the eighth don't affect the level.
    let possible_flips = flips..=flips.max(STREAK_FLIPS);
    let next_levels = possible_flips.flat_map(|flips| after(flips).levels.iter()).collect();
    PossibleEnding { result, next_levels, next_streak: after(flips).streak }
}
