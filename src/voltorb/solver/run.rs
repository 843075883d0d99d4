//! The `Solver`, which keeps its cache of results from one search to the next.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::Solution;
use super::search::{Budget, Resources, TranspositionTable, scratch_bytes};
use super::stop::Stopped;
use crate::voltorb::domain::{Position, Positions};

/// The fewest candidate boards for which a search uses extra threads. With fewer, starting a thread
/// takes longer than the search itself.
const WORTH_THREADS: usize = 64;
const MOST_THREADS: usize = 64;

/// Which cards' values a search finds, besides the best one's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scope {
    /// No other, which is quickest.
    BestCard,
    /// This card's.
    Card(Position),
    /// Every hidden card's.
    EveryCard,
}

impl Scope {
    pub(super) fn cards(self) -> Positions {
        match self {
            Self::BestCard => Positions::NONE,
            Self::Card(at) => at.into(),
            Self::EveryCard => Positions::ALL,
        }
    }
}

/// Receives a search's progress, and can stop the search.
///
/// Pass `&()` to let the search run to its end. Pass an `&AtomicBool` to stop the search when that
/// flag is set to true.
pub trait Watcher: Sync {
    /// Whether the search should stop now. Every thread of the search asks this often.
    fn should_stop(&self) -> bool {
        false
    }

    /// Called as the bounds narrow. `so_far` puts together what is known by now.
    fn progress(&self, _so_far: &dyn Fn() -> Solution) {}
}

impl Watcher for () {}

impl Watcher for AtomicBool {
    fn should_stop(&self) -> bool {
        self.load(Relaxed)
    }
}

/// Searches for perfect play. A solver caches results, so reusing it saves time. Reuse never
/// changes an exact answer.
#[derive(Debug, Default)]
pub struct Solver {
    extra_threads: usize,
    /// The memory and threads that searches may use.
    budget: Option<Budget>,
    table: TranspositionTable,
}

impl Solver {
    /// A solver that works on the calling thread alone.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses up to this many threads, the calling one included.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        let extra_threads = threads.get().min(MOST_THREADS) - 1;
        Self {
            extra_threads,
            budget: self.budget.filter(|_| extra_threads == self.extra_threads),
            ..self
        }
    }

    pub(super) fn resources_for(
        &mut self,
        candidates: usize,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Resources<'_>, Stopped> {
        let budget = *self.budget.get_or_insert_with(|| Budget::available(self.extra_threads));
        let threads_that_fit = budget.scratch_bytes / scratch_bytes(candidates);
        if threads_that_fit == 0 {
            return Err(Stopped);
        }
        self.table.start_search(candidates, budget.table_bytes, should_stop)?;
        let threads_wanted = if candidates < WORTH_THREADS { 1 } else { budget.extra_threads + 1 };
        let threads = threads_wanted.min(threads_that_fit);
        Ok(Resources { table: &self.table, threads, scratch_bytes: budget.scratch_bytes })
    }
}
