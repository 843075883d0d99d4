//! Prints line mode's answers, as blocks or as spoken sentences.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{mem, panic, thread};

use crate::cli::{Console, LineStyle};
use crate::i18n::{Message, Phrase, Say, say};
use crate::voltorb::analysis::{Analysis, Query, Watch};
use crate::voltorb::solver::{NoCandidates, Solver};
use crate::voltorb::text::{report, spoken};

/// How long a search may take before the player hears that it is running.
const SILENT_WAIT: Duration = Duration::from_secs(1);

pub(crate) struct Printer<'a> {
    console: &'a mut Console<dyn Write + 'a>,
    /// The first failure to print. It ends the loop once the command has been carried out.
    failure: Option<io::Error>,
    answer: Vec<Phrase>,
    last_answer: Vec<Phrase>,
    pub(super) solver: Solver,
    is_told_to_stop: Box<dyn Fn() -> bool + Sync>,
}

impl<'a> Printer<'a> {
    pub(super) fn new(
        console: &'a mut Console<dyn Write + 'a>,
        is_told_to_stop: impl Fn() -> bool + Sync + 'static,
    ) -> Self {
        let threads = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self {
            console,
            failure: None,
            answer: Vec::new(),
            last_answer: Vec::new(),
            solver: Solver::new().with_threads(threads),
            is_told_to_stop: Box::new(is_told_to_stop),
        }
    }

    pub(super) fn is_spoken(&self) -> bool {
        self.console.style() == LineStyle::Spoken
    }

    pub(super) fn print(&mut self, lines: impl IntoIterator<Item = impl Say>) {
        for line in lines {
            if self.failure.is_none() {
                self.failure = self.console.line(&line).err();
            }
            self.answer.push(Phrase::of(line));
        }
    }

    pub(super) fn tell(&mut self, texts: impl IntoIterator<Item = impl Say>) {
        self.print(texts.into_iter().map(Message::info));
    }

    pub(super) fn error(&mut self, cause: impl Say) {
        self.print([Message::error(cause)]);
    }

    pub(super) fn odds(&mut self, analysis: &Analysis) {
        if self.is_spoken() {
            self.tell(spoken::odds(analysis));
        } else {
            self.print([Phrase::from_fn(|language| report::odds_block(analysis, language))]);
        }
    }

    pub(super) fn end_answer(&mut self) -> io::Result<()> {
        if !self.answer.is_empty() {
            self.last_answer = mem::take(&mut self.answer);
        }
        self.failure.take().map_or(Ok(()), Err)
    }

    pub(super) fn repeat(&mut self) {
        if self.last_answer.is_empty() {
            self.tell([say!(assist_nothing_to_repeat)]);
        } else {
            self.print(self.last_answer.clone());
        }
    }

    /// Waits for the solver. `None` if Ctrl-C stopped it.
    pub(super) fn think(&mut self, query: Query) -> Option<Result<Analysis, NoCandidates>> {
        let solver = &mut self.solver;
        let watch = Watch { is_cancelled: &*self.is_told_to_stop, ..Watch::patient() };
        let answer = thread::scope(|scope| {
            // Nothing is sent: the sender's drop ends the wait.
            let (searching, search_ended) = mpsc::channel::<()>();
            let search = scope.spawn(move || {
                let _searching = searching;
                query.answer(solver, &watch)
            });
            if search_ended.recv_timeout(SILENT_WAIT) == Err(RecvTimeoutError::Timeout) {
                // Standard output must not depend on the machine's speed.
                let notice = Message::info(say!(assist_thinking)).say(self.console.language);
                let _ = writeln!(io::stderr(), "{notice}");
            }
            search.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
        });
        Some(answer).filter(|_| !(self.is_told_to_stop)())
    }
}
