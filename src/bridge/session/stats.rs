//! The records: attempts against par, by length, and the best runs.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Serialize;

use super::play::Play;
use super::save::{Crossing, Record};
use crate::bridge::domain::{LIVES, Length};
use crate::storage::{Problem, Store, read_records};

#[derive(Debug, Default, Serialize)]
pub(crate) struct Stats {
    pub(crate) games: u64,
    pub(crate) crossed: u64,
    pub(crate) lengths: Vec<ByLength>,
    #[serde(skip_serializing_if = "Runs::is_empty")]
    pub(crate) runs: Runs,

    #[serde(skip_serializing_if = "Runs::is_empty")]
    pub(crate) daily_runs: Runs,
}

const BEST_RUNS: usize = 5;

#[derive(Debug, Default, Serialize)]
pub(crate) struct Runs {
    pub(crate) played: u64,
    pub(crate) best: Vec<BestRun>,
}

#[derive(Debug, Serialize)]
pub(crate) struct BestRun {
    pub(crate) score: usize,
    pub(crate) slips: u32,
    pub(crate) date: Date,
}

impl Runs {
    pub(crate) fn is_empty(&self) -> bool {
        self.played == 0
    }

    fn add(&mut self, run: BestRun) {
        self.played += 1;
        self.best.push(run);
        self.best.sort_by_key(|it| (Reverse(it.score), it.slips));
        self.best.truncate(BEST_RUNS);
    }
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
    fn add(&mut self, record: &Crossing) {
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
        let (mut lengths, mut runs) = (BTreeMap::new(), [(); 2].map(|()| Runs::default()));
        let problem = read_records::<Play>(store, |date, record| {
            let record = match record {
                Record::Crossing(crossing) => crossing,
                Record::Run { run_score, slips, daily } => {
                    let is_possible =
                        (run_score == 0 || Length::new(run_score).is_ok()) && slips <= LIVES;
                    return is_possible
                        .then(|| {
                            runs[usize::from(daily)].add(BestRun { score: run_score, slips, date });
                        })
                        .is_some();
                }
            };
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
        let [runs, daily_runs] = runs;
        (Self { games, crossed, lengths, runs, daily_runs }, problem)
    }
}
