//! The solver on a thread of its own, so that keys never wait for it.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::advice::{Answer, Query, is_settled};
use super::solver::Solver;
use crate::terminal::Waker;

const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(4).unwrap();

#[derive(Default)]
struct Desk {
    wanted: Vec<Query>,
    /// Found only by their query, so a stale one can't be shown.
    answers: HashMap<Query, Answer>,
    /// The solver while no thread has it. Its memo serves the next move too.
    resting: Option<Solver>,
}

impl Desk {
    fn next(&self) -> Option<Query> {
        self.wanted.iter().copied().find(|query| !self.answers.get(query).is_some_and(is_settled))
    }
}

/// A thread runs only while a question is open.
#[derive(Clone)]
pub(super) struct Advisor {
    desk: Arc<Mutex<Desk>>,
    waker: Waker,
}

impl Advisor {
    pub(super) fn new(waker: Waker) -> Self {
        Self {
            desk: Arc::new(Mutex::new(Desk { resting: Some(Solver::new()), ..Desk::default() })),
            waker,
        }
    }

    fn desk(&self) -> MutexGuard<'_, Desk> {
        self.desk.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sets the questions, in order. Work on any other stops.
    pub(super) fn ask(&self, wanted: Vec<Query>) {
        let mut desk = self.desk();
        desk.answers.retain(|query, _| wanted.contains(query));
        desk.wanted = wanted;
        if desk.next().is_some()
            && let Some(solver) = desk.resting.take()
        {
            let advisor = self.clone();
            if thread::Builder::new().spawn(move || advisor.work(solver)).is_err() {
                desk.resting = Some(Solver::new());
            }
        }
    }

    pub(super) fn answer(&self, query: &Query) -> Option<Answer> {
        self.desk().answers.get(query).cloned()
    }

    fn work(&self, solver: Solver) {
        let threads = thread::available_parallelism()
            .map_or(NonZeroUsize::MIN, |count| count.min(MOST_THREADS));
        let mut solver = solver.with_threads(threads);
        loop {
            let mut desk = self.desk();
            let Some(query) = desk.next() else { return desk.resting = Some(solver) };
            drop(desk);
            self.work_on(query, &mut solver);
        }
    }

    fn work_on(&self, query: Query, solver: &mut Solver) {
        let was_dropped = std::sync::atomic::AtomicBool::new(false);
        // Once dropped it stays so, or a search that was cut short could pass for finished.
        let is_unwanted = || {
            let is_dropped = !self.desk().wanted.contains(&query);
            was_dropped.fetch_or(is_dropped, std::sync::atomic::Ordering::Relaxed) || is_dropped
        };
        let post = |answer: Answer| {
            let is_news = answer.as_ref().map_or(true, |it| it.is_final || it.solution.is_none());
            if !is_unwanted() {
                self.desk().answers.insert(query, answer);
            }
            // Closer bounds can wait for the next turn of the spinner.
            if is_news {
                (self.waker)();
            }
        };
        post(query.answer(solver, &is_unwanted, &|analysis| post(Ok(analysis))));
    }
}
