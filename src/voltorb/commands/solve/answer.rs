//! Solves one position, and writes its answer as text or as JSON.

use std::num::NonZeroUsize;
use std::time::Instant;

use super::progress::Progress;
use super::{Arguments, json};
use crate::cli::{Connection, Launch};
use crate::i18n::{Language, Percent, Phrase, Say, say};
use crate::voltorb::analysis::{Analysis, Depth, Query, Watch};
use crate::voltorb::domain::{Card, Level, Position};
use crate::voltorb::solver::{NoCandidates, Solver};
use crate::voltorb::syntax::TypedPuzzle;
use crate::voltorb::text::solution::Detail;
use crate::voltorb::text::{explain, solution};

pub(super) struct Answerer<'a> {
    arguments: &'a Arguments,
    default_level: Option<Level>,
    language: Language,
    shows_progress: bool,
    solver: Solver,
}

impl<'a> Answerer<'a> {
    pub(super) fn new(
        arguments: &'a Arguments,
        default_level: Option<Level>,
        launch: &Launch,
    ) -> Self {
        let language = launch.settings.language;
        let shows_progress = launch.environment.stderr == Connection::Terminal && !arguments.plain;
        let asked_threads = arguments.threads.and_then(|count| NonZeroUsize::new(count.into()));
        let threads = asked_threads.or(std::thread::available_parallelism().ok());
        let solver = Solver::new().with_threads(threads.unwrap_or(NonZeroUsize::MIN));
        Self { arguments, default_level, language, shows_progress, solver }
    }

    pub(super) fn answer(&mut self, typed: &TypedPuzzle, line: u64) -> Result<String, Phrase> {
        let typed = &TypedPuzzle { level: typed.level.or(self.default_level), ..*typed };
        let query = self.query(typed)?;
        let reading = || Progress::new(say!(usage_reading, line), self.language);
        let progress = self.shows_progress.then(reading);
        let watch = Watch {
            deadline: self.arguments.time_limit.and_then(|limit| Instant::now().checked_add(limit)),
            // Called often, so the progress line is redrawn here.
            is_cancelled: &|| {
                progress.iter().for_each(Progress::draw_if_due);
                false
            },
            on_progress: &|so_far| {
                if let Some(progress) = &progress {
                    progress.set(describe_progress(&so_far(), line));
                }
            },
        };
        let analysis = query.answer(&mut self.solver, &watch).map_err(|error| {
            let way_on = (error == NoCandidates::NoLevel).then_some(say!(usage_try_clues_only));
            Phrase::of(&error).then_some(" ", way_on)
        })?;
        if self.arguments.json {
            return json::line(&analysis, clue_form(typed), self.arguments, self.language)
                .map_err(|error| Phrase::of(error.to_string()));
        }
        let detail = if self.arguments.explain { Detail::WithProof } else { Detail::Brief };
        let page = solution::page(&analysis, line, detail, self.language);
        let position = say!(solve_position, position = clue_form(typed));
        Ok(position.then("\n", page).say(self.language))
    }

    fn query(&self, typed: &TypedPuzzle) -> Result<Query, Phrase> {
        let Arguments { goal, streak, need, cards, rules, .. } = *self.arguments;
        if goal.needs_level() && typed.level.is_none() {
            return Err(say!(usage_goal_needs_level, goal = goal));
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

fn describe_progress(so_far: &Analysis, line: u64) -> Phrase {
    let done = so_far.solution.as_ref().and_then(|it| it.progress);
    match done.zip(explain::win_chance(so_far)) {
        Some((done, win)) => say!(usage_searching, line, done = Percent::Whole(done), win),
        None => say!(usage_reading, line),
    }
}
