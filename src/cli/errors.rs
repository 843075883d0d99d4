//! The ways that a program fails, with their messages and exit codes.

use std::error::Error as _;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};

use super::text::Text;
use crate::i18n::{Language, Message, Phrase, Say, quoted};
use crate::storage::io_cause;

#[derive(Debug)]
pub(crate) enum Failure {
    BadArguments(Phrase),
    Io(io::Error),
    Other(Phrase),
    /// The message has been printed already, so only the exit code is left to set.
    AlreadyReported,
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        Self::BadArguments(describe(&error))
    }
}

impl Failure {
    pub(crate) fn bad_value(flag: &str, value: &impl ToString, cause: impl Say) -> Self {
        Self::BadArguments(Phrase::of(Text::BadValue(
            flag.to_owned(),
            quoted(&value.to_string()),
            Phrase::of(cause),
        )))
    }

    pub(super) fn report(self, language: Language) -> ExitCode {
        let (lines, code) = match self {
            // Exit successfully for both errors. A broken pipe means that a reader such as `head`
            // has stopped reading, and `Interrupted` means that the program was told to quit.
            Self::Io(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::BrokenPipe | io::ErrorKind::Interrupted
                ) =>
            {
                (vec![], 0)
            }
            Self::Io(error) => (vec![Message::error(Text::Io(io_cause(&error)))], 1),
            Self::Other(cause) => (vec![Message::error(cause)], 1),
            Self::AlreadyReported => (vec![], 1),
            Self::BadArguments(cause) => {
                (vec![Message::error(cause), Message::info(Text::TryHelp)], 2)
            }
        };
        for line in lines {
            let _ = writeln!(io::stderr(), "{}", line.say(language));
        }
        ExitCode::from(code)
    }
}

/// Rebuilds clap's error from its parts as a message of our own, since clap writes only English.
fn describe(error: &clap::Error) -> Phrase {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let name =
        |kind| part(kind).unwrap_or_default().split(' ').next().unwrap_or_default().to_owned();
    let flag = name(ContextKind::InvalidArg);
    let text = match (error.kind(), part(ContextKind::InvalidValue)) {
        (ErrorKind::InvalidValue, None) => Text::NoValue(flag),
        (ErrorKind::InvalidValue, Some(value)) => {
            let choices = Text::NotAChoice(part(ContextKind::ValidValue).unwrap_or_default());
            Text::BadValue(flag, quoted(&value), Phrase::of(choices))
        }
        (ErrorKind::ValueValidation, value) => {
            let cause = error.source().map(ToString::to_string).unwrap_or_default();
            Text::BadValue(flag, quoted(&value.unwrap_or_default()), Phrase::of(cause))
        }
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => {
            let word = part(ContextKind::InvalidSubcommand).or(part(ContextKind::InvalidArg));
            Text::Unknown(quoted(&word.unwrap_or_default()))
        }
        (ErrorKind::ArgumentConflict, _) => match name(ContextKind::PriorArg).trim_end_matches(',')
        {
            other if other == flag => Text::Repeated(flag),
            other => Text::Conflict(flag, other.to_owned()),
        },
        (ErrorKind::TooManyValues, _) => Text::TakesNoValue(flag),
        (ErrorKind::MissingRequiredArgument, _) => Text::Missing(flag),
        (ErrorKind::InvalidUtf8, _) => Text::NotUtf8,
        (other, _) => return Phrase::of(other.to_string()),
    };
    let suggested = part(ContextKind::SuggestedArg).or(part(ContextKind::SuggestedSubcommand));
    Phrase::of(text).then_some(" ", suggested.map(Text::Suggestion))
}
