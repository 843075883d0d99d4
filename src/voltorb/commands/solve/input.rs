//! Decides where `solve` reads its positions from.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use crate::cli::Failure;
use crate::i18n::Phrase;
use crate::storage::Problem;
use crate::voltorb::picture::is_picture;
use crate::voltorb::syntax::{PositionError, PositionParser, PositionReader, Source};

/// The fewest digits in a typed position: it has ten clues, each of two numbers.
const DIGITS_IN_A_POSITION: usize = 20;

pub(super) fn picture(words: &[PathBuf]) -> Option<&Path> {
    match words {
        [path] if is_picture(path) => Some(path),
        _ => None,
    }
}

/// Opens the positions to solve.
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

/// Guesses whether `argument`, which isn't an existing file, was meant as a position (perhaps a
/// mistyped one).
fn is_meant_as_position(argument: &Path, parser: PositionParser) -> bool {
    let text = argument.to_string_lossy();
    match parser.parse(&text) {
        Ok(None) => false,
        // These errors can come from a mistyped position or from a file name. Assume a position
        // only if the argument has no file extension and has enough digits for ten clues.
        Err(PositionError::UnknownWord(_) | PositionError::Label(_) | PositionError::Flip(_)) => {
            let extension = argument.extension().unwrap_or_default().to_string_lossy();
            let has_extension = extension.starts_with(char::is_alphabetic);
            !has_extension && text.matches(char::is_numeric).count() >= DIGITS_IN_A_POSITION
        }
        _ => true,
    }
}
