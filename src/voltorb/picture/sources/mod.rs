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

pub(crate) use clipboard::read_clipboard;
pub(crate) use dropped::path_in;
pub(crate) use file::{is_picture, read_file};
pub(crate) use watcher::{Age, Continuity, Frame, Source, WatchEvent, Watcher};

/// The largest picture that is decoded, in millions of pixels.
pub(crate) const MOST_MEGAPIXELS: u64 = 64;

/// Why no position could be read from a file, the clipboard or the screen.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum PictureError {
    #[error("there is no file {0}")]
    Missing(String),
    #[error("can't open {0}: {1}")]
    CantOpen(String, io::ErrorKind),
    #[error("the file is not a PNG, JPEG or BMP picture")]
    NotAPicture,
    #[error("the picture is damaged or incomplete")]
    Damaged,
    #[error("the picture is too large: the limit is {MOST_MEGAPIXELS} megapixels")]
    TooLarge,
    #[error("there is no picture on the clipboard")]
    EmptyClipboard,
    #[error("the clipboard can't be reached here: save the picture, and give its path")]
    NoClipboard,
    #[error(
        "the screen can't be captured here, as on Wayland or over SSH: save screenshots to a file, \
         and use --watch FILE"
    )]
    NoCapture,
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
}

/// Refuses a picture that would take too much memory.
fn check_size(width: u64, height: u64) -> Result<(), PictureError> {
    if width.saturating_mul(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(PictureError::TooLarge);
    }
    Ok(())
}
