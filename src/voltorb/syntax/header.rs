//! Tells a file's header line from its positions.

use super::tokens::{LEVEL_WORDS, Tokens, is_date, is_numeric, words};

/// Whether `line` is a title or a row of column names. A position with a mistake in it is not a
/// header: it must get its error, and not be skipped.
pub(super) fn is_header(line: &str) -> bool {
    if Tokens::of(line).is_ok_and(|tokens| tokens.has_numbers()) {
        return false;
    }
    let words: Vec<String> = words(line).iter().map(|word| word.to_lowercase()).collect();
    let numbers: Vec<&String> =
        words.iter().filter(|word| is_numeric(word) && !is_date(word)).collect();
    let digits = numbers.iter().flat_map(|word| word.matches(char::is_numeric)).count();
    let is_name = |word: &&String| !is_numeric(word) && !is_date(word) && !word.contains('=');
    let names = words.iter().filter(is_name).count();

    let is_level = words.len() <= 2
        && words.first().is_some_and(|word| LEVEL_WORDS.iter().any(|name| word.starts_with(name)));
    let is_clue = |word: &&&String| word.contains('/') && word.contains(char::is_numeric);
    let has_clues = numbers.iter().filter(is_clue).count() > 1;
    // A title may hold a date or two. More than that are clues that a spreadsheet took for dates.
    let has_spoilt_clues = words.iter().filter(|word| is_date(word)).count() >= 3;
    // Column names such as `row 1, row 2` have about one digit for each name.
    let is_mostly_digits = digits >= 10 && digits > names;
    names > 0 && !(is_level || has_clues || has_spoilt_clues || is_mostly_digits)
}

/// Whether a header names the rows A to E out of order, or after a column. The clues under it would
/// then be misread.
pub(super) fn reorders_clues(header: &str) -> bool {
    let words = words(&header.to_lowercase());
    let is_row = |word: &&String| matches!(word.as_bytes(), [b'a'..=b'e']);
    let is_column = |word: &&String| word.contains(|symbol: char| symbol.is_ascii_digit());
    let rows: Vec<&String> = words.iter().filter(is_row).collect();
    let rows_before_columns = words.iter().take_while(|word| !is_column(word)).filter(is_row);
    rows.len() == 5 && !(rows.is_sorted() && rows_before_columns.count() == 5)
}
