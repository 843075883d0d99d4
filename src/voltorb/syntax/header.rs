//! Recognises a header line at the top of a file of positions (boards to solve).

use super::tokens::{LEVEL_WORDS, Tokens, is_date, is_numeric, words};

/// Whether `line` is a title or a spreadsheet's column headings, and so can be skipped.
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
    // Three or more dates are probably clues such as 7/1 that a spreadsheet converted to dates.
    let has_spoilt_clues = words.iter().filter(|word| is_date(word)).count() >= 3;
    // Headings such as `row 1, row 2` have about one digit for each word. A line with ten or more
    // digits, and more digits than words, is probably data.
    let is_mostly_digits = digits >= 10 && digits > names;
    names > 0 && !(is_level || has_clues || has_spoilt_clues || is_mostly_digits)
}

/// Clues must come as rows A to E, then columns 1 to 5.
pub(super) fn reorders_clues(header: &str) -> bool {
    let words = words(&header.to_lowercase());
    let is_row = |word: &&String| matches!(word.as_bytes(), [b'a'..=b'e']);
    let is_column = |word: &&String| word.contains(|symbol: char| symbol.is_ascii_digit());
    let rows: Vec<&String> = words.iter().filter(is_row).collect();
    let rows_before_columns = words.iter().take_while(|word| !is_column(word)).filter(is_row);
    rows.len() == 5 && !(rows.is_sorted() && rows_before_columns.count() == 5)
}
