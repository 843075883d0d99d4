//! Reading text a line at a time, in bounded memory, however it was saved.

use std::io::{self, BufRead, ErrorKind, Read};

use thiserror::Error;

use crate::i18n::in_korean;

const LONGEST_LINE: usize = 4096;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub(crate) enum BadLine {
    #[error("the line is longer than 4,096 bytes, so it was skipped")]
    TooLong,
    #[error("the line isn't UTF-8 text, so it was skipped")]
    NotUtf8,
}

in_korean! {
    BadLine {
        Self::TooLong => "줄이 4,096바이트보다 길어서 건너뛰었습니다.",
        Self::NotUtf8 => "UTF-8 텍스트가 아닌 줄이라 건너뛰었습니다.",
    }
}

/// Splits input at LF, CRLF or CR, and drops byte-order marks at the start of a line.
pub(crate) struct Lines<R> {
    input: R,
    after_cr: bool,
    consumed: u64,
    is_cut_short: bool,
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        Self { input, after_cr: false, consumed: 0, is_cut_short: false }
    }

    /// The bytes read so far.
    pub(crate) fn consumed(&self) -> u64 {
        self.consumed
    }

    /// What to write before adding a line, so that a last line without an ending doesn't swallow it.
    pub(crate) fn missing_ending(&self) -> &'static str {
        if self.is_cut_short { "\n" } else { "" }
    }

    /// The next line, or `None` at the end of the input.
    pub(crate) fn read(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        Ok(self.read_bytes()?.map(|line| decode(&line)))
    }

    /// The same, not yet decoded. A line that is too long is cut to one byte over the limit.
    pub(crate) fn read_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let available = match self.input.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Ok([]) if line.is_empty() => return Ok(None),
                Ok([]) => {
                    self.is_cut_short = true;
                    return Ok(Some(line));
                }
                other => other?,
            };
            if std::mem::take(&mut self.after_cr) && available[0] == b'\n' {
                self.advance(1);
                continue;
            }
            let end = available.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let length = end.unwrap_or(available.len());
            line.extend_from_slice(&available[..length.min(LONGEST_LINE + 1 - line.len())]);
            self.after_cr = end.is_some_and(|end| available[end] == b'\r');
            self.advance(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }

    fn advance(&mut self, bytes: usize) {
        self.input.consume(bytes);
        self.consumed += bytes as u64;
    }
}

pub(crate) fn decode(line: &[u8]) -> Result<String, BadLine> {
    if line.len() > LONGEST_LINE {
        return Err(BadLine::TooLong);
    }
    // UTF-16 is full of zero bytes, and would otherwise pass for UTF-8 with odd symbols.
    let text = str::from_utf8(line).ok().filter(|text| !text.contains('\0'));
    Ok(text.ok_or(BadLine::NotUtf8)?.trim_start_matches('\u{feff}').to_owned())
}

/// `input` as UTF-8, even if it is UTF-16, as Notepad and PowerShell write it.
pub(crate) fn as_utf8<'a>(mut input: impl BufRead + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    let to_unit = match input.fill_buf()? {
        [0xff, 0xfe, ..] | [1..=255, 0, 1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, 0, 1..=255, ..] => u16::from_be_bytes,
        // A terminal goes on after Ctrl-D, so the end would be lost.
        [] => return Ok(Box::new(io::empty())),
        _ => return Ok(Box::new(input)),
    };
    Ok(Box::new(io::BufReader::new(Utf16 { input, to_unit })))
}

struct Utf16<R> {
    input: R,
    to_unit: fn([u8; 2]) -> u16,
}

impl<R: Read> Read for Utf16<R> {
    /// Gives one character at a time, so that it never waits for more than a line.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut pair = [0; 2];
        match self.input.read_exact(&mut pair) {
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => return Ok(0),
            other => other?,
        }
        // Only emoji and the like take two units, and nothing that is read here needs them.
        let symbol =
            char::from_u32((self.to_unit)(pair).into()).unwrap_or(char::REPLACEMENT_CHARACTER);
        Ok(symbol.encode_utf8(buffer).len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_all(bytes: &[u8]) -> Vec<Result<String, BadLine>> {
        let mut lines = Lines::new(io::BufReader::with_capacity(3, bytes));
        std::iter::from_fn(|| lines.read().unwrap()).collect()
    }

    #[test]
    fn every_line_ending_gives_the_same_lines() {
        let expected = ["a", "", "가나"].map(|line| Ok(line.to_owned()));
        for text in ["a\n\n가나\n", "\u{feff}a\r\n\r\n가나", "a\r\r가나\r"] {
            assert_eq!(read_all(text.as_bytes()), expected, "{text:?}");
        }
    }

    #[test]
    fn a_bad_line_costs_only_itself() {
        let longest = "x".repeat(4096);
        let input = [longest.as_bytes(), b"\r\n", longest.as_bytes(), b"x\n\xff\nok"].concat();
        let expected = [Ok(longest), Err(BadLine::TooLong), Err(BadLine::NotUtf8), Ok("ok".into())];
        assert_eq!(read_all(&input), expected);
    }
}
