//! Which pane holds at each step.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use super::{Direction, Length};

/// A bridge, written as the panes that hold from left to right, such as `UDD`.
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
    /// It has this many steps.
    #[error("a bridge has 3 to 20 steps, but this has {0}")]
    Length(usize),
}

impl Bridge {
    pub(super) fn build(length: Length, pane: impl FnMut() -> Direction) -> Self {
        Self { length, panes: std::iter::repeat_with(pane).take(length.get()).collect() }
    }

    /// A bridge of just the first `length` steps of this one, which must have at least that many.
    pub(super) fn first_steps(&self, length: Length) -> Self {
        Self { length, panes: self.panes.iter().copied().take(length.get()).collect() }
    }

    /// Its number of steps.
    pub fn length(&self) -> Length {
        self.length
    }

    /// Whether a pane holds. Steps count from 0, and nothing holds past the end.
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
