//! Splits a typed position into its numbers, its cards and its level.

use super::PositionError;
use super::misreadings::{refuse_part_known_grid, unknown_word};
use crate::i18n::{half_width, quoted};
use crate::voltorb::domain::{Card, Position};

pub(super) const LEVEL_WORDS: [&str; 4] = ["level", "lvl", "lv", "레벨"];
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// One run of digits in the typed text. It may also be `?`, for an unknown level. In a grid of
/// cards it may contain `x`, for a Voltorb.
#[derive(Debug, Clone)]
pub(super) struct Number {
    pub(super) text: String,
    /// Whether this number is the first half of a clue such as `7/1`, so that the next number
    /// belongs with it.
    pub(super) binds_next: bool,
}

/// A card's position and value, from a word such as `A3=2`.
pub(super) type NamedCard = (Position, Option<Card>);

#[derive(Debug, Default)]
pub(super) struct Tokens {
    /// The typed words that hold numbers, such as `31010` or `7/1`.
    numeric: Vec<String>,
    pub(super) cards: Vec<NamedCard>,
    pub(super) level: Option<String>,
}

impl Tokens {
    pub(super) fn of(text: &str) -> Result<Self, PositionError> {
        let words = words(text);
        refuse_part_known_grid(&words)?;
        let mut words = words.into_iter();
        let mut tokens = Self::default();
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
                return Err(unknown_word(&word));
            }
        }
        Ok(tokens)
    }

    pub(super) fn as_grid(&self) -> Vec<Number> {
        self.split(without_fraction, |symbol| symbol == 'x')
    }

    /// `6.0` is the clue 6/0, or a spreadsheet's 6, so there are two results.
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
            let is_clue = matches!(parts[..], [sum, voltorbs] if is_clue(sum, voltorbs));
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

    pub(super) fn lone_level(&self) -> Option<&str> {
        match (&self.numeric[..], &self.level, self.cards.is_empty()) {
            ([word], None, true) if without_fraction(word).len() == 1 => Some(word),
            ([], Some(level), true) => Some(level),
            _ => None,
        }
    }

    /// Whether the text has too few digits to describe a whole board, and so may continue on the
    /// next line.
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

fn is_clue(sum: &str, voltorbs: &str) -> bool {
    sum.len() <= 3 && matches!(voltorbs.as_bytes(), [_] | [b'0', _])
}

/// Removes a final `.0` from a whole number, since a spreadsheet may write 6 as `6.0`.
pub(super) fn without_fraction(word: &str) -> &str {
    word.strip_suffix(".0").filter(|whole| whole.chars().all(char::is_numeric)).unwrap_or(word)
}

/// A spreadsheet's `#N/A` begins no comment, so that it is reported.
pub(super) fn comment_start(line: &[u8]) -> usize {
    let failures = ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!"];
    let is_comment =
        |rest: &[u8]| rest[0] == b'#' && !failures.iter().any(|it| rest.starts_with(it.as_bytes()));
    (0..line.len()).find(|&at| is_comment(&line[at..])).unwrap_or(line.len())
}

/// Splits `text` into words, ignoring any comment at its end. Spaces around `/` and `=` don't split
/// a word, so `7 / 1` and `A3 = 2` are one word each.
pub(super) fn words(text: &str) -> Vec<String> {
    let plain =
        |symbol| if matches!(symbol, '‐'..='―' | '−') { '-' } else { half_width(symbol) };
    let text: String = text.chars().map(plain).collect();
    let text = &text[..comment_start(text.as_bytes())];
    // Ignore the `sep=;` line that Excel may put first, and the ``` lines around text from a chat.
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

/// Whether `word` looks like part of a grid or of the clues, such as `31x10` or `7/1`.
pub(super) fn is_numeric(word: &str) -> bool {
    let is_letter = |symbol: char| {
        symbol.is_alphabetic() && symbol != 'x' || symbol == char::REPLACEMENT_CHARACTER
    };
    let has_word =
        word.split(|symbol| !is_letter(symbol)).any(|letters| letters.chars().count() > 1);
    // These would be taken for separators, and silently dropped.
    let has_odd_sign = word.starts_with('-') && word.contains(char::is_numeric)
        || word.contains(|it: char| it.is_numeric() && !it.is_ascii());
    !(word.starts_with(is_letter) || has_word || has_odd_sign || word.contains(['=', '#', '\0']))
}

/// Whether `word` is a date such as `1-Jul`, `7월 1일` or `7/1/2026`. Spreadsheets convert a clue
/// such as 7/1 into such dates.
pub(super) fn is_date(word: &str) -> bool {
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

fn card(word: &str) -> Option<NamedCard> {
    let (position, face) = word.split_at_checked(2)?;
    let face = match face.trim_start_matches(['=', ':']) {
        _ if face.is_empty() => None,
        symbol if symbol != face => Some(Card::from_symbol(symbol.parse().ok()?)?),
        _ => return None,
    };
    Some((position.parse().ok()?, face))
}
