//! Turns crossterm's events into the input that screens take.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use crate::ui::{Input, Key};

/// `None` for what needs no reaction, such as a mouse movement or a key's release.
pub(super) fn translate(event: Event) -> Option<Input> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => from_key(key),
        Event::Mouse(mouse) => match (mouse.kind, Position::new(mouse.column, mouse.row)) {
            (MouseEventKind::Down(MouseButton::Left), at) => Some(Input::Click(at)),
            (MouseEventKind::Down(MouseButton::Right), at) => Some(Input::RightClick(at)),
            (MouseEventKind::ScrollUp, _) => Some(Input::Scroll(-3)),
            (MouseEventKind::ScrollDown, _) => Some(Input::Scroll(3)),
            _ => None,
        },
        Event::Paste(text) => Some(Input::Paste(text)),
        _ => None,
    }
}

fn from_key(event: KeyEvent) -> Option<Input> {
    let held = |modifier| event.modifiers.contains(modifier);
    Some(Input::Key(match event.code {
        KeyCode::Char(symbol) => match (held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
            (false, false) if ('가'..='힣').contains(&symbol) => return Some(Input::Syllable),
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
        translate(Event::Key(KeyEvent::new(KeyCode::Char(symbol), modifiers)))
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
