//! Compares a picture of the game with what the assistant already knows, to find what has changed.

use super::reader::{Faces, Reading, Unreadable};
use crate::voltorb::analysis::ObservedRound;
use crate::voltorb::control::assistant::Entry;
use crate::voltorb::domain::{Board, Card, Position, Puzzle};
use crate::voltorb::session::Snapshot;

/// Returns the inputs, such as flips or new clues, that bring the assistant up to date with a
/// picture of the game. `reading` holds the picture's clues and face-up cards, and `now` is what
/// the assistant knows so far. The list is empty if the picture shows nothing new.
pub(crate) fn entries_for(reading: &Reading, now: &Snapshot) -> Result<Vec<Entry>, Unreadable> {
    if now.round.clues == Some(reading.clues) {
        let change = Change::between(&now.round, reading);
        return if change.is_reveal() { Err(Unreadable::RoundOver) } else { Ok(change.entries()) };
    }
    if now.ended.is_some_and(|ended| ended.round.clues == Some(reading.clues)) {
        return Err(Unreadable::RoundOver);
    }
    Ok(vec![new_round(reading.puzzle()?, now, None)])
}

/// Returns the input that tells the assistant to start a round on `puzzle`. `revealed` is the
/// previous round's board, if a picture showed all of that board face up.
pub(super) fn new_round(puzzle: Puzzle, now: &Snapshot, revealed: Option<Board>) -> Entry {
    match now.round.clues {
        Some(_) => Entry::NextBoard { puzzle, revealed },
        None => Entry::Position { puzzle, level: None },
    }
}

/// The cards that are face up in a picture, but that the assistant hasn't yet recorded for the
/// current round.
#[derive(Debug, Clone)]
pub(super) struct Change {
    reading: Reading,
    new_cards: Vec<(Position, Card)>,
}

impl Change {
    pub(super) fn between(round: &ObservedRound, reading: &Reading) -> Self {
        Self { reading: *reading, new_cards: new_cards(round, &reading.faces) }
    }

    pub(super) fn reading(&self) -> Reading {
        self.reading
    }

    pub(super) fn len(&self) -> usize {
        self.new_cards.len()
    }

    /// Whether the new face-up cards prove that the round is over. At the end of a round the game
    /// turns every card up by itself, so this is true when the player can't have flipped all the
    /// new cards.
    pub(super) fn is_reveal(&self) -> bool {
        match self.voltorbs().count() {
            0 => false,
            // One new Voltorb is usually the player's losing flip. But the game turned it up if:
            // - every 2 and 3 is face up, so the round was already won; or
            // - several cards are new and fit the game's reveal, which goes column by column from
            //   the left.
            1 => {
                self.has_every_multiplier() || (self.len() > 1 && self.ahead_of_reveal().is_empty())
            }
            _ => true,
        }
    }

    /// Whether the game, rather than the player, may have turned up some of the new cards. When a
    /// round ends, the game turns up whole columns, starting from the left. So a new card is
    /// suspect if its column, and every column to its left, is fully face up.
    pub(super) fn may_be_reveal(&self) -> bool {
        self.ahead_of_reveal().len() < self.len()
    }

    /// Returns the newly face-up cards that only the player can have flipped.
    ///
    /// The game also turns cards up, at the end of a round, but it does whole columns from left to
    /// right. So if column 3 still has a face-down card, the game hasn't reached columns 3 to 5,
    /// and any new card there is the player's.
    pub(super) fn ahead_of_reveal(&self) -> Vec<(Position, Card)> {
        let hidden = Position::all().filter(|at| self.reading.faces[at.index()].is_none());
        let complete_columns = hidden.map(Position::column).min().unwrap_or(5);
        self.new_cards.iter().copied().filter(|(at, _)| at.column() >= complete_columns).collect()
    }

    /// Whether flipping the cards in `new_cards` would end the round, by a win or a loss.
    pub(super) fn ends_round(&self) -> bool {
        self.voltorbs().next().is_some() || self.has_every_multiplier()
    }

    /// Converts the newly face-up cards into the entries that the player would otherwise have
    /// typed. One `Entry::Cards` holds all the number cards, and an `Entry::Lost` follows for each
    /// Voltorb.
    pub(super) fn entries(&self) -> Vec<Entry> {
        let mut numbers = self.new_cards.clone();
        numbers.retain(|&(_, card)| card != Card::Voltorb);
        let flips = (!numbers.is_empty()).then_some(Entry::Cards(numbers));
        flips.into_iter().chain(self.voltorbs().map(Entry::Lost)).collect()
    }

    fn voltorbs(&self) -> impl Iterator<Item = Position> {
        self.new_cards.iter().filter(|&&(_, card)| card == Card::Voltorb).map(|&(at, _)| at)
    }

    fn has_every_multiplier(&self) -> bool {
        self.reading.with_known_voltorbs().is_some_and(|puzzle| puzzle.is_won())
    }
}

/// Returns the face-up cards in `faces` that are missing from `round`. Also returns any card that
/// has a different value in `round`, for example because the player mistyped it.
pub(super) fn new_cards(round: &ObservedRound, faces: &Faces) -> Vec<(Position, Card)> {
    Position::all()
        .filter_map(|at| Some((at, faces[at.index()]?)))
        .filter(|&(at, card)| round.card(at) != Some(card))
        .collect()
}
