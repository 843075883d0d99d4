//! Runs the solver on a background thread, so that the interface keeps responding to keys during a
//! search.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use thiserror::Error;

use super::{Analysis, Query, Watch};
use crate::voltorb::solver::{NoCandidates, Solver};

const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(4).unwrap();

#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum NoAnswer {
    #[error(transparent)]
    NoCandidates(#[from] NoCandidates),
    #[error("the solver failed on this position, but you can play on")]
    SolverFailed,
}

pub(crate) type Answer = Result<Analysis, NoAnswer>;

/// An answer from the solver's thread, with its query. One query may get several replies, each more
/// complete than the last.
pub(crate) struct SolverReply {
    query: Query,
    answer: Answer,
}

fn is_final(answer: &Answer) -> bool {
    answer.as_ref().map_or(true, |analysis| analysis.is_final)
}

struct Queue {
    questions: Vec<Query>,
    /// Kept between threads, since its table speeds up the next move's search.
    idle_solver: Option<Solver>,
}

/// Runs the solver on queued queries.
struct Worker {
    queue: Mutex<Queue>,
    post: Box<dyn Fn(SolverReply) + Send + Sync>,
}

impl Worker {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self, solver: Solver) {
        let threads =
            thread::available_parallelism().map_or(NonZeroUsize::MIN, |it| it.min(MOST_THREADS));
        let mut solver = solver.with_threads(threads);
        loop {
            let mut queue = self.queue();
            let Some(&query) = queue.questions.first() else {
                queue.idle_solver = Some(solver);
                return;
            };
            drop(queue);
            self.answer(query, &mut solver);
        }
    }

    fn answer(&self, query: Query, solver: &mut Solver) {
        // A withdrawn query may be asked again before the search ends, and its cut answer isn't
        // final.
        let was_cancelled = AtomicBool::new(false);
        let is_cancelled = || {
            let is_withdrawn = !self.queue().questions.contains(&query);
            was_cancelled.fetch_or(is_withdrawn, Relaxed) || is_withdrawn
        };
        let on_progress = |so_far: &dyn Fn() -> Analysis| {
            (self.post)(SolverReply { query, answer: Ok(so_far()) });
        };
        let watch =
            Watch { is_cancelled: &is_cancelled, on_progress: &on_progress, ..Watch::patient() };
        let answer = catch_unwind(AssertUnwindSafe(|| Ok(query.answer(solver, &watch)?)));
        if !is_cancelled() {
            self.queue().questions.retain(|&other| other != query);
            (self.post)(SolverReply {
                query,
                answer: answer.unwrap_or(Err(NoAnswer::SolverFailed)),
            });
        }
    }
}

/// Lets a screen send queries to the solver's background thread, and keeps the latest answer to
/// each.
#[derive(Clone)]
pub(crate) struct Analyst {
    worker: Arc<Worker>,
    /// The latest answer to each query, or `None` until one arrives.
    answers: HashMap<Query, Option<Answer>>,
}

impl Analyst {
    /// Pass what `post` gets on to [`Analyst::receive`].
    pub(crate) fn new(post: impl Fn(SolverReply) + Send + Sync + 'static) -> Self {
        let queue = Mutex::new(Queue { questions: Vec::new(), idle_solver: Some(Solver::new()) });
        Self { worker: Arc::new(Worker { queue, post: Box::new(post) }), answers: HashMap::new() }
    }

    /// Replaces the open questions, most urgent first. Work on any other is cancelled.
    pub(crate) fn ask(&mut self, questions: impl IntoIterator<Item = Query>) {
        let mut open: Vec<Query> = questions.into_iter().collect();
        self.answers = open.iter().map(|&query| (query, self.answer(&query).cloned())).collect();
        open.retain(|query| !self.answer(query).is_some_and(is_final));
        let mut queue = self.worker.queue();
        queue.questions = open;
        if !queue.questions.is_empty()
            && let Some(solver) = queue.idle_solver.take()
        {
            let worker = Arc::clone(&self.worker);
            if thread::Builder::new().spawn(move || worker.run(solver)).is_err() {
                queue.idle_solver = Some(Solver::new());
                queue.questions.drain(..).for_each(|query| {
                    (self.worker.post)(SolverReply { query, answer: Err(NoAnswer::SolverFailed) });
                });
            }
        }
    }

    /// Stores the reply's answer and returns it. `None` if its query is no longer wanted, or
    /// already has a final answer.
    pub(crate) fn receive(
        &mut self,
        SolverReply { query, answer }: SolverReply,
    ) -> Option<&Answer> {
        let known =
            self.answers.get_mut(&query).filter(|known| !known.as_ref().is_some_and(is_final))?;
        Some(known.insert(answer))
    }

    pub(crate) fn answer(&self, query: &Query) -> Option<&Answer> {
        self.answers.get(query)?.as_ref()
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.answers.values().any(|answer| !answer.as_ref().is_some_and(is_final))
    }
}
