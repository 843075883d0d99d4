//! What a board tells about its level.

use std::ops::ControlFlow;

use crate::voltorb::domain::{Level, Levels, Positions, Puzzle, Rules, grids};
use crate::voltorb::solver::{Candidates, Prior};

impl Levels {
    pub(crate) fn dealing(self, puzzle: &Puzzle, rules: Rules) -> Self {
        self.iter().filter(|&level| can_deal(rules, level, puzzle)).collect()
    }

    /// The level that deals `puzzle` most often.
    pub(crate) fn likeliest(self, puzzle: &Puzzle, rules: Rules) -> Option<Level> {
        let weight = |level| {
            Candidates::new(puzzle, Prior::Level(rules, level)).map_or(0, |all| all.weight())
        };
        self.known().or_else(|| self.iter().max_by_key(|&level| weight(level)))
    }
}

fn can_deal(rules: Rules, level: Level, puzzle: &Puzzle) -> bool {
    let recipes = Prior::Level(rules, level).recipes(puzzle.clues());
    let stop_if_dealt = |board| {
        if recipes.iter().any(|recipe| recipe.deals(board)) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    !recipes.is_empty() && grids::visit(puzzle, Positions::NONE, stop_if_dealt).is_break()
}
