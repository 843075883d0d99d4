//! Seeds, and the random numbers that they fix for ever.
//!
//! rand may change its shuffles and ranges between releases, so only the generator's raw output
//! is used.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng, TryRng};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone)]
pub(crate) struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// The stream for one use of a seed. Different `labels` give unrelated streams.
    pub(crate) fn new(seed: u64, labels: &[u64]) -> Self {
        let start = Xoshiro256PlusPlus::seed_from_u64;
        Self(labels.iter().fold(start(seed), |mut source, label| start(source.next_u64() ^ label)))
    }

    /// A uniform number in `0..bound`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let unbiased = u64::MAX - u64::MAX % bound;
        loop {
            let draw = self.0.next_u64();
            if draw < unbiased {
                return (draw % bound) as usize;
            }
        }
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// A number that differs from run to run.
fn unpredictable() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| Timestamp::now().as_nanosecond() as u64)
}

/// A seed for a new game, short enough to read out to a friend.
pub(crate) fn fresh_seed() -> u64 {
    unpredictable() % 1_000_000_000
}

/// Where a game's seed came from, which decides whether it is saved and recorded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Origin {
    Random { id: u32 },
    Chosen,
    Daily { date: Date },
    Practice,
}

/// A seed with its origin.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seed {
    #[serde(rename = "seed")]
    pub(crate) number: u64,
    pub(crate) origin: Origin,
}

impl Seed {
    pub(crate) fn random() -> Self {
        Self { number: fresh_seed(), origin: Origin::Random { id: unpredictable() as u32 } }
    }

    pub(crate) fn chosen(number: u64) -> Self {
        Self { number, origin: Origin::Chosen }
    }

    /// The date's digits are the seed, so 2026-12-25 is 20261225.
    pub(crate) fn daily(date: Date) -> Self {
        let digits =
            i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
        Self { number: digits.unsigned_abs(), origin: Origin::Daily { date } }
    }

    pub(crate) fn for_practice(self) -> Self {
        Self { origin: Origin::Practice, ..self }
    }

    pub(crate) fn date(self) -> Option<Date> {
        match self.origin {
            Origin::Daily { date } => Some(date),
            _ => None,
        }
    }

    /// The name of the save for a game whose other set-up choices read `setup`.
    pub(crate) fn slot(self, setup: &str) -> Option<String> {
        match self.origin {
            Origin::Random { .. } => Some(setup.to_owned()),
            Origin::Chosen => Some(format!("{setup}-seed-{}", self.number)),
            Origin::Daily { date } => Some(format!("daily-{date}")),
            Origin::Practice => None,
        }
    }

    /// What tells this game from every other in the records, if it belongs there. Every play of
    /// one daily game has the same id, so only the first is recorded.
    pub(crate) fn record_id(self) -> Option<String> {
        match self.origin {
            Origin::Random { id } => Some(format!("{}-{id:08x}", self.number)),
            Origin::Daily { date } => Some(format!("daily-{date}")),
            Origin::Chosen | Origin::Practice => None,
        }
    }
}

/// The date in UTC.
pub(crate) fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}
