//! Seeds and random numbers. A seed must give the same game in every release.
//!
//! The `rand` crate may change how it shuffles, or how it picks a number from a range, between its
//! versions. So this module takes only raw random bits from `rand`, and does the rest itself.

use std::time::{Duration, SystemTime};

use jiff::civil::{Date, date};
use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng, TryRng};
use serde::{Deserialize, Serialize};

use crate::i18n::{Phrase, say};

#[derive(Debug, Clone)]
pub(crate) struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// One seed with different `labels` gives unrelated sequences.
    pub(crate) fn new(seed: u64, labels: &[u64]) -> Self {
        let start = Xoshiro256PlusPlus::seed_from_u64;
        Self(labels.iter().fold(start(seed), |mut source, label| start(source.next_u64() ^ label)))
    }

    /// A uniform number in `0..bound`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        // Avoids modulo bias.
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
    SysRng.try_next_u64().unwrap_or_else(|_| since_1970().as_nanos() as u64)
}

/// A seed for a new game, short enough to read out to a friend.
pub(crate) fn fresh_seed() -> u64 {
    unpredictable() % 1_000_000_000
}

/// Where a game's random seed came from. This decides whether the game is saved, and whether its
/// result goes into the records.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Origin {
    Random {
        id: u32,
    },
    Chosen,
    Daily {
        date: Date,
    },
    /// An earlier day's game, which is practice.
    PastDaily {
        date: Date,
    },
    Practice,
}

/// A seed for the random numbers, and where it came from (for example, the player or the date).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seed {
    #[serde(rename = "seed")]
    pub(crate) number: u64,
    pub(crate) origin: Origin,
}

impl Seed {
    /// Says where the seed came from, unless it is a random one.
    pub(crate) fn label(self) -> Option<Phrase> {
        match self.origin {
            Origin::Random { .. } => None,
            Origin::Chosen => Some(say!(seed, seed = self.number)),
            Origin::Daily { date } => Some(say!(daily, date)),
            Origin::PastDaily { date } => Some(say!(daily, date).then(" · ", say!(practice))),
            Origin::Practice => Some(say!(practice)),
        }
    }

    pub(crate) fn random() -> Self {
        Self { number: fresh_seed(), origin: Origin::Random { id: unpredictable() as u32 } }
    }

    /// The same boards in every run, for a game that counts in the records.
    #[cfg(test)]
    pub(crate) fn recorded(number: u64) -> Self {
        Self { number, ..Self::random() }
    }

    pub(crate) fn chosen(number: u64) -> Self {
        Self { number, origin: Origin::Chosen }
    }

    /// Returns the daily game's seed, which is made of the date's digits: 2026-12-25 gives
    /// 20261225.
    pub(crate) fn daily(date: Date) -> Self {
        let digits =
            i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
        Self { number: digits.unsigned_abs(), origin: Origin::Daily { date } }
    }

    pub(crate) fn past_daily(date: Date) -> Self {
        Self { origin: Origin::PastDaily { date }, ..Self::daily(date) }
    }

    pub(crate) fn is_practice(self) -> bool {
        matches!(self.origin, Origin::Practice | Origin::PastDaily { .. })
    }

    pub(crate) fn for_practice(self) -> Self {
        Self { origin: Origin::Practice, ..self }
    }

    pub(crate) fn date(self) -> Option<Date> {
        match self.origin {
            Origin::Daily { date } | Origin::PastDaily { date } => Some(date),
            _ => None,
        }
    }

    /// Returns the name under which a game with this seed is saved, or `None` for a practice game,
    /// which isn't saved.
    pub(crate) fn slot(self, setup: &str) -> Option<String> {
        match self.origin {
            Origin::Random { .. } => Some(setup.to_owned()),
            Origin::Chosen => Some(format!("{setup}-seed-{}", self.number)),
            Origin::Daily { date } => Some(format!("daily-{date}")),
            Origin::Practice | Origin::PastDaily { .. } => None,
        }
    }

    /// The records take each id once, so replaying a daily game adds no second result.
    pub(crate) fn record_id(self) -> Option<String> {
        match self.origin {
            Origin::Random { id } => Some(format!("{}-{id:08x}", self.number)),
            Origin::Daily { date } => Some(format!("daily-{date}")),
            Origin::Chosen | Origin::Practice | Origin::PastDaily { .. } => None,
        }
    }
}

/// The date in UTC.
pub(crate) fn today() -> Date {
    date_after(since_1970())
}

/// The time since the Unix epoch. jiff's `Timestamp::now` isn't used, because it panics if the
/// clock is set to the last day of the year 9999.
fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

fn date_after(since_1970: Duration) -> Date {
    date(1970, 1, 1).saturating_add(since_1970)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_reading_of_the_clock_gives_a_date() {
        let seconds = [86_399, 86_400, 1_798_227_225, 253_402_300_799, u64::MAX];
        assert_eq!(
            seconds.map(|seconds| date_after(Duration::from_secs(seconds)).to_string()),
            ["1970-01-01", "1970-01-02", "2026-12-25", "9999-12-31", "9999-12-31"]
        );
    }
}
