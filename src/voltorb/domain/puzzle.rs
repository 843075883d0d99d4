//! What a player sees of a round.

use thiserror::Error;

use super::{Board, Card, Clue, Clues, Line, Marks, Position, Positions};

/// What the player can see of a round: the clues, and the number cards flipped so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Puzzle {
    clues: Clues,
    /// The flipped numbers.
    faces: Board,
    /// The face-down cards that the player has worked out to be Voltorbs.
    voltorbs: Positions,
}

/// Why a flipped card doesn't fit a [`Puzzle`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RevealError {
    /// The card is a Voltorb.
    #[error("{0} is a Voltorb, so the round is already lost")]
    Voltorb(Position),
    /// The card at this position is already known to have a different value.
    #[error("{0} is given twice, with different numbers")]
    Twice(Position),
    /// The card doesn't fit this line's clue.
    #[error("{0}={1} contradicts the clue {3} of {2}")]
    Contradicts(Position, Card, Line, Clue),
}

/// A summary of one line's face-down cards: how many there are, their sum, and how many of them are
/// Voltorbs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Remainder {
    pub(crate) cards: u8,
    pub(crate) sum: u8,
    pub(crate) voltorbs: u8,
}

impl Remainder {
    pub(crate) fn numbers(self) -> u8 {
        self.cards - self.voltorbs
    }

    /// Whether a 2 or a 3 is still hidden.
    pub(crate) fn has_multiplier(self) -> bool {
        self.sum + self.voltorbs > self.cards
    }

    /// Whether one of the line's face-down cards can be `card`. Other lines' clues are ignored.
    fn allows(self, card: Card) -> bool {
        let rest = || {
            let voltorbs = self.voltorbs.checked_sub(u8::from(card == Card::Voltorb))?;
            let numbers = self.cards.checked_sub(1 + voltorbs)?;
            Some((numbers..=3 * numbers).contains(&self.sum.checked_sub(card.number())?))
        };
        rest().unwrap_or(false)
    }
}

impl Puzzle {
    /// Creates a puzzle with these clues and nothing flipped.
    pub fn new(clues: Clues) -> Self {
        Self { clues, faces: Board::BLANK, voltorbs: Positions::NONE }
    }

    /// Returns what the player sees of `board` after flipping the cards in `flipped`: the clues and
    /// the face-up numbers.
    pub(crate) fn showing(board: Board, flipped: Positions) -> Self {
        Self { faces: board.only(flipped), ..Self::new(board.clues()) }
    }

    /// Returns this puzzle with `card` face up at `position`.
    pub fn reveal(self, position: Position, card: Card) -> Result<Self, RevealError> {
        match self.card(position) {
            Some(known) if known == card => return Ok(self),
            Some(_) => return Err(RevealError::Twice(position)),
            None if card == Card::Voltorb => return Err(RevealError::Voltorb(position)),
            None if self.voltorbs.contains(position) => return Err(RevealError::Twice(position)),
            None => {}
        }
        self.check(position, card)?;
        Ok(Self { faces: self.faces.with(position, card), ..self })
    }

    /// Returns this puzzle with the face-down card at `position` known to be a Voltorb.
    pub fn with_voltorb(self, position: Position) -> Result<Self, RevealError> {
        if self.card(position).is_some() {
            return Err(RevealError::Twice(position));
        }
        self.check(position, Card::Voltorb)?;
        Ok(Self { voltorbs: self.voltorbs | position.into(), ..self })
    }

    pub(crate) fn known_voltorbs(&self) -> Positions {
        self.voltorbs
    }

    pub(crate) fn check(&self, position: Position, card: Card) -> Result<(), RevealError> {
        match position.lines().into_iter().find(|&line| !self.left_in(line).allows(card)) {
            Some(line) => Err(RevealError::Contradicts(position, card, line, self.clues.get(line))),
            None => Ok(()),
        }
    }

    /// Returns the values (1, 2, 3 or Voltorb) that the clues of its row and column allow for the
    /// card at `position`.
    pub(crate) fn allowed(&self, position: Position) -> Marks {
        Card::ALL.into_iter().filter(|&card| self.check(position, card).is_ok()).collect()
    }

    /// The ten clues.
    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    /// The card at `position`, if it is face up.
    pub fn card(&self, position: Position) -> Option<Card> {
        Some(self.faces.card(position)).filter(|&card| card != Card::Voltorb)
    }

    /// Whether every 2 and 3 is face up. The clues are enough to tell.
    pub fn is_won(&self) -> bool {
        self.surplus() == 0
    }

    /// Whether one more flip could win the round, if the flipped card has one of the values in
    /// `faces`.
    pub(crate) fn may_be_won_by(&self, faces: Marks) -> bool {
        faces.cards().any(|card| card.number() == self.surplus() + 1)
    }

    /// Returns how much larger the sum of the hidden numbers is than if they were all 1s.
    pub(crate) fn surplus(&self) -> u8 {
        let total = self.clues.total();
        total.sum + total.voltorbs - self.faces.sum(Positions::ALL) - self.hidden().len()
    }

    pub(crate) fn hidden(&self) -> Positions {
        self.faces.places_of(Card::Voltorb)
    }

    pub(crate) fn flips(&self) -> u8 {
        25 - self.hidden().len()
    }

    /// The product of the flipped numbers.
    pub(crate) fn product(&self) -> u64 {
        let count = |card| self.faces.places_of(card).len().into();
        2u64.pow(count(Card::Two)) * 3u64.pow(count(Card::Three))
    }

    pub(crate) fn faces(&self) -> Board {
        self.faces
    }

    pub(crate) fn left_in(&self, line: Line) -> Remainder {
        let clue = self.clues.get(line);
        Remainder {
            cards: (self.hidden() & line.positions()).len(),
            sum: clue.sum - self.faces.sum(line.positions()),
            voltorbs: clue.voltorbs,
        }
    }
}
