//! Reads text a line at a time in bounded memory, with any line ending, in UTF-8 or UTF-16.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use thiserror::Error;

use crate::i18n::{Phrase, Say, say};

const LONGEST_LINE: usize = 4096;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("{}", self.phrase())]
pub(crate) enum BadLine {
    TooLong,
    NotUtf8,
}

impl Say for BadLine {
    fn phrase(&self) -> Phrase {
        match self {
            Self::TooLong => say!(line_too_long),
            Self::NotUtf8 => say!(line_not_utf8),
        }
    }
}

/// Splits input at LF, CRLF or CR, and drops byte-order marks at the start of a line.
pub(crate) struct Lines<R> {
    input: R,
    /// An LF that comes next completes a CRLF.
    after_cr: bool,
    consumed: u64,
    is_cut_short: bool,
    has_line_waiting: bool,
}

impl<R: BufRead> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        Self { input, after_cr: false, consumed: 0, is_cut_short: false, has_line_waiting: false }
    }

    /// The number of bytes read so far.
    pub(crate) fn consumed(&self) -> u64 {
        self.consumed
    }

    /// Whether the whole of the next line has arrived, so that reading it won't have to wait.
    pub(crate) fn has_line_waiting(&self) -> bool {
        self.has_line_waiting
    }

    /// What to write before appending, so that two lines don't run together.
    pub(crate) fn missing_ending(&self) -> &'static str {
        if self.is_cut_short { "\n" } else { "" }
    }

    /// The next line, or `None` at the end of the input.
    pub(crate) fn read(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        Ok(self.read_bytes()?.map(|line| decode(&line)))
    }

    /// Keeps one byte more than the longest line, so that [`decode`] sees that it was too long.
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
            self.has_line_waiting = available.iter().skip(length + 2).any(|&byte| byte == b'\n');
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
    // A zero byte is valid UTF-8, but means binary data, or UTF-16 without its mark.
    let text = str::from_utf8(line).ok().filter(|text| !text.contains('\0'));
    Ok(text.ok_or(BadLine::NotUtf8)?.trim_start_matches('\u{feff}').to_owned())
}

/// Wraps `input` in a reader that yields UTF-8. Input that starts with a UTF-16 byte-order mark, as
/// Notepad and PowerShell may write, is converted.
pub(crate) fn as_utf8<R: BufRead>(mut input: R) -> io::Result<impl BufRead + use<R>> {
    let start = input.fill_buf()?;
    // After Ctrl-D, another read from a terminal would wait for more typing.
    let limit = if start.is_empty() { 0 } else { u64::MAX };
    // The decoder waits for three bytes, which a short first line lacks. It strips this mark again.
    let mark = if matches!(start, [b'\n'] | [_, b'\n']) { "\u{feff}" } else { "" };
    let decoder = DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(mark.as_bytes().chain(input.take(limit)));
    Ok(BufReader::new(decoder))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_all(bytes: &[u8]) -> Vec<Result<String, BadLine>> {
        let mut lines = Lines::new(BufReader::with_capacity(3, bytes));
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
    fn utf_16_is_read_only_with_its_mark() {
        let first_line = |bytes: Vec<u8>| Lines::new(as_utf8(&bytes[..]).unwrap()).read().unwrap();
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let encode = |text: &str| text.encode_utf16().flat_map(to_bytes).collect();
            assert_eq!(first_line(encode("\u{feff}내 설정 🎲\r\n")), Some(Ok("내 설정 🎲".into())));
            assert_eq!(first_line(encode("no mark")), Some(Err(BadLine::NotUtf8)));
            assert_eq!(first_line(encode("\u{feff}")), None);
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
