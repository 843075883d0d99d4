//! A set of levels.

use std::ops::BitAnd;

use super::{Level, Rules};

/// The levels that a round may be on. Collect it from [`Level`]s.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Levels(u16);

impl Levels {
    pub(crate) fn any(rules: Rules) -> Self {
        rules.levels().collect()
    }

    pub(crate) fn given(level: Option<Level>, rules: Rules) -> Self {
        level.map_or_else(|| Self::any(rules), Self::from)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Level> {
        (1..u16::BITS as u8).filter(move |number| self.0 & 1 << number != 0).filter_map(Level::new)
    }

    pub(crate) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn contains(self, level: Level) -> bool {
        !(self & level.into()).is_empty()
    }

    /// The level, if there is just one.
    pub(crate) fn known(self) -> Option<Level> {
        self.iter().next().filter(|_| self.len() == 1)
    }
}

impl From<Level> for Levels {
    fn from(level: Level) -> Self {
        Self(1 << level.get())
    }
}

impl FromIterator<Level> for Levels {
    fn from_iter<I: IntoIterator<Item = Level>>(levels: I) -> Self {
        Self(levels.into_iter().fold(0, |bits, level| bits | Self::from(level).0))
    }
}

impl BitAnd for Levels {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
