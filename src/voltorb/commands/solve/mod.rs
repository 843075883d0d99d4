//! The `solve` command. It reads Voltorb Flip positions, and prints each one's answer as soon as it
//! is solved.

mod answer;
mod arguments;
mod input;
mod json;
mod progress;
mod why;

use std::path::Path;

use self::answer::{Answerer, Echo};
pub(super) use self::arguments::Arguments;
use self::progress::Progress;
use crate::cli::{Connection, Failure, Launch};
use crate::i18n::{Language, Message, Phrase, Say, printable};
use crate::voltorb::picture::read_file;
use crate::voltorb::syntax::{PositionError, TypedPuzzle};
use crate::voltorb::text::Usage;

pub(super) fn run(mut launch: Launch, arguments: &Arguments) -> Result<(), Failure> {
    arguments.check()?;
    let answerer = Answerer::new(arguments, arguments.level()?, launch.console().language);
    launch.warn();
    match input::picture(&arguments.input) {
        Some(path) => solve_picture(path, &launch, arguments, answerer),
        None => solve_text(launch, arguments, answerer),
    }
}

fn solve_picture(
    path: &Path,
    launch: &Launch,
    arguments: &Arguments,
    mut answerer: Answerer,
) -> Result<(), Failure> {
    let mut console = launch.console();
    let mut progress = progress_line(launch, arguments, console.language);
    let puzzle = read_file(path).and_then(|reading| Ok(reading.puzzle()?));
    let answer = puzzle.map_err(Phrase::of).and_then(|puzzle| {
        answerer.answer(&TypedPuzzle { puzzle, level: None }, 1, Echo::Position, &progress)
    });
    progress.erase();
    match answer {
        Ok(text) => Ok(console.line(text)?),
        Err(cause) => {
            console.line(error_text(cause, arguments, console.language))?;
            Err(Failure::AlreadyReported)
        }
    }
}

fn solve_text(
    mut launch: Launch,
    arguments: &Arguments,
    mut answerer: Answerer,
) -> Result<(), Failure> {
    let mut positions = input::open(&arguments.input, arguments.parser())?;
    let mut console = launch.console();
    let language = console.language;
    let mut progress = progress_line(&launch, arguments, language);
    let is_at_terminal = launch.environment.stdout == Connection::Terminal;
    // Repeat the position above its answer only on a terminal. Scripts may count the lines of piped
    // output, and an extra line would mislead them.
    let echo = if is_at_terminal { Echo::Position } else { Echo::Nothing };
    let mut outcome = Ok(());
    loop {
        let position = positions.read()?;
        if let Some(header) = positions.take_skipped_header() {
            launch.errors.push(Message::info(Usage::SkippedHeader(header)));
            launch.warn();
        }
        let Some((line, typed)) = position else { return outcome };
        // `SeveralLines` means that one board was wrongly spread over `count` input lines. With
        // `--json`, repeat the error `count` times, because the calling program expects one answer
        // for each line that it sent.
        let copies = match typed {
            Err(PositionError::SeveralLines(count)) if arguments.json => count,
            _ => 1,
        };
        let answer = typed
            .map_err(Phrase::of)
            .and_then(|typed| answerer.answer(&typed, line, echo, &progress));
        if is_at_terminal {
            progress.erase();
        }
        if answer.is_err() {
            outcome = Err(Failure::AlreadyReported);
        }
        let text = answer
            .unwrap_or_else(|cause| error_text(Usage::OnLine(line, cause), arguments, language));
        console.lines(std::iter::repeat_n(text, copies))?;
    }
}

fn progress_line(launch: &Launch, arguments: &Arguments, language: Language) -> Progress {
    if launch.environment.stderr == Connection::Terminal && !arguments.plain {
        Progress::on_stderr(language)
    } else {
        Progress::hidden(language)
    }
}

fn error_text(error: impl Say, arguments: &Arguments, language: Language) -> String {
    if arguments.json {
        serde_json::json!({ "error": printable(&error.say(language)) }).to_string()
    } else {
        Message::error(error).say(language)
    }
}
