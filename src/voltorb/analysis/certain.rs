//! Finds the hidden cards whose numbers can be deduced.

use super::Analysis;
use crate::voltorb::domain::{Card, Marks, Position, Positions, STREAK_FLIPS};

impl Analysis {
    pub(crate) fn certain_face(&self, at: Position) -> Option<Card> {
        let is_hidden = self.query.puzzle.card(at).is_none();
        let numbers = [Card::One, Card::Two, Card::Three];
        numbers.into_iter().find(|&card| is_hidden && self.odds.faces(at) == Marks::only(card))
    }

    /// Returns cards that can be flipped all at once, because their numbers are already known.
    pub(crate) fn certain_cards(&self) -> Positions {
        let Some(hinted) = self.hinted_card().filter(|&at| self.certain_face(at).is_some()) else {
            return Positions::NONE;
        };
        let puzzle = &self.query.puzzle;
        let certain_to_be = |card| -> Positions {
            Position::all().filter(|&at| self.certain_face(at) == Some(card)).collect()
        };
        let multipliers = certain_to_be(Card::Two) | certain_to_be(Card::Three);
        let flips_wanted = if self.query.rules.rewards_flips() {
            STREAK_FLIPS.saturating_sub(puzzle.flips())
        } else {
            0
        };

        // A 1 is worth flipping only toward the streak's 8 flips.
        let mut ones = certain_to_be(Card::One) & hinted.into();
        for one in certain_to_be(Card::One).iter() {
            if ones.len() + multipliers.len() < flips_wanted {
                ones = ones | one.into();
            }
        }

        let extra = |at| self.certain_face(at).map_or(0, |card| card.number() - 1);
        let multipliers_win = multipliers.iter().map(extra).sum::<u8>() == puzzle.surplus();
        let has_enough_flips = ones.len() + multipliers.len() >= flips_wanted;
        // The last 2 or 3 ends the round, so they wait until the streak has its flips.
        let multipliers_wait = !has_enough_flips || multipliers_win && !ones.is_empty();
        let cards = if multipliers_wait { ones } else { ones | multipliers };
        if cards.contains(hinted) { cards } else { hinted.into() }
    }
}
