//! Gets pictures from files, the clipboard and the screen. Each picture is discarded once the board
//! in it has been read.

mod clipboard;
mod dropped;
mod file;
mod screen;
#[cfg(test)]
mod tests;
mod watched_path;
mod watcher;

use std::io;

use thiserror::Error;

use super::reader::Unreadable;
use crate::i18n::printable;
use crate::i18n::{Phrase, Say, say};

pub(crate) use clipboard::read_clipboard;
pub(crate) use dropped::path_in;
pub(crate) use file::{is_picture, read_file};
pub(crate) use watcher::{Frame, Source, WatchEvent, Watcher};

/// The largest picture that is decoded, in millions of pixels.
pub(crate) const MOST_MEGAPIXELS: u64 = 64;

/// Why no position could be read from a file, the clipboard or the screen.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
pub(crate) enum PictureError {
    Missing(String),
    CantOpen(String, io::ErrorKind),
    NotAPicture,
    Video,
    EmptyFile,
    EmptyFolder,
    Damaged,
    TooLarge,
    EmptyClipboard,
    NoClipboard,
    NoDisplay,
    LostDisplay,
    #[cfg(not(any(windows, target_os = "macos")))]
    NotAnXClient,
    #[cfg(target_os = "macos")]
    MayNotCapture,
    #[cfg(any(windows, target_os = "macos"))]
    MayNotClick,
    CantClick,
    NotTheScreen,
    Unreadable(#[from] Unreadable),
}

impl Say for PictureError {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Missing(path) => say!(picture_missing, path),
            Self::CantOpen(path, reason) => {
                say!(picture_cant_open, path, reason = reason.to_string())
            }
            Self::NotAPicture => say!(picture_not_a_picture),
            Self::Video => say!(picture_video),
            Self::EmptyFile => say!(picture_empty_file),
            Self::EmptyFolder => say!(picture_empty_folder),
            Self::Damaged => say!(picture_damaged),
            Self::TooLarge => say!(picture_too_large, most = MOST_MEGAPIXELS),
            Self::EmptyClipboard => say!(picture_empty_clipboard),
            Self::NoClipboard => say!(picture_no_clipboard),
            Self::NoDisplay => say!(picture_no_display),
            Self::LostDisplay => say!(picture_lost_display),
            #[cfg(not(any(windows, target_os = "macos")))]
            Self::NotAnXClient => say!(picture_not_an_x_client),
            #[cfg(target_os = "macos")]
            Self::MayNotCapture => say!(picture_may_not_capture),
            #[cfg(any(windows, target_os = "macos"))]
            Self::MayNotClick => say!(picture_may_not_click),
            Self::CantClick => say!(picture_cant_click),
            Self::NotTheScreen => say!(picture_not_the_screen),
            Self::Unreadable(reason) => reason.phrase(),
        }
    }
}

/// Refuses a picture that would take too much memory.
fn check_size(width: u64, height: u64) -> Result<(), PictureError> {
    if width.saturating_mul(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(PictureError::TooLarge);
    }
    Ok(())
}

impl Say for Source {
    fn phrase(&self) -> Phrase {
        match self {
            Self::Screen => say!(assist_the_screen),
            Self::Path(path) => Phrase::of(printable(
                &path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(),
            )),
        }
    }
}
