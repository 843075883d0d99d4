//! Statistics of finished games: the attempts taken at each bridge length, and the best scores in
//! run mode, where the bridge grows after each crossing.

use std::cmp::Reverse;

use jiff::civil::Date;
use serde::Serialize;

use super::play::Play;
use super::save::{Crossing, Record};
use crate::bridge::domain::{LIVES, Length};
use crate::storage::{Problem, Records, Store, read_records};
use crate::streak::Days;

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
    #[serde(skip)]
    pub(crate) days: Days,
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
    /// The fewest attempts that a successful game took.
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
        Self::read_some(store, Records::All)
    }

    pub(crate) fn read_some(store: &Store, which: Records) -> (Self, Option<Problem>) {
        let mut stats = Self::default();
        let problem =
            read_records::<Play>(store, which, |date, record| stats.add(date, &record).is_some());
        stats.lengths.sort_by_key(|by_length| by_length.length);
        (stats, problem)
    }

    /// `None` if no real game could have had this result.
    fn add(&mut self, date: Date, record: &Record) -> Option<()> {
        match *record {
            Record::Crossing(ref crossing) => self.add_crossing(crossing),
            Record::Run { run_score, slips, daily, day } => {
                let is_possible =
                    (run_score == 0 || Length::new(run_score).is_ok()) && slips <= LIVES;
                let runs = if daily { &mut self.daily_runs } else { &mut self.runs };
                runs.days.add(day.unwrap_or(date), date);
                is_possible.then(|| runs.add(BestRun { score: run_score, slips, date }))
            }
        }
    }

    fn add_crossing(&mut self, crossing: &Crossing) -> Option<()> {
        let length = Length::new(crossing.length).ok()?;
        if crossing.attempts < crossing.slips.max(1) {
            return None;
        }
        self.games += 1;
        self.crossed += u64::from(crossing.crossed);
        let has_length = |by_length: &ByLength| by_length.length == length.get();
        let index = self.lengths.iter().position(has_length).unwrap_or_else(|| {
            self.lengths.push(ByLength {
                length: length.get(),
                par: length.par(),
                ..ByLength::default()
            });
            self.lengths.len() - 1
        });
        self.lengths[index].add(crossing);
        Some(())
    }
}
