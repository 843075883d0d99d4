//! How a picture differs from what the assistant already knows.

use super::reader::{Faces, Reading, Unreadable};
use crate::voltorb::analysis::ObservedRound;
use crate::voltorb::control::assistant::Entry;
use crate::voltorb::domain::{Board, Card, Position, Puzzle};
use crate::voltorb::session::Snapshot;

/// The entries that bring the visit up to date with one picture, such as a dropped file. There are none
/// if it shows nothing new.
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

/// Starts a round on another board. `revealed` is the whole board of the round in play, if it was seen.
pub(super) fn new_round(puzzle: Puzzle, now: &Snapshot, revealed: Option<Board>) -> Entry {
    match now.round.clues {
        Some(_) => Entry::NextBoard { puzzle, revealed },
        None => Entry::Position { puzzle, level: None },
    }
}

/// The cards that a picture shows face up, and that the round in play doesn't have yet.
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

    /// Whether it can only be the game turning up the cards at the end of a round.
    pub(super) fn is_reveal(&self) -> bool {
        match self.voltorbs().count() {
            0 => false,
            // A player flips at most one Voltorb, and the round isn't won at that point.
            1 => {
                self.has_every_multiplier() || (self.len() > 1 && self.ahead_of_reveal().is_empty())
            }
            _ => true,
        }
    }

    /// Whether some of the new cards complete the leftmost columns. The reveal goes column by column,
    /// so its first steps look like that, but a player can flip the same cards.
    pub(super) fn may_be_reveal(&self) -> bool {
        self.ahead_of_reveal().len() < self.len()
    }

    /// The new cards to the right of the complete columns, which the reveal can't have reached yet.
    pub(super) fn ahead_of_reveal(&self) -> Vec<(Position, Card)> {
        let hidden = Position::all().filter(|at| self.reading.faces[at.index()].is_none());
        let complete_columns = hidden.map(Position::column).min().unwrap_or(5);
        self.new_cards.iter().copied().filter(|(at, _)| at.column() >= complete_columns).collect()
    }

    /// Whether the round is won or lost, if the player flipped these cards.
    pub(super) fn ends_round(&self) -> bool {
        self.voltorbs().next().is_some() || self.has_every_multiplier()
    }

    /// The entries for a player who flipped these cards.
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

/// The `faces` that `round` lacks, or has as something else because of a typing slip.
pub(super) fn new_cards(round: &ObservedRound, faces: &Faces) -> Vec<(Position, Card)> {
    Position::all()
        .filter_map(|at| Some((at, faces[at.index()]?)))
        .filter(|&(at, card)| round.card(at) != Some(card))
        .collect()
}
