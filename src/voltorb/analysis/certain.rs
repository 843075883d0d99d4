//! Finds the hidden cards whose numbers can be deduced. The assistant can advise flipping several
//! of them at once, and the player needn't type what they showed.

use super::Analysis;
use crate::voltorb::domain::{Card, Marks, Position, Positions, STREAK_FLIPS};

impl Analysis {
    /// Returns the number on the hidden card `at`, if it is certain to be that number.
    pub(crate) fn certain_face(&self, at: Position) -> Option<Card> {
        let is_hidden = self.query.puzzle.card(at).is_none();
        let numbers = [Card::One, Card::Two, Card::Three];
        numbers.into_iter().find(|&card| is_hidden && self.odds.faces(at) == Marks::only(card))
    }

    /// Returns cards that can be flipped all at once, because their numbers are already known. The
    /// set holds the hinted card, and any other known cards that are worth flipping. It is empty if
    /// the hinted card's number isn't known.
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

        // Flipping a 1 adds no coins, but it counts towards the 8 flips that a round needs to
        // extend the player's streak. So include the hinted card if it is a 1, and other 1s only as
        // needed to reach 8 flips.
        let mut ones = certain_to_be(Card::One) & hinted.into();
        for one in certain_to_be(Card::One).iter() {
            if ones.len() + multipliers.len() < flips_wanted {
                ones = ones | one.into();
            }
        }

        let extra = |at| self.certain_face(at).map_or(0, |card| card.number() - 1);
        let multipliers_win = multipliers.iter().map(extra).sum::<u8>() == puzzle.surplus();
        let has_enough_flips = ones.len() + multipliers.len() >= flips_wanted;
        // A round extends the player's streak only if at least 8 cards are flipped, and flipping
        // the last 2 or 3 ends the round. So hold back the known 2s and 3s if the known cards are
        // too few to reach 8 flips. Also hold them back if they would win the round while there are
        // still cards in `ones` to flip.
        let multipliers_wait = !has_enough_flips || multipliers_win && !ones.is_empty();
        let cards = if multipliers_wait { ones } else { ones | multipliers };
        if cards.contains(hinted) { cards } else { hinted.into() }
    }
}
