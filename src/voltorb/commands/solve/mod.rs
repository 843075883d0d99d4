//! The `solve` command: one answer for each position, as soon as it is found.

mod answer;
mod progress;
mod why;

use std::fs::File;
use std::io::{self, BufReader, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use self::progress::Progress;
use crate::cli::{Failure, Launch};
use crate::i18n::{Message, Percent, Phrase, Say, printable};
use crate::storage::Problem;
use crate::voltorb::analysis::{Analysis, Depth, Query, Watch};
use crate::voltorb::domain::Rules;
use crate::voltorb::solver::{NoCandidates, Solver};
use crate::voltorb::syntax::{
    PositionError, PositionParser, PositionReader, Source, TypedPosition,
};
use crate::voltorb::text::{Usage, explain};

pub(super) fn run(mut launch: Launch, rules: Rules) -> Result<(), Failure> {
    launch.warn();
    let parser = PositionParser { rules, clues_only: launch.flag("clues-only") };
    let (mut positions, mut console) = (open_input(&launch, parser)?, launch.console());
    let asked_threads =
        launch.value::<u64>("threads").and_then(|it| NonZeroUsize::new(it as usize));
    let threads = asked_threads.or(std::thread::available_parallelism().ok());
    let mut solver = Solver::new().with_threads(threads.unwrap_or(NonZeroUsize::MIN));
    let (progress, language) =
        (Progress::new(console.language, launch.flag("plain")), console.language);
    let (explains, mut outcome) = (launch.flag("explain"), Ok(()));
    while let Some((number, typed)) = positions.read()? {
        let depth = if launch.flag("cards") { Depth::EveryCard } else { Depth::BestCard };
        let query = |it: TypedPosition| Query {
            puzzle: it.puzzle,
            rules,
            prior: parser.prior(it.level),
            depth,
        };
        let analysis = typed
            .map_err(Phrase::of)
            .and_then(|it| solve(&launch, query(it), &mut solver, (&progress, number)));
        if io::stdout().is_terminal() {
            progress.erase();
        }
        if analysis.is_err() {
            outcome = Err(Failure::AlreadyReported);
        }
        console.line(
            match (analysis.map_err(|cause| Usage::OnLine(number, cause)), launch.flag("json")) {
                (Ok(analysis), true) => {
                    answer::to_json(&analysis, explains, language).map_err(io::Error::from)?
                }
                (Ok(analysis), false) => answer::to_text(&analysis, number, explains, language),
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

/// Standard input, the file that the arguments name, or else the arguments themselves.
fn open_input(launch: &Launch, parser: PositionParser) -> Result<PositionReader<'static>, Failure> {
    let words: Vec<PathBuf> = launch.values("input");
    let text = words.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    // A lone word that is nothing like a position is a file that is missing.
    let is_position = || {
        !matches!(
            parser.parse(&text),
            Ok(None) | Err(PositionError::UnknownWord(_) | PositionError::Flip(_))
        )
    };
    match &words[..] {
        _ if words.is_empty() || text == "-" => {
            Ok(PositionReader::new(io::stdin().lock(), parser, Source::Lines)?)
        }
        [path] if path.exists() || !is_position() => {
            let source = if path.is_file() { Source::Document } else { Source::NamedPipe };
            let opened = File::open(path)
                .and_then(|file| PositionReader::new(BufReader::new(file), parser, source));
            opened.map_err(|error| Failure::Other(Phrase::of(Problem::unreadable(path, &error))))
        }
        _ => Ok(PositionReader::new(
            io::Cursor::new(text.replace(['\r', '\n'], " ")),
            parser,
            Source::Lines,
        )?),
    }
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
    query.answer(solver, &watch).map_err(|error| {
        Phrase::of(&error)
            .then_some(" ", (error == NoCandidates::NoLevel).then_some(Usage::TryCluesOnly))
    })
}
