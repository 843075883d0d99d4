//! The `solve` command.

mod answer;
mod arguments;
mod input;
mod json;
mod progress;
mod why;

use std::path::Path;

use self::answer::Answerer;
pub(super) use self::arguments::Arguments;
use crate::cli::{Failure, Launch};
use crate::i18n::{Language, Message, Phrase, Say, printable, say};
use crate::voltorb::domain::Levels;
use crate::voltorb::picture::read_file;
use crate::voltorb::syntax::{PositionError, TypedPuzzle};

pub(super) fn run(mut launch: Launch, arguments: &Arguments) -> Result<(), Failure> {
    arguments.check()?;
    let answerer = Answerer::new(arguments, arguments.level()?, &launch);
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

    let answer = read_file(path).map_err(Phrase::of).and_then(|scene| {
        let puzzle = scene.puzzle().map_err(Phrase::of)?;
        let rules = arguments.rules;
        let dealers = Levels::any(rules).dealing(&puzzle, rules);
        if dealers.is_empty() && !scene.is_beyond_doubt() && !arguments.clues_only {
            return Err(say!(picture_unclear_clues));
        }
        let level =
            scene.figures.level.filter(|&level| arguments.clues_only || dealers.contains(level));
        answerer.answer(&TypedPuzzle { puzzle, level }, 1)
    });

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

    let mut outcome = Ok(());
    loop {
        let position = positions.read()?;
        if let Some(header) = positions.take_skipped_header() {
            launch.errors.push(Message::info(say!(usage_skipped_header, line = header)));
            launch.warn();
        }
        let Some((line, typed)) = position else { return outcome };
        // A script expects one answer for each line that it sent.
        let copies = match typed {
            Err(PositionError::SeveralLines(count)) if arguments.json => count,
            _ => 1,
        };
        let answer = typed.map_err(Phrase::of).and_then(|typed| answerer.answer(&typed, line));

        if answer.is_err() {
            outcome = Err(Failure::AlreadyReported);
        }
        let text = answer.unwrap_or_else(|cause| {
            error_text(say!(usage_on_line, line, cause), arguments, language)
        });
        console.lines(std::iter::repeat_n(text, copies))?;
    }
}

fn error_text(error: impl Say, arguments: &Arguments, language: Language) -> String {
    if arguments.json {
        serde_json::json!({ "error": printable(&error.say(language)) }).to_string()
    } else {
        Message::error(error).say(language)
    }
}
