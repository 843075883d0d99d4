//! Finds the positions in a file, a paste or a stream of lines.

use std::collections::VecDeque;
use std::io::{self, BufRead};

use super::tokens::{Tokens, comment_start, is_header, reorders_clues};
use super::{PositionError, PositionParser, TypedPosition};
use crate::lines::{Lines, as_utf8, decode};

/// A grid with each card on a line of its own, and its level, take this many lines.
const MOST_LINES: usize = 26;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    /// Each line is one position, since a script may be waiting for its answer.
    Lines,
    /// A file or a paste. It may have a header, and a position may take several lines.
    Document,
    /// The same, except that a whole position is given without waiting for the line after it.
    NamedPipe,
}

type Parsed = Result<TypedPosition, PositionError>;

pub(crate) struct PositionReader<'a> {
    lines: Lines<Box<dyn BufRead + 'a>>,
    parser: PositionParser,
    source: Source,
    lines_read: u64,
    may_have_header: bool,
    /// A terminal goes on after Ctrl-D, so the end mustn't be asked for twice.
    has_ended: bool,
    /// Lines that were read and aren't used yet, with their numbers.
    ahead: VecDeque<(u64, Result<String, PositionError>)>,
}

impl<'a> PositionReader<'a> {
    pub(crate) fn new(
        input: impl BufRead + 'a,
        parser: PositionParser,
        source: Source,
    ) -> io::Result<Self> {
        let (lines, may_have_header) = (Lines::new(as_utf8(input)?), source != Source::Lines);
        Ok(Self {
            lines,
            parser,
            source,
            lines_read: 0,
            has_ended: false,
            may_have_header,
            ahead: VecDeque::new(),
        })
    }

    /// The next position or its error, with the number of the line where it starts.
    pub(crate) fn read(&mut self) -> io::Result<Option<(u64, Parsed)>> {
        self.peek(0)?;
        let Some((number, first)) = self.ahead.pop_front() else { return Ok(None) };
        let parsed = match first {
            Err(error) => Err(error),
            Ok(line) if self.source == Source::Lines => self.parse(&line),
            Ok(line) => {
                let text = self.complete(line)?;
                self.with_extras(text)?
            }
        };
        Ok(Some((number, parsed)))
    }

    /// Takes the next line if `read` makes something of it. Otherwise the line is left for [`Self::read`].
    pub(crate) fn take_line<T>(
        &mut self,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> io::Result<Option<(u64, T)>> {
        let taken = self.peek(0)?.and_then(|line| read(&line));
        Ok(taken.and_then(|taken| Some((self.ahead.pop_front()?.0, taken))))
    }

    fn parse(&self, text: &str) -> Parsed {
        self.parser.parse(text)?.ok_or(PositionError::NumberCount(0))
    }

    /// Adds the lines that the position in `text` goes on in, if it is short.
    fn complete(&mut self, mut text: String) -> io::Result<String> {
        let is_short = |text: &str| Tokens::of(text).is_ok_and(|tokens| tokens.is_short());
        // Before a line of several numbers, a lone one is the level.
        if let Some(level) = lone_level(&text)
            && self.peek(0)?.is_some_and(|next| lone_level(&next).is_none())
        {
            text = format!(
                "level {level} {}",
                self.ahead.pop_front().and_then(|it| it.1.ok()).unwrap_or_default()
            );
        }
        if !is_short(&text) || self.parse(&text).is_ok() {
            return Ok(text);
        }
        // If no number of lines makes it valid, the error is about those that make it long enough.
        let (mut longer, mut fallback) = (text.clone(), (0, text));
        for count in 1..MOST_LINES {
            let Some(line) = self.peek(count - 1)?.filter(|line| is_short(line)) else { break };
            longer = format!("{longer} {line}");
            let is_valid = self.parse(&longer).is_ok();
            if is_valid || is_short(&fallback.1) {
                fallback = (count, longer.clone());
            }
            if is_valid {
                break;
            }
        }
        self.ahead.drain(..fallback.0);
        Ok(fallback.1)
    }

    /// Parses `text` with the lines after it that only give its level or its cards.
    fn with_extras(&mut self, mut text: String) -> io::Result<Parsed> {
        loop {
            let parsed = self.parse(&text);
            // Naming a level fails if the text has one already, even `?`.
            let lacks_level = parsed.as_ref().is_ok_and(|it| it.level.is_none())
                && self.parse(&format!("{text} level ?")).is_ok();
            let may_wait = self.source == Source::Document || lacks_level;
            let Some(line) = (if may_wait { self.peek(0)? } else { None }) else {
                return Ok(parsed);
            };
            let only_cards =
                Tokens::of(&line).is_ok_and(|it| !it.has_numbers() && it.level.is_none());
            match lone_level(&line) {
                Some(level) if lacks_level => text = format!("{text} level {level}"),
                _ if only_cards && parsed.is_ok() => text = format!("{text} {line}"),
                _ => return Ok(parsed),
            }
            self.ahead.pop_front();
        }
    }

    /// The line this far ahead, not counting blank lines, comments and a header.
    fn peek(&mut self, index: usize) -> io::Result<Option<String>> {
        while self.ahead.len() <= index && !self.has_ended {
            let Some(bytes) = self.lines.read_bytes()? else {
                self.has_ended = true;
                break;
            };
            self.lines_read += 1;
            // A comment may be in any encoding.
            let bytes = &bytes[..comment_start(&bytes)];
            let line =
                decode(bytes).map(|line| line.split('＃').next().unwrap_or_default().to_owned());
            let is_blank = line
                .as_ref()
                .is_ok_and(|line| Tokens::of(line).is_ok_and(|tokens| tokens.is_empty()));
            let text = String::from_utf8_lossy(bytes);
            if !is_blank && std::mem::take(&mut self.may_have_header) && is_header(&text) {
                self.ahead.extend(
                    reorders_clues(&text)
                        .then_some((self.lines_read, Err(PositionError::HeaderOrder))),
                );
            } else if !is_blank {
                self.ahead.push_back((self.lines_read, line.map_err(PositionError::from)));
            }
        }
        Ok(self.ahead.get(index).and_then(|(_, line)| line.clone().ok()))
    }
}

fn lone_level(line: &str) -> Option<String> {
    Tokens::of(line).ok()?.lone_level().map(String::from)
}
