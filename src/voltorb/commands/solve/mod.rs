//! The `solve` command: one answer for each position, as soon as it is found.

mod arguments;
mod json;
mod progress;
mod why;

use std::fs::File;
use std::io::{self, BufReader};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

pub(super) use self::arguments::Arguments;
use self::progress::Progress;
use crate::cli::{Connection, Failure, Launch};
use crate::i18n::{Language, Message, Percent, Phrase, Say, printable};
use crate::storage::Problem;
use crate::voltorb::analysis::{Analysis, Depth, Evaluation, Query, Watch};
use crate::voltorb::solver::{NoCandidates, Solver};
use crate::voltorb::syntax::{
    PositionError, PositionParser, PositionReader, Source, TypedPosition,
};
use crate::voltorb::text::solution;
use crate::voltorb::text::{Usage, explain};

pub(super) fn run(mut launch: Launch, arguments: &Arguments) -> Result<(), Failure> {
    arguments.check()?;
    launch.warn();
    let parser = PositionParser { rules: arguments.rules, clues_only: arguments.clues_only };
    let mut positions = open_input(&arguments.input, parser)?;
    let mut console = launch.console();
    let asked_threads = arguments.threads.and_then(|count| NonZeroUsize::new(count.into()));
    let threads = asked_threads.or(std::thread::available_parallelism().ok());
    let solver = Solver::new().with_threads(threads.unwrap_or(NonZeroUsize::MIN));
    let language = console.language;
    let shows_progress = launch.environment.stderr == Connection::Terminal && !arguments.plain;
    let progress = Progress::new(language, !shows_progress);
    let mut answerer = Answerer { arguments, parser, solver, progress, language };
    let mut outcome = Ok(());
    while let Some((number, typed)) = positions.read()? {
        let answer = typed.map_err(Phrase::of).and_then(|it| answerer.answer(&it, number));
        if launch.environment.stdout == Connection::Terminal {
            answerer.progress.erase();
        }
        console.line(answer.unwrap_or_else(|cause| {
            outcome = Err(Failure::AlreadyReported);
            let error = Usage::OnLine(number, cause);
            if arguments.json {
                serde_json::json!({ "error": printable(&error.say(language)) }).to_string()
            } else {
                Message::error(error).say(language)
            }
        }))?;
    }
    answerer.progress.erase();
    outcome
}

/// Standard input, the file that the arguments name, or else the arguments themselves.
fn open_input(
    words: &[PathBuf],
    parser: PositionParser,
) -> Result<PositionReader<'static>, Failure> {
    let text = words.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    // A lone word that is nothing like a position is a file that is missing.
    let is_position = || {
        !matches!(
            parser.parse(&text),
            Ok(None) | Err(PositionError::UnknownWord(_) | PositionError::Flip(_))
        )
    };
    match words {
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

struct Answerer<'a> {
    arguments: &'a Arguments,
    parser: PositionParser,
    solver: Solver,
    progress: Progress,
    language: Language,
}

impl Answerer<'_> {
    /// What to print for the position on this `line`, or why it has no answer.
    fn answer(&mut self, typed: &TypedPosition, line: u64) -> Result<String, Phrase> {
        let Self { arguments, parser, ref mut solver, ref progress, language } = *self;
        let goal = arguments.goal;
        let depth = if arguments.cards { Depth::EveryCard } else { Depth::BestCard };
        if goal.needs_level() && typed.level.is_none() {
            return Err(Phrase::of(Usage::GoalNeedsLevel(goal.name().to_owned())));
        }
        let objective = goal.objective(typed.level, arguments.streak.unwrap_or(0), arguments.need);
        let query = Query {
            puzzle: typed.puzzle,
            rules: parser.rules,
            prior: parser.prior(typed.level),
            depth,
            objective,
        };
        let describe = |so_far: Analysis| {
            let done = so_far.evaluation.as_ref().and_then(Evaluation::progress);
            match done.zip(explain::win_chance(&so_far)) {
                Some((done, win)) => Usage::Searching(line, Percent::Whole(done), win),
                None => Usage::Reading(line),
            }
        };
        let watch = Watch {
            deadline: arguments.time_limit.and_then(|limit| Instant::now().checked_add(limit)),
            // The search asks this often, which keeps the progress line moving.
            is_cancelled: &|| {
                progress.refresh();
                false
            },
            on_progress: &|so_far| progress.set(|| describe(so_far())),
        };
        progress.set(|| Usage::Reading(line));
        progress.refresh();
        let cause = |error| {
            Phrase::of(&error)
                .then_some(" ", (error == NoCandidates::NoLevel).then_some(Usage::TryCluesOnly))
        };
        let analysis = query.answer(solver, &watch).map_err(cause)?;
        if arguments.json {
            return json::line(analysis, arguments.explain, language)
                .map_err(|error| Phrase::of(error.to_string()));
        }
        Ok(solution::page(&analysis, line, arguments.explain, language))
    }
}
