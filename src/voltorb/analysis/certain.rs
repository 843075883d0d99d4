//! The cards whose faces are certain, which the assistant can take all at once.

use super::Analysis;
use crate::voltorb::domain::{Card, Marks, Position, Positions, STREAK_FLIPS};

impl Analysis {
    /// The number that a hidden card must be, if it can be only one.
    pub(crate) fn certain_face(&self, at: Position) -> Option<Card> {
        let is_hidden = self.query.puzzle.card(at).is_none();
        let numbers = [Card::One, Card::Two, Card::Three];
        numbers.into_iter().find(|&card| is_hidden && self.odds.faces(at) == Marks::only(card))
    }

    /// The hinted card, if its face is certain, together with the other certain cards that are
    /// worth flipping. Any order of flipping them is as good as any other.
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

        // A 1 pays nothing, so the player flips only as many as the streak needs.
        let mut ones = certain_to_be(Card::One) & hinted.into();
        for one in certain_to_be(Card::One).iter() {
            if ones.len() + multipliers.len() < flips_wanted {
                ones = ones | one.into();
            }
        }

        let extra = |at| self.certain_face(at).map_or(0, |card| card.number() - 1);
        let multipliers_win = multipliers.iter().map(extra).sum::<u8>() == puzzle.surplus();
        let has_enough_flips = ones.len() + multipliers.len() >= flips_wanted;
        // A hidden 2 or 3 keeps the round open. So they wait while a win would cut the 1s off, and
        // while the streak still needs flips from cards that aren't certain yet.
        let multipliers_wait = !has_enough_flips || multipliers_win && !ones.is_empty();
        let cards = if multipliers_wait { ones } else { ones | multipliers };
        if cards.contains(hinted) { cards } else { hinted.into() }
    }
}
