//! The records: attempts against par, by length.

use std::collections::BTreeMap;

use serde::Serialize;

use super::play::Play;
use super::save::Record;
use crate::bridge::domain::Length;
use crate::storage::{Problem, Store, read_records};

#[derive(Debug, Default, Serialize)]
pub(crate) struct Stats {
    pub(crate) games: u64,
    pub(crate) crossed: u64,
    pub(crate) lengths: Vec<ByLength>,
}

#[derive(Debug, Default, Serialize)]
pub(crate) struct ByLength {
    pub(crate) length: usize,
    pub(crate) par: f64,
    pub(crate) games: u64,
    pub(crate) crossed: u64,
    /// These two count crossings only.
    pub(crate) best_attempts: Option<u32>,
    pub(crate) average_attempts: Option<f64>,
    pub(crate) slips: u64,
    #[serde(skip)]
    total_attempts: u64,
}

impl ByLength {
    fn add(&mut self, record: &Record) {
        self.games += 1;
        self.slips += u64::from(record.slips);
        if record.crossed {
            self.crossed += 1;
            self.total_attempts += u64::from(record.attempts);
            self.best_attempts = Some(record.attempts.min(self.best_attempts.unwrap_or(u32::MAX)));
            self.average_attempts = Some(self.total_attempts as f64 / self.crossed as f64);
        }
    }
}

impl Stats {
    pub(crate) fn read(store: &Store) -> (Self, Option<Problem>) {
        let mut lengths = BTreeMap::new();
        let problem = read_records::<Play>(store, |_, record| {
            let length =
                Length::new(record.length).ok().filter(|_| record.attempts >= record.slips.max(1));
            let empty = |length: Length| ByLength {
                length: length.get(),
                par: length.par(),
                ..ByLength::default()
            };
            length
                .map(|length| lengths.entry(length).or_insert_with(|| empty(length)).add(&record))
                .is_some()
        });
        let lengths: Vec<ByLength> = lengths.into_values().collect();
        let (games, crossed) =
            (lengths.iter().map(|it| it.games).sum(), lengths.iter().map(|it| it.crossed).sum());
        (Self { games, crossed, lengths }, problem)
    }
}
