//! The boards that a puzzle may be hiding, and how likely each is.

use std::ops::ControlFlow;

use thiserror::Error;

use super::Odds;
use super::outlook::Outlook;
use crate::voltorb::domain::recipe::{Recipe, free_places};
use crate::voltorb::domain::{Board, Card, Clues, Level, Levels, Positions, Puzzle, Rules, grids};

/// What is known of how a board was dealt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Prior {
    /// The board was dealt by these rules, at this level.
    Level(Rules, Level),
    /// The board was dealt by these rules, and each of their levels is equally likely.
    AnyLevel(Rules),
    /// The board was dealt by these rules, and each of these levels is equally likely.
    Among(Rules, Levels),
    /// Nothing is known, so every grid that fits the clues is equally likely.
    CluesAlone,
}

impl Prior {
    pub(crate) fn recipes(self, clues: &Clues) -> Vec<Recipe> {
        let mut recipes = match self {
            Self::Level(rules, level) => rules.recipes(level),
            Self::AnyLevel(rules) => {
                rules.levels().flat_map(|level| rules.recipes(level)).collect()
            }
            Self::Among(rules, levels) => {
                levels.iter().flat_map(|level| rules.recipes(level)).collect()
            }
            Self::CluesAlone => Vec::new(),
        };
        recipes.retain(|recipe| recipe.fits(clues));
        recipes
    }
}

/// Why the solver found no board that fits a puzzle.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum NoCandidates {
    /// No grid fits the clues and the flipped cards.
    #[error("no grid fits these clues and flipped cards")]
    NoGrid,
    /// Some grids fit the clues, but no level ever deals any of those grids.
    #[error("grids fit these clues, but no level deals any of them")]
    NoLevel,
    /// Some grids fit the clues, but they are dealt only at levels other than the given one.
    #[error("level {level} deals no such board; the levels that do: {}", listed(.fitting))]
    #[non_exhaustive]
    OtherLevels {
        /// The level that was given.
        level: Level,
        /// The levels that deal such a board.
        fitting: Vec<Level>,
    },
}

fn listed(levels: &[Level]) -> String {
    levels.iter().map(Level::to_string).collect::<Vec<_>>().join(", ")
}

/// A board that the puzzle may be hiding. Its `weight` is proportional to its probability.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Candidate {
    pub(super) board: Board,
    pub(super) weight: u64,
}

impl Candidate {
    /// Returns the board's pattern: where its 2s and 3s lie, as bits. Boards with the same pattern
    /// are won by the same flips.
    pub(super) fn pattern(&self) -> u64 {
        self.board.only(self.board.multipliers()).bits()
    }
}

/// The weight that a recipe's boards share. Integers add up the same in any order. Each board gets
/// over 2^33, and sums stay far below 2^63, since few of a recipe's boards fit any clues.
const RECIPE_WEIGHT: u128 = 1 << 74;

/// The candidates of a puzzle: the boards that fit it and that could have been dealt. There is at
/// least one.
#[derive(Debug, Clone)]
pub struct Candidates {
    pub(super) puzzle: Puzzle,
    pub(super) list: Vec<Candidate>,
    pub(super) outlook: Outlook,
}

impl Candidates {
    /// Lists the boards that fit `puzzle` and that could have been dealt under `prior`.
    pub fn new(puzzle: &Puzzle, prior: Prior) -> Result<Self, NoCandidates> {
        let list = match prior {
            Prior::CluesAlone => weighed(puzzle, |_| 1),
            _ => dealt(puzzle, &prior.recipes(puzzle.clues())),
        };
        if list.is_empty() {
            return Err(diagnose(puzzle, prior));
        }
        Ok(Self { puzzle: *puzzle, outlook: Outlook::of(&list), list })
    }

    /// The number of candidate boards.
    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// In proportion to the chance that one of these boards is dealt.
    pub(crate) fn weight(&self) -> u64 {
        self.list.iter().map(|candidate| candidate.weight).sum()
    }

    /// Each card's chances of being a Voltorb, a 1, a 2 and a 3.
    pub fn odds(&self) -> Odds {
        Odds::of(&self.list)
    }
}

fn dealt(puzzle: &Puzzle, recipes: &[Recipe]) -> Vec<Candidate> {
    if recipes.is_empty() {
        return Vec::new();
    }
    let weight_in = |recipe: &Recipe| (RECIPE_WEIGHT / u128::from(recipe.boards)) as u64;
    let recipes: Vec<_> = recipes.iter().map(|recipe| (recipe, weight_in(recipe))).collect();
    let free_places = free_places(puzzle.clues());
    weighed(puzzle, |board| {
        // With the same clues, equal counts of 3s mean equal counts of 2s.
        let threes = board.places_of(Card::Three).len();
        let free = board.multipliers() & free_places;
        let dealers =
            recipes.iter().filter(|(recipe, _)| recipe.threes == threes && recipe.accepts(free));
        dealers.map(|(_, weight)| weight).sum()
    })
}

fn weighed(puzzle: &Puzzle, weigh: impl Fn(Board) -> u64) -> Vec<Candidate> {
    let mut list = Vec::new();
    let _ = grids::visit::<()>(puzzle, Positions::NONE, |board| {
        let weight = weigh(board);
        if weight > 0 {
            list.push(Candidate { board, weight });
        }
        ControlFlow::Continue(())
    });
    list
}

fn diagnose(puzzle: &Puzzle, prior: Prior) -> NoCandidates {
    if grids::find(puzzle, Positions::NONE).is_none() {
        return NoCandidates::NoGrid;
    }
    let Prior::Level(rules, level) = prior else { return NoCandidates::NoLevel };
    let fits = |&other: &Level| {
        !dealt(puzzle, &Prior::Level(rules, other).recipes(puzzle.clues())).is_empty()
    };
    let fitting: Vec<Level> = rules.levels().filter(fits).collect();
    if fitting.is_empty() {
        NoCandidates::NoLevel
    } else {
        NoCandidates::OtherLevels { level, fitting }
    }
}
