//! Solves one position, and writes its answer as text or as JSON.

use std::num::NonZeroUsize;
use std::time::Instant;

use super::progress::Progress;
use super::{Arguments, json};
use crate::i18n::{Language, Percent, Phrase, Say, texts};
use crate::voltorb::analysis::{Analysis, Depth, Evaluation, Query, Watch};
use crate::voltorb::domain::{Card, Level, Position};
use crate::voltorb::solver::{NoCandidates, Solver};
use crate::voltorb::syntax::TypedPuzzle;
use crate::voltorb::text::solution::Detail;
use crate::voltorb::text::{Usage, explain, solution};

texts! {
    enum Text {
        Position(position: String) => "읽은 판: {position}", "Position: {position}";
    }
}

/// Whether a text answer starts by repeating the position that it is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Echo {
    Nothing,
    /// Repeat the position as it was understood, so that the player can check it and copy it.
    Position,
}

pub(super) struct Answerer<'a> {
    arguments: &'a Arguments,
    /// The level to assume for a position that doesn't give one.
    default_level: Option<Level>,
    language: Language,
    solver: Solver,
}

impl<'a> Answerer<'a> {
    pub(super) fn new(
        arguments: &'a Arguments,
        default_level: Option<Level>,
        language: Language,
    ) -> Self {
        let asked_threads = arguments.threads.and_then(|count| NonZeroUsize::new(count.into()));
        let threads = asked_threads.or(std::thread::available_parallelism().ok());
        let solver = Solver::new().with_threads(threads.unwrap_or(NonZeroUsize::MIN));
        Self { arguments, default_level, language, solver }
    }

    /// Solves `typed`, and returns the text to print, or why the position has no answer. `line` is
    /// the position's line number in the input.
    pub(super) fn answer(
        &mut self,
        typed: &TypedPuzzle,
        line: u64,
        echo: Echo,
        progress: &Progress,
    ) -> Result<String, Phrase> {
        let typed = &TypedPuzzle { level: typed.level.or(self.default_level), ..*typed };
        let query = self.query(typed)?;
        let watch = Watch {
            deadline: self.arguments.time_limit.and_then(|limit| Instant::now().checked_add(limit)),
            // The search is never cancelled. But the solver calls this closure often, so it is a
            // good place to redraw the progress line.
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
            return json::line(analysis, clue_form(typed), self.arguments, self.language)
                .map_err(|error| Phrase::of(error.to_string()));
        }
        let detail = if self.arguments.explain { Detail::WithProof } else { Detail::Brief };
        let page = solution::page(&analysis, line, detail, self.language);
        Ok(match echo {
            Echo::Nothing => page,
            Echo::Position => {
                format!("{}\n{page}", Text::Position(clue_form(typed)).say(self.language))
            }
        })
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

/// Writes out the clues, the level and the known cards, in a form that `solve` reads back as the
/// same position.
fn clue_form(typed: &TypedPuzzle) -> String {
    let puzzle = &typed.puzzle;
    let cards = Position::all().filter_map(|at| {
        let voltorb = puzzle.known_voltorbs().contains(at).then_some(Card::Voltorb);
        Some(format!("{at}={}", puzzle.card(at).or(voltorb)?))
    });
    std::iter::once(typed.to_string()).chain(cards).collect::<Vec<_>>().join(" ")
}

fn describe_progress(so_far: &Analysis, line: u64) -> Usage {
    let done = so_far.evaluation.as_ref().and_then(Evaluation::progress);
    match done.zip(explain::win_chance(so_far)) {
        Some((done, win)) => Usage::Searching(line, Percent::Whole(done), win),
        None => Usage::Reading(line),
    }
}
