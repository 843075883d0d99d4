//! The errors that can occur when reading or writing files. The game carries on after any of them.

use std::io::{self};
use std::path::Path;

use thiserror::Error;

use crate::i18n::{Phrase, Say, say};

#[derive(Debug, Clone, Error)]
#[error("{}", self.phrase())]
pub(crate) enum Problem {
    NoHome,
    Unwritable(String, Phrase),
    Unreadable(String, Phrase),
    /// A damaged save was moved to this path, so its name is free again.
    SetAside(String),
    Newer(String),
    SkippedRecords(usize, String),
    SettingNotSaved(String, usize),
    BadSettingLine(String, usize, Phrase),
}

impl Say for Problem {
    fn phrase(&self) -> Phrase {
        match self {
            Self::NoHome => say!(file_no_home),
            Self::Unwritable(path, cause) => say!(file_unwritable, path, cause),
            Self::Unreadable(path, cause) => say!(file_unreadable, path, cause),
            Self::SetAside(path) => say!(file_set_aside, path),
            Self::Newer(path) => say!(file_newer, path),
            Self::SkippedRecords(count, path) => say!(file_skipped_records, count, path),
            Self::SettingNotSaved(path, line) => say!(file_setting_not_saved, path, line),
            Self::BadSettingLine(path, line, cause) => {
                say!(file_bad_setting_line, path, line, cause)
            }
        }
    }
}

impl Problem {
    pub(super) fn unwritable(path: &Path, error: &io::Error) -> Self {
        Self::Unwritable(path.display().to_string(), io_cause(error))
    }

    pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::Unreadable(path.display().to_string(), io_cause(error))
    }
}

pub(crate) fn io_cause(error: &io::Error) -> Phrase {
    let text = error.to_string();
    let message = text.split(" (os error").next().unwrap_or_default();
    say!(file_cause, kind = format!("{:?}", error.kind()), message)
}
