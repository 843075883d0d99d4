//! The chance that each card is a 1, a 2, a 3 or a Voltorb.

use super::candidates::Candidate;
use crate::voltorb::domain::{Card, Marks, Position};

/// Each card's exact chance of being a Voltorb, a 1, a 2 and a 3. A chance is 0 only for an
/// impossible face, and 1 only for a certain face.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Odds {
    weights: [[u64; 4]; 25],
}

impl Odds {
    pub(super) fn of(candidates: &[Candidate]) -> Self {
        let mut weights = [[0; 4]; 25];
        for candidate in candidates {
            for (faces, position) in weights.iter_mut().zip(Position::all()) {
                faces[usize::from(candidate.board.card(position).number())] += candidate.weight;
            }
        }
        Self { weights }
    }

    /// The chance that the card at `position` is `card`.
    pub fn chance(&self, position: Position, card: Card) -> f64 {
        let faces = self.weights[position.index()];
        faces[usize::from(card.number())] as f64 / faces.iter().sum::<u64>() as f64
    }

    /// The faces that the card at `position` can have.
    pub(crate) fn faces(&self, position: Position) -> Marks {
        Card::ALL.into_iter().filter(|&card| self.chance(position, card) > 0.0).collect()
    }
}
