//! Finds the positions in a file, a paste or a stream of lines.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use super::header::{is_header, reorders_clues};
use super::misreadings::is_binary;
use super::tokens::{Tokens, comment_start};
use super::{PositionError, PositionParser, TypedPuzzle};
use crate::lines::{Lines, as_utf8, decode};

/// The most lines that one board can take: 25 with one card each, and one for the level.
const MOST_LINES: usize = 26;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    /// Each line is a whole board to solve. The reader never waits for a second line, since a
    /// script may be waiting for the answer to the first.
    Lines,
    /// Standard input, where each line must be a whole board. A board that is spread over several
    /// lines gets a single error, which says to put it on one line.
    StandardInput,
    /// A file or pasted text.
    Document,
    /// Like a document, but it answers as soon as a board has its level.
    NamedPipe,
}

type Parsed = Result<TypedPuzzle, PositionError>;

struct NumberedLine {
    number: u64,
    text: Result<String, PositionError>,
}

pub(crate) struct PositionReader<'a> {
    lines: Lines<Box<dyn BufRead + 'a>>,
    parser: PositionParser,
    source: Source,
    lines_read: u64,
    may_have_header: bool,
    skipped_header: Option<u64>,
    has_ended: bool,
    ahead: VecDeque<NumberedLine>,
}

impl<'a> PositionReader<'a> {
    pub(crate) fn new(
        mut input: impl BufRead + 'a,
        parser: PositionParser,
        source: Source,
    ) -> io::Result<Self> {
        let start = input.fill_buf()?;
        let mut ahead = VecDeque::new();
        if is_binary(start, parser) {
            ahead.push_back(NumberedLine { number: 1, text: Err(PositionError::NotText) });
        }
        let has_ended = start.is_empty() || !ahead.is_empty();
        let text: Box<dyn BufRead> =
            if has_ended { Box::new(io::empty()) } else { Box::new(as_utf8(input)?) };
        Ok(Self {
            lines: Lines::new(text),
            parser,
            source,
            lines_read: 0,
            may_have_header: matches!(source, Source::Document | Source::NamedPipe),
            skipped_header: None,
            has_ended,
            ahead,
        })
    }

    pub(crate) fn read(&mut self) -> io::Result<Option<(u64, Parsed)>> {
        self.peek(0)?;
        let Some(first) = self.ahead.pop_front() else { return Ok(None) };
        let parsed = match (first.text, self.source) {
            (Err(error), _) => Err(error),
            (Ok(line), Source::Lines) => self.parse(&line),
            (Ok(line), Source::StandardInput) => self.parse_refusing_continuation(line)?,
            (Ok(line), Source::Document | Source::NamedPipe) => {
                let text = self.with_leading_level(line)?;
                let text = self.with_continuation(text)?;
                self.parse_with_trailing_lines(text)?
            }
        };
        Ok(Some((first.number, parsed)))
    }

    pub(crate) fn take_skipped_header(&mut self) -> Option<u64> {
        self.skipped_header.take()
    }

    fn parse(&self, text: &str) -> Parsed {
        self.parser.parse(text)?.ok_or(PositionError::NumberCount(0))
    }

    /// Parses `line` as a whole board. A board that is split over several lines isn't allowed here:
    /// all its lines are consumed and give one `SeveralLines` error, instead of one error each.
    fn parse_refusing_continuation(&mut self, line: String) -> io::Result<Parsed> {
        let parsed = self.parse(&line);
        if parsed.is_ok() {
            return Ok(parsed);
        }
        // Waiting for more lines could deadlock with a script that waits for this answer.
        while self.ahead.len() < MOST_LINES && self.lines.has_line_waiting() && !self.has_ended {
            self.read_ahead()?;
        }
        let mut text = line;
        let mut count = 0;
        while self.parse(&text).is_err() {
            match self.ahead.get(count).and_then(|next| next.text.as_ref().ok()) {
                Some(next) if is_short(&text) && is_short(next) => text = format!("{text} {next}"),
                _ => return Ok(parsed),
            }
            count += 1;
        }
        let following = self.ahead.get(count).and_then(|next| next.text.as_ref().ok());
        if following.is_some_and(|next| lone_level(next).is_some()) && self.lacks_level(&text) {
            count += 1;
        }
        self.ahead.drain(..count);
        Ok(Err(PositionError::SeveralLines(count + 1)))
    }

    /// A board's level may be written alone on the line before the board.
    fn with_leading_level(&mut self, line: String) -> io::Result<String> {
        let Some(level) = lone_level(&line) else { return Ok(line) };
        let Some(next) = self.peek(0)?.filter(|next| lone_level(next).is_none()) else {
            return Ok(line);
        };
        self.ahead.pop_front();
        Ok(format!("level {level} {next}"))
    }

    fn with_continuation(&mut self, text: String) -> io::Result<String> {
        if !is_short(&text) || self.parse(&text).is_ok() {
            return Ok(text);
        }
        // A board with a mistake never parses, so `taken` stops growing before the next board's
        // lines.
        let mut joined = text.clone();
        let mut taken = text;
        let mut lines_taken = 0;
        for count in 1..MOST_LINES {
            let Some(line) = self.peek(count - 1)?.filter(|line| is_short(line)) else { break };
            joined = format!("{joined} {line}");
            let is_valid = self.parse(&joined).is_ok();
            if is_valid || is_short(&taken) {
                taken.clone_from(&joined);
                lines_taken = count;
            }
            if is_valid {
                break;
            }
        }
        self.ahead.drain(..lines_taken);
        Ok(taken)
    }

    /// Parses the board in `text`.
    fn parse_with_trailing_lines(&mut self, mut text: String) -> io::Result<Parsed> {
        loop {
            let parsed = self.parse(&text);
            let lacks_level = self.lacks_level(&text);
            let may_wait = self.source == Source::Document || lacks_level;
            let next = if may_wait { self.peek(0)? } else { None };
            let Some(line) = next else { return Ok(parsed) };
            let has_only_cards = Tokens::of(&line)
                .is_ok_and(|tokens| !tokens.has_numbers() && tokens.level.is_none());
            match lone_level(&line) {
                Some(level) if lacks_level => text = format!("{text} level {level}"),
                _ if has_only_cards && parsed.is_ok() => text = format!("{text} {line}"),
                _ => return Ok(parsed),
            }
            self.ahead.pop_front();
        }
    }

    /// Whether `text` is a valid position with no level written in it. A level written as `?`,
    /// meaning "unknown", counts as written.
    fn lacks_level(&self, text: &str) -> bool {
        // Only a position with no level, not even `?`, can take one more.
        self.parse(text).is_ok_and(|typed| typed.level.is_none())
            && self.parse(&format!("{text} level ?")).is_ok()
    }

    fn peek(&mut self, index: usize) -> io::Result<Option<String>> {
        while self.ahead.len() <= index && !self.has_ended {
            self.read_ahead()?;
        }
        Ok(self.ahead.get(index).and_then(|line| line.text.clone().ok()))
    }

    fn read_ahead(&mut self) -> io::Result<()> {
        let Some(bytes) = self.lines.read_bytes()? else {
            self.has_ended = true;
            return Ok(());
        };
        self.lines_read += 1;
        let number = self.lines_read;
        // Cut the comment off before decoding, since it may be in another encoding.
        let bytes = &bytes[..comment_start(&bytes)];
        let text = decode(bytes).map(|line| line.split('＃').next().unwrap_or_default().to_owned());
        if text.as_ref().is_ok_and(|line| Tokens::of(line).is_ok_and(|tokens| tokens.is_empty())) {
            return Ok(());
        }
        let is_first = std::mem::take(&mut self.may_have_header);
        let lossy_text = String::from_utf8_lossy(bytes);
        if !(is_first && is_header(&lossy_text)) {
            self.ahead.push_back(NumberedLine { number, text: text.map_err(PositionError::from) });
        } else if reorders_clues(&lossy_text) {
            self.ahead.push_back(NumberedLine { number, text: Err(PositionError::HeaderOrder) });
        } else {
            self.skipped_header = Some(number);
        }
        Ok(())
    }
}

fn is_short(text: &str) -> bool {
    Tokens::of(text).is_ok_and(|tokens| tokens.is_short())
}

fn lone_level(line: &str) -> Option<String> {
    Tokens::of(line).ok()?.lone_level().map(String::from)
}
