//! Parses what a player types: the bridge's length, a move, and whether to retry after a fall.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

/// Why a typed line was refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum InputError {
    /// The player entered nothing when asked for the bridge's length.
    #[error("no length was entered: enter a number from 3 to 20")]
    EmptyLength,
    /// The length isn't a whole number.
    #[error("the bridge length must be a whole number, written in digits")]
    LengthNotANumber,
    /// The length is a number outside 3 to 20.
    #[error("the bridge length must be a number from 3 to 20")]
    LengthOutOfRange,
    /// The player entered nothing when asked for a move.
    #[error("no move was entered: enter U or D")]
    EmptyMove,
    /// The move isn't `U` or `D`.
    #[error("a move must be the capital letter U (up) or D (down)")]
    InvalidMove,
    /// The answer to "retry or quit?" is empty.
    #[error("no answer was entered: enter R or Q")]
    EmptyRetry,
    /// The answer after a fall isn't `R` or `Q`.
    #[error("the answer must be the capital letter R (retry) or Q (quit)")]
    InvalidRetry,
}

/// The number of steps of a bridge, from 3 to 20.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Length(usize);

impl Length {
    /// The shortest bridge.
    pub const MIN: Self = Self(3);
    /// The longest bridge.
    pub const MAX: Self = Self(20);
    pub(crate) const DAILY: Self = Self(12);

    /// The length with this many steps.
    pub fn new(steps: usize) -> Result<Self, InputError> {
        let allowed = (Self::MIN.0..=Self::MAX.0).contains(&steps);
        allowed.then_some(Self(steps)).ok_or(InputError::LengthOutOfRange)
    }

    /// The number of steps.
    pub fn get(self) -> usize {
        self.0
    }

    /// Returns the average number of attempts that a player with a perfect memory needs to cross
    /// the bridge. The player must guess once at each step, and half of the guesses end in a fall.
    /// One more attempt is needed for the successful crossing.
    pub fn par(self) -> f64 {
        1.0 + self.0 as f64 / 2.0
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Length {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        match bare(line) {
            "" => Err(InputError::EmptyLength),
            text if !is_integer(text) => Err(InputError::LengthNotANumber),
            text => Self::new(text.parse().map_err(|_| InputError::LengthOutOfRange)?),
        }
    }
}

/// The upper or the lower pane of a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    /// The upper pane, `U`.
    Up,
    /// The lower pane, `D`.
    Down,
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Up => "U",
            Self::Down => "D",
        })
    }
}

impl FromStr for Direction {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        match bare(line) {
            "U" => Ok(Self::Up),
            "D" => Ok(Self::Down),
            "" => Err(InputError::EmptyMove),
            _ => Err(InputError::InvalidMove),
        }
    }
}

/// The player's choice after falling off the bridge: try again or give up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum RetryChoice {
    /// Start again on the same bridge, `R`.
    Retry,
    /// End the game in failure, `Q`.
    Quit,
}

impl FromStr for RetryChoice {
    type Err = InputError;

    fn from_str(line: &str) -> Result<Self, InputError> {
        match bare(line) {
            "R" => Ok(Self::Retry),
            "Q" => Ok(Self::Quit),
            "" => Err(InputError::EmptyRetry),
            _ => Err(InputError::InvalidRetry),
        }
    }
}

fn bare(line: &str) -> &str {
    line.trim_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}')
}

fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}
