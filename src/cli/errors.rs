//! The ways that a program fails, with their messages and exit codes.

use std::error::Error as _;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};

use crate::i18n::{Language, Message, Phrase, Say, quoted, say};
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
        Self::BadArguments(say!(cli_bad_value, flag, value = quoted(&value.to_string()), cause))
    }

    pub(super) fn report(self, language: Language) -> ExitCode {
        let (lines, code) = match self {
            // A reader such as `head` has had enough, or the program was told to quit.
            Self::Io(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::BrokenPipe | io::ErrorKind::Interrupted
                ) =>
            {
                (vec![], 0)
            }
            Self::Io(error) => (vec![Message::error(say!(cli_io, cause = io_cause(&error)))], 1),
            Self::Other(cause) => (vec![Message::error(cause)], 1),
            Self::AlreadyReported => (vec![], 1),
            Self::BadArguments(cause) => {
                (vec![Message::error(cause), Message::info(say!(cli_try_help))], 2)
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
        (ErrorKind::InvalidValue, None) => say!(cli_no_value, flag),
        (ErrorKind::InvalidValue, Some(value)) => {
            let choices =
                say!(cli_not_a_choice, choices = part(ContextKind::ValidValue).unwrap_or_default());
            say!(cli_bad_value, flag, value = quoted(&value), cause = choices)
        }
        (ErrorKind::ValueValidation, value) => {
            let cause = error.source().map(ToString::to_string).unwrap_or_default();
            say!(cli_bad_value, flag, value = quoted(&value.unwrap_or_default()), cause)
        }
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, _) => {
            let word = part(ContextKind::InvalidSubcommand).or(part(ContextKind::InvalidArg));
            say!(cli_unknown, word = quoted(&word.unwrap_or_default()))
        }
        (ErrorKind::ArgumentConflict, _) => match name(ContextKind::PriorArg).trim_end_matches(',')
        {
            other if other == flag => say!(cli_repeated, flag),
            other => say!(cli_conflict, flag, other),
        },
        (ErrorKind::TooManyValues, _) => say!(cli_takes_no_value, flag),
        (ErrorKind::MissingRequiredArgument, _) => say!(cli_missing, flag),
        (ErrorKind::InvalidUtf8, _) => say!(cli_not_utf8),
        (other, _) => return Phrase::of(other.to_string()),
    };
    let suggested = part(ContextKind::SuggestedArg).or(part(ContextKind::SuggestedSubcommand));
    text.then_some(" ", suggested.map(|word| say!(cli_suggestion, word)))
}
