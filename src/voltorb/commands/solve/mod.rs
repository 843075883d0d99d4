//! The `solve` command: one answer for each position, as soon as it is found.

mod answer;
mod progress;

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use self::progress::Progress;
use crate::cli::{Failure, Launch};
use crate::i18n::{Message, Percent, Phrase, Say, printable};
use crate::lines::Lines;
use crate::storage::Problem;
use crate::voltorb::analysis::{Analysis, Depth, Query, Watch};
use crate::voltorb::domain::Rules;
use crate::voltorb::solver::Solver;
use crate::voltorb::syntax::parse_position;
use crate::voltorb::text::{Usage, explain};

pub(super) fn run(mut launch: Launch, rules: Rules) -> Result<(), Failure> {
    launch.warn();
    let (mut lines, mut console) = (Lines::new(open_input(&launch)?), launch.console());
    let asked_threads =
        launch.value::<u64>("threads").and_then(|it| NonZeroUsize::new(it as usize));
    let threads = asked_threads.or(std::thread::available_parallelism().ok());
    let mut solver = Solver::new().with_threads(threads.unwrap_or(NonZeroUsize::MIN));
    let (progress, language) = (Progress::new(console.language), console.language);
    let (mut number, mut outcome) = (0, Ok(()));
    while let Some(line) = lines.read()? {
        number += 1;
        let typed =
            line.map_err(Phrase::of).and_then(|it| parse_position(&it, rules).map_err(Phrase::of));
        let Some(typed) = typed.transpose() else { continue };
        let analysis =
            typed.and_then(|it| solve(&launch, it.query(rules), &mut solver, (&progress, number)));
        if io::stdout().is_terminal() {
            progress.erase();
        }
        if analysis.is_err() {
            outcome = Err(Failure::AlreadyReported);
        }
        console.line(
            match (analysis.map_err(|cause| Usage::OnLine(number, cause)), launch.flag("json")) {
                (Ok(analysis), true) => answer::to_json(&analysis).map_err(io::Error::from)?,
                (Ok(analysis), false) => answer::to_text(&analysis, number, language),
                (Err(error), true) => {
                    serde_json::json!({ "error": printable(&error.say(language)) }).to_string()
                }
                (Err(error), false) => Message::error(error).say(language),
            },
        )?;
    }
    progress.erase();
    outcome
}

fn open_input(launch: &Launch) -> Result<Box<dyn BufRead>, Failure> {
    let Some(path) = launch.value::<PathBuf>("file").filter(|path| path.as_os_str() != "-") else {
        return Ok(Box::new(io::stdin().lock()));
    };
    // A folder opens, and fails only when it is read.
    let opened = File::open(&path)
        .map(BufReader::new)
        .and_then(|mut file| file.fill_buf().map(drop).map(|()| file));
    Ok(Box::new(
        opened.map_err(|error| Failure::Other(Phrase::of(Problem::unreadable(&path, &error))))?,
    ))
}

fn solve(
    launch: &Launch,
    query: Query,
    solver: &mut Solver,
    (progress, line): (&Progress, u64),
) -> Result<Analysis, Phrase> {
    let describe =
        |so_far: Analysis| match so_far.solution.as_ref().zip(explain::win_chance(&so_far)) {
            Some((solution, win)) => {
                Usage::Searching(line, Percent::Whole(solution.progress()), win)
            }
            None => Usage::Reading(line),
        };
    let watch = Watch {
        deadline: launch.value("time-limit").and_then(|limit| Instant::now().checked_add(limit)),
        // The search asks this often, which keeps the progress line moving.
        is_cancelled: &|| {
            progress.refresh();
            false
        },
        on_progress: &|so_far| progress.set(|| describe(so_far())),
    };
    progress.set(|| Usage::Reading(line));
    progress.refresh();
    let depth = if launch.flag("cards") { Depth::EveryCard } else { Depth::BestCard };
    Query { depth, ..query }.answer(solver, &watch).map_err(Phrase::of)
}
