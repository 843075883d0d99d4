//! Solves one position, and writes its answer as text or as JSON.

use std::num::NonZeroUsize;
use std::time::Instant;

use super::progress::Progress;
use super::{Arguments, json};
use crate::i18n::{Language, Percent, Phrase};
use crate::voltorb::analysis::{Analysis, Depth, Evaluation, Query, Watch};
use crate::voltorb::solver::{NoCandidates, Solver};
use crate::voltorb::syntax::TypedPuzzle;
use crate::voltorb::text::{Usage, explain, solution};

pub(super) struct Answerer<'a> {
    arguments: &'a Arguments,
    language: Language,
    solver: Solver,
}

impl<'a> Answerer<'a> {
    pub(super) fn new(arguments: &'a Arguments, language: Language) -> Self {
        let asked_threads = arguments.threads.and_then(|count| NonZeroUsize::new(count.into()));
        let threads = asked_threads.or(std::thread::available_parallelism().ok());
        let solver = Solver::new().with_threads(threads.unwrap_or(NonZeroUsize::MIN));
        Self { arguments, language, solver }
    }

    /// What to print for the position on this `line`, or why it has no answer.
    pub(super) fn answer(
        &mut self,
        typed: &TypedPuzzle,
        line: u64,
        progress: &Progress,
    ) -> Result<String, Phrase> {
        let query = self.query(typed)?;
        let watch = Watch {
            deadline: self.arguments.time_limit.and_then(|limit| Instant::now().checked_add(limit)),
            // Nothing cancels the search. It calls this often, so the progress line is redrawn here.
            is_cancelled: &|| {
                progress.refresh();
                false
            },
            on_progress: &|so_far| progress.set(|| describe_progress(&so_far(), line)),
        };
        progress.set(|| Usage::Reading(line));
        progress.refresh();
        let analysis = query.answer(&mut self.solver, &watch).map_err(|error| {
            let way_on = (error == NoCandidates::NoLevel).then_some(Usage::TryCluesOnly);
            Phrase::of(&error).then_some(" ", way_on)
        })?;
        if self.arguments.json {
            return json::line(analysis, self.arguments, self.language)
                .map_err(|error| Phrase::of(error.to_string()));
        }
        Ok(solution::page(&analysis, line, self.arguments.explain, self.language))
    }

    fn query(&self, typed: &TypedPuzzle) -> Result<Query, Phrase> {
        let Arguments { goal, streak, need, cards, rules, .. } = *self.arguments;
        if goal.needs_level() && typed.level.is_none() {
            return Err(Phrase::of(Usage::GoalNeedsLevel(goal.name().to_owned())));
        }
        Ok(Query {
            puzzle: typed.puzzle,
            rules,
            prior: self.arguments.parser().prior(typed.level),
            depth: if cards { Depth::EveryCard } else { Depth::BestCard },
            objective: goal.objective(typed.level, streak.unwrap_or(0), need),
        })
    }
}

fn describe_progress(so_far: &Analysis, line: u64) -> Usage {
    let done = so_far.evaluation.as_ref().and_then(Evaluation::progress);
    match done.zip(explain::win_chance(so_far)) {
        Some((done, win)) => Usage::Searching(line, Percent::Whole(done), win),
        None => Usage::Reading(line),
    }
}
