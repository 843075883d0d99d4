//! Decides where `solve` reads its positions from.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use crate::cli::Failure;
use crate::i18n::Phrase;
use crate::storage::Problem;
use crate::voltorb::picture::is_picture;
use crate::voltorb::syntax::{PositionError, PositionParser, PositionReader, Source};

/// Ten clues take at least this many digits.
const DIGITS_IN_A_POSITION: usize = 20;

/// The picture that `words` name, if they name one.
pub(super) fn picture(words: &[PathBuf]) -> Option<&Path> {
    match words {
        [path] if is_picture(path) => Some(path),
        _ => None,
    }
}

/// Standard input, the file that `words` name, or else the position that they spell out.
pub(super) fn open(
    words: &[PathBuf],
    parser: PositionParser,
) -> Result<PositionReader<'static>, Failure> {
    let text = words.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ");
    match words {
        _ if words.is_empty() || text == "-" => {
            Ok(PositionReader::new(io::stdin().lock(), parser, Source::StandardInput)?)
        }
        [path] if path.exists() || !is_meant_as_position(path, parser) => open_file(path, parser)
            .map_err(|error| Failure::Other(Phrase::of(Problem::unreadable(path, &error)))),
        _ => {
            let line = text.replace(['\r', '\n'], " ");
            Ok(PositionReader::new(io::Cursor::new(line), parser, Source::Lines)?)
        }
    }
}

fn open_file(path: &Path, parser: PositionParser) -> io::Result<PositionReader<'static>> {
    let source = if path.is_file() { Source::Document } else { Source::NamedPipe };
    PositionReader::new(BufReader::new(File::open(path)?), parser, source)
}

/// Whether an argument that names no existing file is an attempt at a position. If it isn't, it is
/// reported as a missing file.
fn is_meant_as_position(argument: &Path, parser: PositionParser) -> bool {
    let text = argument.to_string_lossy();
    match parser.parse(&text) {
        Ok(None) => false,
        // A file's name gives these errors too, so judge by the look of the whole argument.
        Err(PositionError::UnknownWord(_) | PositionError::Label(_) | PositionError::Flip(_)) => {
            let extension = argument.extension().unwrap_or_default().to_string_lossy();
            let has_extension = extension.starts_with(char::is_alphabetic);
            !has_extension && text.matches(char::is_numeric).count() >= DIGITS_IN_A_POSITION
        }
        _ => true,
    }
}
