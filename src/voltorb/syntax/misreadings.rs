//! Recognises common but unsupported ways to write a board, so that the error can name the cause.

use std::io::Read;

use super::{PositionError, PositionParser};
use crate::i18n::quoted;
use crate::lines::as_utf8;
use crate::voltorb::domain::{Card, Position};

/// The characters that people write in a grid to stand for a face-down card.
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

/// Returns the error for an unrecognised word. A word that starts with a label, such as `rows=`,
/// gets an error saying that labels aren't supported.
pub(super) fn unknown_word(word: &str) -> PositionError {
    match word.find(['=', ':']) {
        Some(end) if end > 1 && word[..end].chars().all(char::is_alphabetic) => {
            PositionError::Label(quoted(&word[..=end]))
        }
        _ => PositionError::UnknownWord(quoted(word)),
    }
}

/// Returns an error if `words` is a grid that uses placeholders for unknown cards, such as
/// `311..-11111-.2.3.-.....-.....`. Without this check, the grid's digits could be misread as
/// clues.
pub(super) fn refuse_part_known_grid(words: &[String]) -> Result<(), PositionError> {
    let is_cell =
        |symbol: char| PLACEHOLDERS.contains(&symbol) || Card::from_symbol(symbol).is_some();
    let pieces: Vec<&str> = words.iter().flat_map(|word| word.split(['-', '/'])).collect();
    let in_one_run = pieces.iter().map(ToString::to_string);
    let in_five_rows = pieces
        .windows(5)
        .filter(|rows| rows.iter().all(|row| row.len() == 5))
        .map(<[&str]>::concat);
    // Ignore a placeholder that is the third character in a group of five, because it may just
    // separate the two halves of a clue. For example, `10.01` may be the clue 10/1. Only a
    // placeholder elsewhere shows that this is a grid.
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
