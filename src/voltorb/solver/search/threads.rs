//! Spreads a search over threads.
//!
//! Threads take tasks from a [`Plan`]. When no new task is ready, a thread helps with one that is
//! already running. The threads share their results through a cache, the transposition table. To
//! avoid repeating work, a thread that reaches a set of boards that another thread is solving
//! leaves that set until last. Chess programs know this scheme as ABDADA.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use super::cpu::Cpu;
use super::expand::Search;
use super::objective::Objective;
use super::table::TranspositionTable;
use crate::voltorb::solver::candidates::Candidate;
use crate::voltorb::solver::stop::Stopped;

pub(crate) trait Plan: Send {
    type Objective: Objective;
    type Task: Clone + PartialEq + Send;
    type Value;
    type Report;

    /// Returns the next task to start.
    fn next_task(&mut self) -> Option<Self::Task>;

    /// Computes the result of `task`. Several threads may work on the same task at once.
    fn solve(
        search: &mut Search<impl Cpu, Self::Objective>,
        task: &Self::Task,
    ) -> Result<Self::Value, Stopped>;

    /// Records the result of a finished task. It is called once for each task.
    fn record(&mut self, task: &Self::Task, value: Self::Value);

    /// Returns the answer so far.
    fn report(&self) -> Self::Report;
}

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
    /// The candidate boards. Each range that a task searches must be sorted by
    /// `Candidate::pattern`, so that boards with the same 2s and 3s are adjacent.
    pub(crate) candidates: &'a [Candidate],
    pub(crate) should_stop: &'a (dyn Fn() -> bool + Sync),
}

impl<C: Cpu, O: Objective> Team<'_, C, O> {
    /// Runs the tasks of `plan` until all are done or the search is stopped.
    pub(crate) fn carry_out<P: Plan<Objective = O>>(
        &self,
        plan: &mut P,
        on_progress: impl Fn(&dyn Fn() -> P::Report) + Sync,
    ) {
        let queue = Mutex::new(Queue { plan, running: Vec::new() });
        let queue = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        // A thread leaves its loop only when every task is done or the search is stopped. In both
        // cases this flag tells the other threads to stop too.
        let is_over = AtomicBool::new(false);
        let work = || {
            let should_stop = || is_over.load(Relaxed) || (self.should_stop)();
            let mut search = Search::new(self, &should_stop);
            // A `while let` would keep the queue locked during the task.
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

struct Queue<'a, P: Plan> {
    plan: &'a mut P,
    running: Vec<P::Task>,
}

impl<P: Plan> Queue<'_, P> {
    /// Returns a new task if one is ready, or else a running task for this thread to help with.
    fn next_task(&mut self) -> Option<P::Task> {
        let task = match self.plan.next_task() {
            Some(task) => task,
            None if self.running.is_empty() => return None,
            // Help with the oldest running task, which then goes to the back.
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
