//! Recognises common but unsupported ways to write a board, so that the error can name the cause.

use std::io::Read;

use super::{PositionError, PositionParser};
use crate::i18n::quoted;
use crate::lines::as_utf8;
use crate::voltorb::domain::{Card, Position};

const PLACEHOLDERS: [char; 4] = ['.', '?', '_', '*'];

/// Guesses whether some input is a binary file and not text, from its first bytes, `start`.
pub(super) fn is_binary(start: &[u8], parser: PositionParser) -> bool {
    /// Input with up to this many zero bytes is still treated as text, and only the lines that
    /// contain them are rejected.
    const MOST_ZEROS_IN_TEXT: usize = 3;

    let mut utf8 = Vec::new();
    let _ = as_utf8(start).and_then(|mut reader| reader.read_to_end(&mut utf8));
    let text = String::from_utf8_lossy(&utf8);
    let is_position = |line| matches!(parser.parse(line), Ok(Some(_)));
    text.matches('\0').count() > MOST_ZEROS_IN_TEXT && !text.lines().any(is_position)
}

pub(super) fn unknown_word(word: &str) -> PositionError {
    match word.find(['=', ':']) {
        Some(end) if end > 1 && word[..end].chars().all(char::is_alphabetic) => {
            PositionError::Label(quoted(&word[..=end]))
        }
        _ => PositionError::UnknownWord(quoted(word)),
    }
}

/// The digits of `311..-11111-.2.3.-.....-.....` could otherwise be misread as clues.
pub(super) fn refuse_part_known_grid(words: &[String]) -> Result<(), PositionError> {
    let is_cell =
        |symbol: char| PLACEHOLDERS.contains(&symbol) || Card::from_symbol(symbol).is_some();
    let pieces: Vec<&str> = words.iter().flat_map(|word| word.split(['-', '/'])).collect();
    let in_one_run = pieces.iter().map(ToString::to_string);
    let in_five_rows = pieces
        .windows(5)
        .filter(|rows| rows.iter().all(|row| row.len() == 5))
        .map(<[&str]>::concat);
    // The middle of five may only separate a clue's halves, as in `10.01`.
    let has_placeholder =
        |cells: &str| cells.match_indices(PLACEHOLDERS).any(|(index, _)| index % 5 != 2);
    let grid = in_one_run
        .chain(in_five_rows)
        .find(|cells| cells.len() == 25 && cells.chars().all(is_cell) && has_placeholder(cells));
    let known: Vec<String> = Position::all()
        .zip(grid.unwrap_or_default().chars())
        .filter_map(|(at, symbol)| Some(format!("{at}={}", Card::from_symbol(symbol)?)))
        .collect();
    if known.is_empty() { Ok(()) } else { Err(PositionError::PartKnownGrid(known.join(" "))) }
}
