//! Rates how hard a board is to win without guessing, and deals boards of a given difficulty.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Pool, Prover, Rung};
use crate::seed::Stream;
use crate::voltorb::domain::recipe::free_places;
use crate::voltorb::domain::{
    Board, Card, Level, Line, Marks, Position, Positions, Puzzle, Rules, Setup,
};

/// The most random boards to try when looking for a puzzle of a given difficulty.
const MOST_TRIES: u32 = 200_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    /// `None` for a board that needs a guess, or that clear lines alone win.
    pub(crate) fn of(board: Board) -> Option<Self> {
        let mut flipped = Positions::NONE;
        let mut hardest = None;
        // The order doesn't matter, since a flip never makes another card harder to prove.
        while !(board.multipliers() - flipped).is_empty() {
            let puzzle = Puzzle::showing(board, flipped);
            let mut means = std::iter::once(None).chain(Self::VARIANTS.iter().copied().map(Some));
            let (used, safe) = means.find_map(|it| {
                Some((it, shown_safe(&puzzle, it) - flipped)).filter(|(_, safe)| !safe.is_empty())
            })?;
            flipped = flipped | safe;
            hardest = hardest.max(used);
        }
        hardest
    }

    /// Deals puzzle `number` (counted from 1) of `seed`. `None` if `level` has no such board.
    pub(crate) fn deal(
        self,
        rules: Rules,
        level: Option<Level>,
        seed: u64,
        number: u32,
    ) -> Option<(Board, Level)> {
        // "puzzle" in ASCII.
        const LABEL: u64 = 0x7075_7a7a_6c65;
        let mut stream = Stream::new(seed, &[LABEL, self as u64, number.into()]);
        let usual = match self {
            Self::Easy => 1..=4,
            Self::Medium => 3..=6,
            Self::Hard => {
                let rung = Rung::HARD[stream.below(Rung::HARD.len())];
                return rung.deal(Pool::All, rules, level, seed, number);
            }
        };
        let levels: Vec<Level> = rules.levels().filter(|it| usual.contains(&it.get())).collect();
        let level = level.unwrap_or_else(|| levels[stream.below(levels.len())]);
        let setup =
            Setup::new(rules, stream.below(u32::MAX as usize) as u64).with_level(level).ok()?;
        let board =
            (1..=MOST_TRIES).map(|it| setup.deal(it)).find(|&it| Self::of(it) == Some(self))?;
        Some((board, level))
    }
}

fn shown_safe(puzzle: &Puzzle, means: Option<Difficulty>) -> Positions {
    match means {
        None => free_places(puzzle.clues()),
        Some(Difficulty::Easy) => {
            let is_found = |&at: &Position| puzzle.allowed(at) == Marks::only(Card::Voltorb);
            let found: Positions = puzzle.hidden().iter().filter(is_found).collect();
            let complete = Line::all().filter(|&line| {
                (found & line.positions()).len() == puzzle.clues().get(line).voltorbs
            });
            complete.fold(Positions::NONE, |safe, line| safe | line.positions()) - found
        }
        Some(Difficulty::Medium) => Prover::new(puzzle).after_readings().safe(),
        Some(Difficulty::Hard) => Prover::new(puzzle).after_suppositions().safe(),
    }
}
