//! The `solve` command: one answer for each position, as soon as it is found.

mod answer;
mod arguments;
mod input;
mod json;
mod progress;
mod why;

use self::answer::Answerer;
pub(super) use self::arguments::Arguments;
use self::progress::Progress;
use crate::cli::{Connection, Failure, Launch};
use crate::i18n::{Language, Message, Phrase, Say, printable};
use crate::voltorb::syntax::PositionError;
use crate::voltorb::text::Usage;

pub(super) fn run(mut launch: Launch, arguments: &Arguments) -> Result<(), Failure> {
    arguments.check()?;
    launch.warn();
    let mut positions = input::open(&arguments.input, arguments.parser())?;
    let mut console = launch.console();
    let language = console.language;
    let mut answerer = Answerer::new(arguments, language);
    let mut progress = if launch.environment.stderr == Connection::Terminal && !arguments.plain {
        Progress::on_stderr(language)
    } else {
        Progress::hidden(language)
    };
    let mut outcome = Ok(());
    loop {
        let position = positions.read()?;
        if let Some(header) = positions.take_skipped_header() {
            launch.errors.push(Message::info(Usage::SkippedHeader(header)));
            launch.warn();
        }
        let Some((line, typed)) = position else { return outcome };
        // A program that reads JSON counts on one answer for each line that it sent.
        let copies = match typed {
            Err(PositionError::SeveralLines(count)) if arguments.json => count,
            _ => 1,
        };
        let answer =
            typed.map_err(Phrase::of).and_then(|typed| answerer.answer(&typed, line, &progress));
        if launch.environment.stdout == Connection::Terminal {
            progress.erase();
        }
        if answer.is_err() {
            outcome = Err(Failure::AlreadyReported);
        }
        let text = answer.unwrap_or_else(|cause| error_text(line, cause, arguments, language));
        console.lines(std::iter::repeat_n(text, copies))?;
    }
}

fn error_text(line: u64, cause: Phrase, arguments: &Arguments, language: Language) -> String {
    let error = Usage::OnLine(line, cause);
    if arguments.json {
        serde_json::json!({ "error": printable(&error.say(language)) }).to_string()
    } else {
        Message::error(error).say(language)
    }
}
