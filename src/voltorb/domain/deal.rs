//! Dealing a board from a seed.

use super::deduction::is_no_guess;
use super::{Board, Level, Rules, Setup};
use crate::seed::Stream;

/// Deals the board for this round and level from the seed in `setup`.
pub(super) fn deal(setup: &Setup, round: u32, level: Level) -> Board {
    let rules = match setup.rules() {
        Rules::Classic => 0,
        Rules::Original => 1,
    };
    let labels = [rules, setup.is_no_guess().into(), round.into(), level.get().into()];
    let mut stream = Stream::new(setup.seed(), &labels);
    let recipes = setup.rules().recipes(level);
    let recipe = recipes[stream.below(recipes.len())];
    let mut cards = recipe.cards();
    loop {
        stream.shuffle(&mut cards);
        let board = Board::new(cards);
        if recipe.deals(board) && (!setup.is_no_guess() || is_no_guess(board)) {
            return board;
        }
    }
}
