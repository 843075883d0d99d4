//! Spreads a search over threads.
//!
//! Threads take tasks from a [`Plan`]. When no new task is ready, a thread joins one that is running.
//! Threads on the same task share their results through the transposition table, and each puts off
//! the sets that another is solving. Chess programs know this scheme as ABDADA.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use super::cpu::Cpu;
use super::expand::Search;
use super::objective::Objective;
use super::table::TranspositionTable;
use crate::voltorb::solver::candidates::Candidate;
use crate::voltorb::solver::stop::Stopped;

/// The top of a search: the tasks that it needs, and what their values prove.
pub(crate) trait Plan: Send {
    type Objective: Objective;
    type Task: Clone + PartialEq + Send;
    type Value;
    type Report;

    /// The next task to start. `None` if none is left, or if the rest must wait for a running one.
    fn next_task(&mut self) -> Option<Self::Task>;

    /// Does one task. Several threads may be doing the same one.
    fn solve(
        search: &mut Search<impl Cpu, Self::Objective>,
        task: &Self::Task,
    ) -> Result<Self::Value, Stopped>;

    /// Takes the value of a finished task. It is called once for each task.
    fn record(&mut self, task: &Self::Task, value: Self::Value);

    /// What is proven so far.
    fn report(&self) -> Self::Report;
}

/// What one search may use.
#[derive(Clone, Copy)]
pub(crate) struct Resources<'a> {
    pub(crate) table: &'a TranspositionTable,
    /// The number of threads, including the calling one.
    pub(crate) threads: usize,
    /// The working memory of all the threads together.
    pub(crate) scratch_bytes: usize,
}

/// Everything that the threads of one search share.
pub(crate) struct Team<'a, C, O> {
    pub(crate) cpu: C,
    pub(crate) resources: Resources<'a>,
    pub(crate) objective: &'a O,
    /// Each range of these that a task searches must be sorted by pattern.
    pub(crate) candidates: &'a [Candidate],
    pub(crate) should_stop: &'a (dyn Fn() -> bool + Sync),
}

impl<C: Cpu, O: Objective> Team<'_, C, O> {
    /// Does the tasks of `plan` until all are done or the search is stopped. After each task it
    /// calls `on_progress` with a function that gives the plan's report.
    pub(crate) fn carry_out<P: Plan<Objective = O>>(
        &self,
        plan: &mut P,
        on_progress: impl Fn(&dyn Fn() -> P::Report) + Sync,
    ) {
        let queue = Mutex::new(Queue { plan, running: Vec::new() });
        let queue = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        // A thread leaves only when every task is done or it was stopped. Either ends the search.
        let is_over = AtomicBool::new(false);
        let work = || {
            let should_stop = || is_over.load(Relaxed) || (self.should_stop)();
            let mut search = Search::new(self, &should_stop);
            // The closure releases the lock before the task starts. `while let` would hold it.
            for task in std::iter::from_fn(|| queue().next_task()) {
                let Ok(value) = P::solve(&mut search, &task) else { break };
                let was_first_to_finish = queue().finish(&task, value);
                if was_first_to_finish {
                    on_progress(&|| queue().plan.report());
                }
            }
            is_over.store(true, Relaxed);
        };
        std::thread::scope(|scope| {
            for _ in 1..self.resources.threads {
                // If the system refuses a thread, the others just do more of the tasks.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    }
}

/// A plan, with its tasks that have started and not yet finished.
struct Queue<'a, P: Plan> {
    plan: &'a mut P,
    running: Vec<P::Task>,
}

impl<P: Plan> Queue<'_, P> {
    /// A new task if one is ready, or else a running one to help with.
    fn next_task(&mut self) -> Option<P::Task> {
        let task = match self.plan.next_task() {
            Some(task) => task,
            None if self.running.is_empty() => return None,
            // It goes to the back of the list, so that the next helper joins a different task.
            None => self.running.remove(0),
        };
        self.running.push(task.clone());
        Some(task)
    }

    /// Records the value of `task`. Returns false if another thread had already finished it.
    fn finish(&mut self, task: &P::Task, value: P::Value) -> bool {
        let Some(index) = self.running.iter().position(|running| running == task) else {
            return false;
        };
        self.running.remove(index);
        self.plan.record(task, value);
        true
    }
}
