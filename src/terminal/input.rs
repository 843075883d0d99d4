//! Terminal events, reduced to what the games act on.

use std::fmt;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Ctrl(char),
    F(u8),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(symbol) => write!(f, "{symbol}"),
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::F(number) => write!(f, "F{number}"),
            Self::BackTab => f.write_str("Shift-Tab"),
            Self::Up => f.write_str("↑"),
            Self::Down => f.write_str("↓"),
            Self::Left => f.write_str("←"),
            Self::Right => f.write_str("→"),
            named => write!(f, "{named:?}"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    /// A composed Hangul syllable, which stands for no one key.
    Syllable,
    Click(Position),
    RightClick(Position),
    Scroll(i16),
    Paste(String),
}

impl Input {
    /// `None` for what needs no reaction, such as a mouse movement or a key's release.
    pub(super) fn from_event(event: Event) -> Option<Self> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => Self::from_key(key),
            Event::Mouse(mouse) => match (mouse.kind, Position::new(mouse.column, mouse.row)) {
                (MouseEventKind::Down(MouseButton::Left), at) => Some(Self::Click(at)),
                (MouseEventKind::Down(MouseButton::Right), at) => Some(Self::RightClick(at)),
                (MouseEventKind::ScrollUp, _) => Some(Self::Scroll(-3)),
                (MouseEventKind::ScrollDown, _) => Some(Self::Scroll(3)),
                _ => None,
            },
            Event::Paste(text) => Some(Self::Paste(text)),
            _ => None,
        }
    }

    fn from_key(event: KeyEvent) -> Option<Self> {
        let held = |modifier| event.modifiers.contains(modifier);
        Some(Self::Key(match event.code {
            KeyCode::Char(symbol) => match (held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
                (false, false) if ('가'..='힣').contains(&symbol) => return Some(Self::Syllable),
                (false, false) => Key::Char(key_of_jamo(symbol).unwrap_or(symbol)),
                // Some terminals send these two for Backspace and Enter.
                (true, false) if symbol == 'h' => Key::Backspace,
                (true, false) if symbol == 'j' => Key::Enter,
                (true, false) => Key::Ctrl(symbol.to_ascii_lowercase()),
                // Windows reports AltGr as both.
                (true, true) if !symbol.is_alphanumeric() => Key::Char(symbol),
                (_, true) => return None,
            },
            KeyCode::F(number) => Key::F(number),
            KeyCode::Enter => Key::Enter,
            KeyCode::Esc => Key::Esc,
            KeyCode::Tab => Key::Tab,
            KeyCode::BackTab => Key::BackTab,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Delete => Key::Delete,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            _ => return None,
        }))
    }
}

/// The letter on the key that types `jamo` in the standard two-set Korean layout.
fn key_of_jamo(jamo: char) -> Option<char> {
    const JAMO: &str = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ";
    const KEYS: &str = "qwertyuiopasdfghjklzxcvbnmQWERTOP";
    JAMO.chars().zip(KEYS.chars()).find(|&(typed, _)| typed == jamo).map(|(_, key)| key)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(symbol: char, modifiers: KeyModifiers) -> Option<Input> {
        Input::from_event(Event::Key(KeyEvent::new(KeyCode::Char(symbol), modifiers)))
    }

    #[test]
    fn lone_jamo_are_their_keys_and_syllables_are_not() {
        for (jamo, key) in "ㅕㅇㄱㅂㅌ".chars().zip("udrqx".chars()) {
            assert_eq!(press(jamo, KeyModifiers::NONE), Some(Input::Key(Key::Char(key))));
        }
        assert_eq!(press('여', KeyModifiers::NONE), Some(Input::Syllable));
    }

    #[test]
    fn a_letter_with_ctrl_or_alt_is_not_that_letter() {
        for letter in 'a'..='z' {
            for held in [
                KeyModifiers::CONTROL,
                KeyModifiers::ALT,
                KeyModifiers::CONTROL | KeyModifiers::ALT,
            ] {
                assert_ne!(press(letter, held), Some(Input::Key(Key::Char(letter))));
            }
        }
    }
}
