//! A bridge: a series of steps, each with two glass panes of which only one holds the player.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use super::{Direction, Length};

/// A bridge with an upper and a lower glass pane at each step, of which only one is safe. As text,
/// it lists the safe panes from left to right, such as `UDD` for up, down, down.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bridge {
    length: Length,
    panes: Vec<Direction>,
}

/// Why a text isn't a [`Bridge`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseBridgeError {
    /// This character is neither `U` nor `D`.
    #[error("{0:?} is not a pane: use U and D")]
    Symbol(char),
    /// The text has this many steps, which is outside the allowed 3 to 20.
    #[error("a bridge has 3 to 20 steps, but this has {0}")]
    Length(usize),
}

impl Bridge {
    pub(super) fn build(length: Length, pane: impl FnMut() -> Direction) -> Self {
        Self { length, panes: std::iter::repeat_with(pane).take(length.get()).collect() }
    }

    /// Returns a bridge made of the first `length` steps of `self`. `self` must have at least that
    /// many.
    pub(super) fn first_steps(&self, length: Length) -> Self {
        Self { length, panes: self.panes.iter().copied().take(length.get()).collect() }
    }

    /// Returns the number of steps in the bridge.
    pub fn length(&self) -> Length {
        self.length
    }

    /// Whether the pane in `direction` at `step` holds the player's weight. Steps count from 0.
    /// Returns `false` for a step past the end of the bridge.
    pub fn holds(&self, step: usize, direction: Direction) -> bool {
        self.panes.get(step) == Some(&direction)
    }
}

impl fmt::Display for Bridge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.panes.iter().try_for_each(|pane| pane.fmt(f))
    }
}

impl FromStr for Bridge {
    type Err = ParseBridgeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let panes = text.chars().map(pane).collect::<Result<Vec<_>, _>>()?;
        let length = Length::new(panes.len()).map_err(|_| ParseBridgeError::Length(panes.len()))?;
        Ok(Self { length, panes })
    }
}

fn pane(symbol: char) -> Result<Direction, ParseBridgeError> {
    match symbol {
        'U' | 'u' => Ok(Direction::Up),
        'D' | 'd' => Ok(Direction::Down),
        _ => Err(ParseBridgeError::Symbol(symbol)),
    }
}
