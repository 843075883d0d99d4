//! Splits a typed position into its numbers, its cards and its level.

use super::PositionError;
use crate::i18n::{half_width, quoted};
use crate::voltorb::domain::{Card, Position};

const LEVEL_WORDS: [&str; 4] = ["level", "lvl", "lv", "레벨"];
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// A run of digits, or `?`. In a grid it may hold `x` too.
#[derive(Debug, Clone)]
pub(super) struct Number {
    pub(super) text: String,
    /// It is the first half of a word such as `7/1`, so the next number is in the same clue.
    pub(super) binds_next: bool,
}

#[derive(Debug, Default)]
pub(super) struct Tokens {
    /// The words that hold the grid or the clues, and perhaps a level.
    numeric: Vec<String>,
    /// Each card, with its face if that is given.
    pub(super) cards: Vec<(Position, Option<Card>)>,
    /// A level that is named as one, as in `Lv 5`.
    pub(super) level: Option<String>,
}

impl Tokens {
    pub(super) fn of(text: &str) -> Result<Self, PositionError> {
        let (mut tokens, mut words) = (Self::default(), words(text).into_iter());
        while let Some(word) = words.next() {
            let lower = word.to_lowercase();
            let level = LEVEL_WORDS.iter().find_map(|name| lower.strip_prefix(name));
            if is_date(&lower) {
                return Err(PositionError::SpreadsheetDate(quoted(&word)));
            } else if let Some(rest) = level.map(|rest| rest.trim_start_matches(['.', ':', '='])) {
                let level = if rest.is_empty() {
                    words.next().unwrap_or_default()
                } else {
                    rest.to_owned()
                };
                if tokens.level.replace(level).is_some() {
                    return Err(PositionError::Stray(quoted(&word)));
                }
            } else if is_numeric(&lower) {
                tokens.numeric.push(lower);
            } else if matches!(lower.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]) {
                tokens.cards.push(card(&lower).ok_or_else(|| PositionError::Flip(quoted(&word)))?);
            } else {
                return Err(PositionError::UnknownWord(quoted(&word)));
            }
        }
        Ok(tokens)
    }

    /// The numbers, where `x` is a Voltorb in a grid.
    pub(super) fn as_grid(&self) -> Vec<Number> {
        self.split(without_fraction, |symbol| symbol == 'x')
    }

    /// The numbers in both ways that clues can be meant: `6.0` is the clue 6/0 or a spreadsheet's 6.
    pub(super) fn as_clues(&self) -> [Vec<Number>; 2] {
        [self.split(|word| word, |_| false), self.split(without_fraction, |_| false)]
    }

    fn split<'a>(
        &'a self,
        trim: impl Fn(&'a str) -> &'a str,
        keeps: impl Fn(char) -> bool,
    ) -> Vec<Number> {
        let mut numbers = Vec::new();
        for word in self.numeric.iter().map(|word| trim(word)) {
            let is_separator =
                |symbol: char| !(symbol.is_ascii_digit() || symbol == '?' || keeps(symbol));
            let parts: Vec<&str> =
                word.split(is_separator).filter(|part| !part.is_empty()).collect();
            let is_clue = matches!(parts[..], [sum, voltorbs] if sum.len() <= 3 && (voltorbs.len() == 1 || voltorbs.len() == 2 && voltorbs.starts_with('0')));
            let number = |(index, part): (usize, &str)| Number {
                text: part.to_owned(),
                binds_next: is_clue && index == 0,
            };
            numbers.extend(parts.into_iter().enumerate().map(number));
        }
        numbers
    }

    pub(super) fn has_numbers(&self) -> bool {
        !self.numeric.is_empty()
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.has_numbers() && self.cards.is_empty() && self.level.is_none()
    }

    /// The level, if it is all that was given.
    pub(super) fn lone_level(&self) -> Option<&str> {
        match (&self.numeric[..], &self.level, self.cards.is_empty()) {
            ([word], None, true) if without_fraction(word).len() == 1 => Some(word),
            ([], Some(level), true) => Some(level),
            _ => None,
        }
    }

    /// Whether it has too few numbers for a position, so that another line may go on with it.
    pub(super) fn is_short(&self) -> bool {
        let numbers = self.as_grid();
        let symbols = || numbers.iter().flat_map(|number| number.text.chars());
        let is_grid = |number: &Number| !number.binds_next && matches!(number.text.len(), 1 | 5);
        if numbers.iter().all(is_grid)
            && symbols().all(|symbol| Card::from_symbol(symbol).is_some())
        {
            return symbols().count() < 25;
        }
        symbols().count() < 20
    }
}

/// `6` for `6.0`, as a spreadsheet may write it.
pub(super) fn without_fraction(word: &str) -> &str {
    word.strip_suffix(".0").filter(|whole| whole.chars().all(char::is_numeric)).unwrap_or(word)
}

/// Where the comment begins, or else the end. A spreadsheet's failed cell isn't one.
pub(super) fn comment_start(line: &[u8]) -> usize {
    let failures = ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!"];
    let is_comment =
        |rest: &[u8]| rest[0] == b'#' && !failures.iter().any(|it| rest.starts_with(it.as_bytes()));
    (0..line.len()).find(|&at| is_comment(&line[at..])).unwrap_or(line.len())
}

/// The words of `text` before any comment. `7 / 1` and `A3 = 2` are one word each.
fn words(text: &str) -> Vec<String> {
    let plain =
        |symbol| if matches!(symbol, '‐'..='―' | '−') { '-' } else { half_width(symbol) };
    let text: String = text.chars().map(plain).collect();
    let text = &text[..comment_start(text.as_bytes())];
    // Excel may begin a file with a line that names its separator, and chats fence what is pasted.
    if text.trim_matches(['"', ' ']).to_ascii_lowercase().starts_with("sep=")
        || text.starts_with("```")
    {
        return Vec::new();
    }
    let is_gap = |symbol: char| {
        symbol.is_whitespace() || ",;|\"'“”‘’()[]{}\u{feff}\u{200b}\u{1a}".contains(symbol)
    };
    let mut words: Vec<String> = Vec::new();
    for part in text.split(is_gap).filter(|part| !part.is_empty()) {
        let continues = part.starts_with(['/', '=']) || part == "-";
        match words.last_mut() {
            Some(last) if continues || last.ends_with(['/', '=', '-']) => *last += part,
            _ => words.push(part.to_owned()),
        }
    }
    words
}

/// Digits and `x`, with signs or single letters between them.
fn is_numeric(word: &str) -> bool {
    let is_letter = |symbol: char| {
        symbol.is_alphabetic() && symbol != 'x' || symbol == char::REPLACEMENT_CHARACTER
    };
    let has_word =
        word.split(|symbol| !is_letter(symbol)).any(|letters| letters.chars().count() > 1);
    // A minus sign or a foreign digit would otherwise pass for a separator.
    let has_odd_sign = word.starts_with('-') && word.contains(char::is_numeric)
        || word.contains(|it: char| it.is_numeric() && !it.is_ascii());
    !(word.starts_with(is_letter) || has_word || has_odd_sign || word.contains(['=', '#', '\0']))
}

/// What a spreadsheet makes of a clue such as 7/1: `1-Jul`, `7월 1일` or `7/1/2026`.
fn is_date(word: &str) -> bool {
    let parts: Vec<&str> = word.split(['-', '/', '.']).filter(|part| !part.is_empty()).collect();
    let is_year = |part: &&str| {
        part.parse().is_ok_and(|year| (1900..2100).contains(&year)) && part.len() == 4
    };
    let has_year = parts.len() == 3
        && parts.iter().any(is_year)
        && parts.iter().filter(|part| part.len() <= 2).count() == 2;
    has_year
        || parts.iter().any(|part| MONTHS.contains(part))
        || word.starts_with(char::is_numeric) && word.contains(['월', '月'])
}

fn card(word: &str) -> Option<(Position, Option<Card>)> {
    let (position, face) = word.split_at_checked(2)?;
    let face = match face.trim_start_matches(['=', ':']) {
        _ if face.is_empty() => None,
        symbol if symbol != face => Some(Card::from_symbol(symbol.parse().ok()?)?),
        _ => return None,
    };
    Some((position.parse().ok()?, face))
}

/// Whether `line` is a title or a row of column names, and no attempt at a position or a level.
pub(super) fn is_header(line: &str) -> bool {
    if Tokens::of(line).is_ok_and(|tokens| tokens.has_numbers()) {
        return false;
    }
    let words: Vec<String> = words(line).iter().map(|word| word.to_lowercase()).collect();
    let numeric =
        || words.iter().filter(|word| is_numeric(word) && word.contains(char::is_numeric));
    let dates = words.iter().filter(|word| is_date(word)).count();
    let digits = numeric()
        .filter(|word| !is_date(word))
        .flat_map(|word| word.matches(char::is_numeric))
        .count();
    let is_name = |word: &&String| !is_numeric(word) && !is_date(word) && !word.contains('=');
    let names = words.iter().filter(is_name).count();
    let is_level = words.len() <= 2
        && LEVEL_WORDS.iter().any(|name| words.first().is_some_and(|it| it.starts_with(name)));
    let has_clues = numeric().filter(|word| !is_date(word) && word.contains('/')).count() > 1;
    names > 0 && !is_level && !has_clues && dates < 3 && digits < 10.max(names + 1)
}

/// Whether a header names rows A to E, but not first and in order.
pub(super) fn reorders_clues(header: &str) -> bool {
    let words = words(&header.to_lowercase());
    let is_row = |word: &&String| matches!(word.as_bytes(), [b'a'..=b'e']);
    let is_column = |word: &&String| word.contains(|symbol: char| symbol.is_ascii_digit());
    let rows: Vec<&String> = words.iter().filter(is_row).collect();
    rows.len() == 5
        && !(rows.is_sorted()
            && words.iter().take_while(|it| !is_column(it)).filter(is_row).count() == 5)
}
