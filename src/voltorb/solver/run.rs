//! Running a search: its threads, its memory and its stop signal.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use super::budget::Budget;
use super::candidates::Candidate;
use super::cpu::{Cpu, on_best_cpu};
use super::memo::Memo;
use super::win::greedy;
use super::win::plan::Plan;
use super::win::search::{Allowance, Search, Stopped, scratch_bytes};
use super::{Candidates, Solution};

/// Below this many candidates, starting a thread takes longer than the search.
const WORTH_THREADS: usize = 64;
const MOST_THREADS: usize = 64;

/// How much a search answers.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scope {
    /// The win chance and a best card.
    BestCard,
    /// Also the win chance of every hidden card, which takes longer.
    EveryCard,
}

/// Follows a search and can stop it. `()` never stops it, and an `AtomicBool` does once it is set.
pub trait Watcher: Sync {
    /// Asked often, from every thread of the search.
    fn should_stop(&self) -> bool {
        false
    }

    /// Told what is proven so far, each time that a part of the search ends.
    fn progress(&self, _so_far: &dyn Fn() -> Solution) {}
}

impl Watcher for () {}

impl Watcher for AtomicBool {
    fn should_stop(&self) -> bool {
        self.load(Relaxed)
    }
}

/// Searches for perfect play. Reusing one saves time, and never changes an exact answer.
#[derive(Debug, Default)]
pub struct Solver {
    extra_threads: usize,
    /// Found when it is first needed.
    budget: Option<Budget>,
    pub(super) memo: Memo,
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

    /// Finds the win chance and a best card.
    ///
    /// If `watcher` or the memory limit stops the search, the solution isn't exact, and holds the
    /// best card so far with proven bounds.
    pub fn solve(
        &mut self,
        candidates: &Candidates,
        scope: Scope,
        watcher: &impl Watcher,
    ) -> Solution {
        on_best_cpu!(cpu => self.solve_on(cpu, candidates, scope, watcher))
    }

    fn solve_on(
        &mut self,
        cpu: impl Cpu,
        candidates: &Candidates,
        scope: Scope,
        watcher: &impl Watcher,
    ) -> Solution {
        let mut plan = Plan::new(candidates, scope);
        // Whether it ended early shows in the plan.
        let _ = self.carry_out(cpu, &mut plan, candidates, watcher);
        plan.solution()
    }

    fn carry_out(
        &mut self,
        cpu: impl Cpu,
        plan: &mut Plan,
        candidates: &Candidates,
        watcher: &impl Watcher,
    ) -> Result<(), Stopped> {
        let should_stop = || watcher.should_stop();
        let mut set = greedy::copy(&candidates.list, &should_stop)?;
        plan.divide(&mut set, &should_stop)?;
        watcher.progress(&|| plan.solution());

        let largest = plan.open_parts().map(|part| part.len()).max().unwrap_or(0);
        let budget = self.make_room(largest, &should_stop)?;
        for part in plan.open_parts() {
            if part.len() > 1000 && should_stop() {
                return Err(Stopped);
            }
            set[part].sort_unstable_by_key(Candidate::pattern);
        }

        self.run_tasks(cpu, plan, &set, budget, watcher);
        Ok(())
    }

    /// Gets the memo ready for a set of this many candidates, and says what else the search may use.
    pub(super) fn make_room(
        &mut self,
        candidates: usize,

        should_stop: &dyn Fn() -> bool,
    ) -> Result<Budget, Stopped> {
        let budget = *self.budget.get_or_insert_with(|| Budget::available(self.extra_threads));
        let threads_that_fit = budget.scratch_bytes / scratch_bytes(candidates);
        if threads_that_fit == 0 || !self.memo.reserve(candidates, budget.memo_bytes, should_stop) {
            return Err(Stopped);
        }
        let extra_threads = if candidates < WORTH_THREADS {
            0
        } else {
            budget.extra_threads.min(threads_that_fit - 1)
        };
        Ok(Budget { extra_threads, ..budget })
    }

    fn run_tasks(
        &self,
        cpu: impl Cpu,
        plan: &mut Plan,
        set: &[Candidate],
        Budget { scratch_bytes, extra_threads, .. }: Budget,
        watcher: &impl Watcher,
    ) {
        let (plan, stopped) = (Mutex::new(plan), AtomicBool::new(false));
        let plan = || plan.lock().unwrap_or_else(PoisonError::into_inner);
        let work = || {
            let should_stop = || stopped.load(Relaxed) || watcher.should_stop();
            let threads = extra_threads + 1;
            let (stores, bytes) =
                (self.memo.store_limit() / threads as u64, scratch_bytes / threads);
            let allowance = Allowance { stores, bytes, shared: threads > 1 };
            let mut search = Search::new(cpu, &self.memo, &should_stop, allowance);
            // Fetched by a function, so that the lock is released before the search.
            for task in std::iter::from_fn(|| plan().next_task()) {
                let Ok(value) = search.after_flip(set, task.candidates.clone(), task.position)
                else {
                    return stopped.store(true, Relaxed);
                };
                if plan().finish(&task, value) {
                    watcher.progress(&|| plan().solution());
                }
            }
        };
        std::thread::scope(|scope| {
            for _ in 0..extra_threads {
                // A thread that the system refuses only leaves more tasks to the others.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::voltorb::domain::{Puzzle, Rules, Setup};
    use crate::voltorb::solver::Prior;
    use crate::voltorb::solver::cpu::Portable;

    /// Openings of every level, with sets of one block and of several.
    fn openings() -> impl Iterator<Item = Candidates> {
        let rules = Rules::Original;
        let opening = move |seed, level| {
            let board = Setup::new(rules, seed).with_level(level).unwrap().deal(1);
            Candidates::new(&Puzzle::new(board.clues()), Prior::Level(rules, level)).unwrap()
        };
        let all =
            (0..4).flat_map(move |seed| rules.levels().map(move |level| opening(seed, level)));
        all.filter(|candidates| candidates.count() < 600)
    }

    #[test]
    fn portable_instructions_give_the_same_answers() {
        for candidates in openings() {
            let native = Solver::new().solve(&candidates, Scope::EveryCard, &());
            assert!(native.is_exact());
            assert_eq!(
                Solver::new().solve_on(Portable, &candidates, Scope::EveryCard, &()),
                native
            );
        }
    }

    #[test]
    fn threads_and_history_change_no_answer() {
        let mut reused = Solver::new().with_threads(NonZeroUsize::new(3).unwrap());
        for candidates in openings() {
            for scope in [Scope::BestCard, Scope::EveryCard] {
                let alone = Solver::new().solve(&candidates, scope, &());
                assert_eq!(reused.solve(&candidates, scope, &()), alone);
            }
        }
    }
}
