//! Turns a Unix terminal's bytes into input.
//!
//! crossterm's own reader stalls after 1,024 bytes of a burst, and waits for ever for the end of an
//! escape sequence or a paste, with Ctrl-C stuck behind it. This one gives up after a silence.

use std::time::Duration;

use super::input::translate;
use crate::ui::{Input, Key};

const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const CTRL_C: u8 = 3;
const ESC: u8 = 0x1b;

/// No key or mouse report is longer.
const LONGEST_SEQUENCE: usize = 64;
/// The rest of a longer paste is dropped.
const LONGEST_PASTE: usize = 1 << 16;

#[derive(Default)]
pub(super) struct Decoder {
    /// The start of an escape sequence, or of a character of several bytes.
    sequence: Vec<u8>,
    paste: Option<Vec<u8>>,
}

impl Decoder {
    /// How long to wait for more bytes before calling [`Decoder::give_up`]. `None` is for ever.
    pub(super) fn patience(&self) -> Option<Duration> {
        match (&self.paste, &self.sequence[..]) {
            // A slow link may deliver a paste in parts, and its rest mustn't be taken for keys.
            (Some(_), _) => Some(Duration::from_millis(700)),
            (None, []) => None,
            (None, [ESC]) => Some(Duration::ZERO),
            (None, _) => Some(Duration::from_millis(200)),
        }
    }

    /// Takes the bytes of one read.
    pub(super) fn feed(&mut self, bytes: &[u8]) -> Vec<Input> {
        // A Ctrl-C that comes by itself was typed, not pasted.
        if bytes.iter().all(|&byte| byte == CTRL_C) {
            *self = Self::default();
        }
        bytes.iter().flat_map(|&byte| self.take(byte)).flatten().collect()
    }

    /// Ends whatever is unfinished.
    pub(super) fn give_up(&mut self) -> Option<Input> {
        match std::mem::take(self) {
            Self { paste: Some(bytes), .. } if bytes.contains(&CTRL_C) => {
                Some(Input::Key(Key::Ctrl('c')))
            }
            Self { paste: Some(bytes), .. } => Some(pasted(&bytes)),
            Self { sequence, .. } => (sequence == [ESC]).then_some(Input::Key(Key::Esc)),
        }
    }

    fn take(&mut self, byte: u8) -> [Option<Input>; 2] {
        if let Some(paste) = &mut self.paste {
            if paste.len() == LONGEST_PASTE + PASTE_END.len() {
                paste.remove(LONGEST_PASTE);
            }
            paste.push(byte);
            let ended = paste.strip_suffix(PASTE_END).map(pasted);
            self.paste.take_if(|_| ended.is_some());
            return [ended, None];
        }
        // No sequence holds a control character, so one starts afresh.
        let cut_short = if byte.is_ascii_control() && byte != 0x7f { self.give_up() } else { None };
        self.sequence.push(byte);
        if self.sequence == PASTE_START {
            *self = Self { sequence: Vec::new(), paste: Some(Vec::new()) };
        } else if self.sequence != [ESC]
            && let Some(parsed) = self.parse()
        {
            self.sequence.clear();
            return [cut_short, parsed];
        }
        [cut_short, None]
    }

    /// `None` while the sequence is unfinished, and `Some(None)` for one that means nothing to us.
    #[allow(clippy::option_option)]
    fn parse(&self) -> Option<Option<Input>> {
        // The parser overflows on some malformed reports, such as a click in column 0.
        let has_zero_field = self.sequence.starts_with(b"\x1b[")
            && self
                .sequence
                .windows(3)
                .any(|it| matches!(it, [b';', b'0', b';' | b'M' | b'm' | b'R']));
        if has_zero_field {
            return self.sequence.last().filter(|last| last.is_ascii_alphabetic()).map(|_| None);
        }
        match std::panic::catch_unwind(|| terminput::Event::parse_from(&self.sequence)) {
            Ok(Ok(None)) if self.sequence.len() < LONGEST_SEQUENCE => None,
            Ok(Ok(Some(event))) => {
                Some(terminput_crossterm::to_crossterm(event).ok().and_then(translate))
            }
            _ => Some(None),
        }
    }
}

fn pasted(bytes: &[u8]) -> Input {
    Input::Paste(String::from_utf8_lossy(bytes).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Input;
    use crate::ui::Key;
    use ratatui::layout::Position;
    use std::time::Duration;

    const QUIT: Input = Input::Key(Key::Ctrl('c'));

    #[test]
    fn keys_clicks_and_pastes_may_arrive_in_any_parts() {
        let bytes =
            "ㅕ\x1b[A\r\x7f\x1bOQ\x1b[Z\x1b\x1b[<0;3;2M\x1b[200~a\x03\r가\x1b[201~X１".as_bytes();
        let keys = [
            Key::Char('u'),
            Key::Up,
            Key::Enter,
            Key::Backspace,
            Key::F(2),
            Key::BackTab,
            Key::Esc,
        ]
        .map(Input::Key);
        let rest = [
            Input::Click(Position::new(2, 1)),
            Input::Paste("a\x03\r가".into()),
            Input::Key(Key::Char('X')),
            Input::Key(Key::Char('1')),
        ];
        for size in [2, 3, 7, 100] {
            let mut decoder = Decoder::default();
            let found: Vec<Input> =
                bytes.chunks(size).flat_map(|part| decoder.feed(part)).collect();
            assert_eq!((found, decoder.patience()), ([&keys[..], &rest].concat(), None));
        }
    }

    #[test]
    fn nothing_unfinished_swallows_ctrl_c_or_outlasts_a_silence() {
        for start in
            ["\x1b[<", "\x1b[?", "\x1b[1;", "\x1bO", "\x1b[M", "\x1b[200~ab", "\x1b[<0;0;0"]
        {
            let started = || {
                let mut decoder = Decoder::default();
                assert_eq!(decoder.feed(start.as_bytes()), []);
                decoder
            };
            assert_eq!(started().feed(b"\x03"), [QUIT], "{start:?}");
            let mut decoder = started();
            let found = [decoder.feed(b"1\x03"), Vec::from_iter(decoder.give_up())].concat();
            assert_eq!(found.last(), Some(&QUIT), "{start:?}");
            let mut decoder = started();
            assert!(decoder.patience().is_some_and(|wait| wait < Duration::from_secs(1)));
            decoder.give_up();
            assert_eq!(decoder.feed(b"q"), [Input::Key(Key::Char('q'))]);
        }
    }

    #[test]
    fn an_endless_paste_takes_bounded_memory_and_still_ends() {
        let mut decoder = Decoder::default();
        let found =
            decoder.feed(&[PASTE_START, &vec![b'a'; 3 * LONGEST_PASTE], PASTE_END].concat());
        assert_eq!(found, [Input::Paste("a".repeat(LONGEST_PASTE))]);
    }
}
