//! Tests of reading the game from pictures. They draw the pictures that they need, instead of
//! loading screenshots.

#[path = "../../../../tests/support/drawing.rs"]
pub(super) mod drawing;
mod reader;
mod tracker;

use self::drawing::{Scene, Side};
use super::Reading;
use crate::voltorb::domain::{Board, Card};

/// The board that most tests use. Its 2s and 3s are A1, B3, B5 and D3. Its Voltorbs are A3, A5, B4,
/// C2, C5 and E4.
pub(super) const GRID: &str = "31010-11203-10110-11211-11101";

/// Returns the clues and face-up cards that should be read from a picture of `scene`.
pub(super) fn reading_of(scene: &Scene) -> Reading {
    let cards = scene.cards.map(|number| Card::ALL[usize::from(number)]);
    Reading {
        clues: Board::new(cards).clues(),
        faces: std::array::from_fn(|at| (scene.sides[at] == Side::Face).then_some(cards[at])),
    }
}
