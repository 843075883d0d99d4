//! The ladder of puzzles: ten rungs, each asking for a new technique or for longer proofs.

#[cfg(feature = "tables")]
mod breed;
mod needs;
mod table;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

#[cfg(feature = "tables")]
pub use self::breed::make_puzzle_table;
pub(crate) use self::needs::Needs;
pub(crate) use self::table::Pool;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub(crate) struct Rung(u8);

impl Rung {
    pub(crate) const FIRST: Self = Self(1);
    pub(crate) const TOP: Self = Self(10);

    /// The rungs that hard boards come from. Rung 7 needs no supposition, so it gets a fifth.
    pub(super) const HARD: [Self; 5] = [Self(7), Self(8), Self(8), Self(8), Self(9)];

    pub(crate) fn get(self) -> u8 {
        self.0
    }

    pub(crate) fn above(self) -> Self {
        Self(self.0 + 1).min(Self::TOP)
    }

    pub(crate) fn below(self) -> Self {
        Self(self.0 - 1).max(Self::FIRST)
    }
}

impl Default for Rung {
    fn default() -> Self {
        Self::FIRST
    }
}

impl TryFrom<u8> for Rung {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        (1..=Self::TOP.0).contains(&number).then_some(Self(number)).ok_or("no such rung")
    }
}

/// The rows' Voltorb counts and the columns', each sorted, whichever comes first.
#[cfg(any(test, feature = "tables"))]
type Shape = [[u8; 5]; 2];

#[cfg(any(test, feature = "tables"))]
fn shape(board: crate::voltorb::domain::Board) -> Shape {
    let mut shape = Shape::default();
    for line in crate::voltorb::domain::Line::all() {
        shape[usize::from(line.is_row())][line.offset()] = board.clues().get(line).voltorbs;
    }
    for counts in &mut shape {
        counts.sort_unstable();
    }
    shape.sort_unstable();
    shape
}
