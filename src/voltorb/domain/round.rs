//! A single round: its board, the cards flipped so far, and the player's marks.

use super::{Board, Card, Event, Marks, Position, Positions, Puzzle};

/// How a round ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// Every 2 and 3 was flipped.
    Won,
    /// A Voltorb was flipped.
    Lost,
    /// The player stopped and took the coins.
    CashedOut,
}

/// One board, with the moves made on it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    board: Board,
    moves: Vec<Position>,
    marks: [Marks; 25],
    cashed_out: bool,
}

impl Round {
    pub(super) fn new(board: Board) -> Self {
        Self { board, moves: Vec::new(), marks: Default::default(), cashed_out: false }
    }

    /// The whole board, hidden cards included.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The flipped cards, in the order of their flips.
    pub fn moves(&self) -> &[Position] {
        &self.moves
    }

    /// The card at `position`, if it is face up.
    pub fn card(&self, position: Position) -> Option<Card> {
        self.moves.contains(&position).then(|| self.board.card(position))
    }

    /// The player's marks on a card.
    pub fn marks(&self, position: Position) -> Marks {
        self.marks[position.index()]
    }

    /// Returns the clues and the flipped number cards. A flipped Voltorb is left out.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle_after(self.moves.len())
    }

    pub(crate) fn puzzle_after(&self, moves: usize) -> Puzzle {
        Puzzle::showing(self.board, self.moves.iter().copied().take(moves).collect())
    }

    /// How the round ended, or `None` while it is in play.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.moves.last().is_some_and(|&last| self.board.card(last) == Card::Voltorb) {
            Some(Outcome::Lost)
        } else if (self.board.multipliers() - self.flipped()).is_empty() {
            Some(Outcome::Won)
        } else {
            self.cashed_out.then_some(Outcome::CashedOut)
        }
    }

    /// The count of flipped number cards, 1s included.
    pub fn flips(&self) -> u8 {
        (self.flipped() - self.board.places_of(Card::Voltorb)).len()
    }

    fn flipped(&self) -> Positions {
        self.moves.iter().copied().collect()
    }

    pub(super) fn flip(&mut self, position: Position) -> Event {
        if self.card(position).is_some() {
            return Event::AlreadyFlipped(position);
        }
        self.moves.push(position);
        self.marks[position.index()] = Marks::default();
        Event::Flipped(position, self.board.card(position))
    }

    pub(super) fn mark(&mut self, position: Position, marks: Marks) -> Event {
        if self.card(position).is_some() {
            return Event::AlreadyFlipped(position);
        }
        let before = std::mem::replace(&mut self.marks[position.index()], marks);
        if !marks.is_empty() {
            Event::Marked(position, marks)
        } else if before.is_empty() {
            Event::NotMarked(position)
        } else {
            Event::Unmarked(position)
        }
    }

    pub(super) fn cash_out(&mut self) -> Event {
        self.cashed_out = true;
        Event::CashedOut
    }
}
