//! Card faces, and the marks that a player notes on a card.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

/// The face of a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Card {
    /// Loses the round.
    Voltorb,
    /// Leaves the coins as they are.
    One,
    /// Doubles the coins.
    Two,
    /// Triples the coins.
    Three,
}

impl Card {
    /// Every face, in the order of its [number](Card::number).
    pub const ALL: [Self; 4] = [Self::Voltorb, Self::One, Self::Two, Self::Three];

    /// What the card adds to a line's sum, which is 0 for a Voltorb.
    pub fn number(self) -> u8 {
        self as u8
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '0' | 'x' | 'X' => Some(Self::Voltorb),
            '1' => Some(Self::One),
            '2' => Some(Self::Two),
            '3' => Some(Self::Three),
            _ => None,
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["X", "1", "2", "3"][*self as usize])
    }
}

/// Any set of the marks 1, 2, 3 and X.
///
/// ```
/// use voltorb_bridge::voltorb::domain::{Card, Marks};
///
/// let marks: Marks = "x1".parse()?;
/// assert_eq!(marks.toggled(Card::Three).to_string(), "13X");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Marks(u8);

/// The error for text that can't be parsed as a card's marks. The text is empty, or has a character
/// other than `1`, `2`, `3` or a Voltorb (`X`, `x` or `0`).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("marks are made of 1, 2, 3 and X")]
#[non_exhaustive]
pub struct ParseMarksError;

impl Marks {
    /// Whether the set has the mark for `card`.
    pub fn contains(self, card: Card) -> bool {
        self.0 >> card.number() & 1 == 1
    }

    /// Returns these marks with the mark for `card` added if it was absent, or removed if present.
    #[must_use]
    pub fn toggled(self, card: Card) -> Self {
        Self(self.0 ^ 1 << card.number())
    }

    /// Whether the set has no mark.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns the card values in this set, in the order 1, 2, 3, Voltorb.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        [Card::One, Card::Two, Card::Three, Card::Voltorb]
            .into_iter()
            .filter(move |&card| self.contains(card))
    }

    pub(crate) const ALL: Self = Self(15);

    /// The set as bits: bit 0 for the Voltorb, and bits 1 to 3 for the numbers.
    pub(crate) fn bits(self) -> u8 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub(crate) fn only(card: Card) -> Self {
        Self(1 << card.number())
    }

    pub(crate) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Whether the set has the mark for a 2 or for a 3.
    pub(crate) fn has_multiplier(self) -> bool {
        self.contains(Card::Two) || self.contains(Card::Three)
    }
}

impl FromIterator<Card> for Marks {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().fold(0, |bits, card| bits | 1 << card.number()))
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards().try_for_each(|card| write!(f, "{card}"))
    }
}

impl FromStr for Marks {
    type Err = ParseMarksError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let marks: Option<Self> = text.chars().map(Card::from_symbol).collect();
        marks.filter(|marks| !marks.is_empty()).ok_or(ParseMarksError)
    }
}
