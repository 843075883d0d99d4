//! Tracks which levels the player's real game could be on, since the assistant isn't always told
//! the level.

use std::ops::{BitAnd, ControlFlow};

use crate::voltorb::domain::{Level, Positions, Puzzle, Rules, grids};
use crate::voltorb::solver::Prior;

/// The levels that a round may be on, stored as one bit for each level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PossibleLevels(u16);

impl PossibleLevels {
    pub(crate) fn any(rules: Rules) -> Self {
        rules.levels().collect()
    }

    pub(crate) fn given(level: Option<Level>, rules: Rules) -> Self {
        level.map_or_else(|| Self::any(rules), Self::from)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Level> {
        (1..u16::BITS as u8).filter(move |number| self.0 & 1 << number != 0).filter_map(Level::new)
    }

    pub(crate) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The level, if only one is possible.
    pub(crate) fn known(self) -> Option<Level> {
        self.iter().next().filter(|_| self.len() == 1)
    }

    pub(crate) fn dealing(self, puzzle: &Puzzle, rules: Rules) -> Self {
        self.iter().filter(|&level| can_deal(rules, level, puzzle)).collect()
    }
}

fn can_deal(rules: Rules, level: Level, puzzle: &Puzzle) -> bool {
    let recipes = Prior::Level(rules, level).recipes(puzzle.clues());
    if recipes.is_empty() {
        return false;
    }
    let search = grids::visit(puzzle, Positions::NONE, |board| {
        if recipes.iter().any(|recipe| recipe.deals(board)) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    search.is_break()
}

impl From<Level> for PossibleLevels {
    fn from(level: Level) -> Self {
        Self(1 << level.get())
    }
}

impl FromIterator<Level> for PossibleLevels {
    fn from_iter<I: IntoIterator<Item = Level>>(levels: I) -> Self {
        Self(levels.into_iter().fold(0, |bits, level| bits | Self::from(level).0))
    }
}

impl BitAnd for PossibleLevels {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
