//! Turns crossterm's events into the input that screens take.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use crate::i18n::half_width;
use crate::ui::{Input, Key};

/// Converts a crossterm event to our `Input`.
fn translate(event: Event) -> Option<Input> {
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

/// Windows delivers a paste as key presses, faster than anyone types.
pub(super) fn translate_burst(events: Vec<Event>) -> Vec<Input> {
    let presses = events.iter().filter_map(Event::as_key_press_event);
    let symbol = |key: KeyEvent| match key.code {
        // With Alt too, it is AltGr, which many layouts need for a backslash.
        _ if key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL => None,
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    };
    match presses.map(symbol).collect::<Option<String>>() {
        Some(text) if text.chars().count() > 1 => vec![Input::Paste(text)],
        _ => events.into_iter().filter_map(translate).collect(),
    }
}

fn from_key(event: KeyEvent) -> Option<Input> {
    let held = |modifier| event.modifiers.contains(modifier);
    Some(Input::Key(match event.code {
        KeyCode::Char(symbol) => match (held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
            (false, false) if ('가'..='힣').contains(&symbol) => return Some(Input::Syllable),
            (false, false) => Key::Char(key_of_jamo(symbol).unwrap_or(half_width(symbol))),
            // Some terminals send Ctrl-H for Backspace, and Ctrl-J for Enter.
            (true, false) if symbol == 'h' => Key::Backspace,
            (true, false) if symbol == 'j' => Key::Enter,
            (true, false) => Key::Ctrl(symbol.to_ascii_lowercase()),
            // Windows reports a symbol typed with AltGr as having both Ctrl and Alt held.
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

/// Lets letter keys work while a Korean input method is on.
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
    fn a_burst_of_text_is_a_paste_and_a_lone_key_is_a_key() {
        let burst = |codes: &[KeyCode]| {
            let stroke = |&code| {
                [KeyEventKind::Press, KeyEventKind::Release]
                    .map(|kind| Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)))
            };
            translate_burst(codes.iter().flat_map(stroke).collect())
        };
        assert_eq!(
            burst(&[KeyCode::Char('u'), KeyCode::Char('d'), KeyCode::Enter]),
            [Input::Paste("ud\n".into())]
        );
        assert_eq!(burst(&[KeyCode::Enter]), [Input::Key(Key::Enter)]);
        assert_eq!(burst(&[KeyCode::Up, KeyCode::Up]), [Key::Up, Key::Up].map(Input::Key));
    }

    #[test]
    fn a_backslash_that_needs_altgr_is_part_of_a_dropped_path() {
        let keys = [('C', KeyModifiers::SHIFT), ('\\', KeyModifiers::CONTROL | KeyModifiers::ALT)];
        let events =
            keys.map(|(symbol, held)| Event::Key(KeyEvent::new(KeyCode::Char(symbol), held)));
        assert_eq!(translate_burst(events.into()), [Input::Paste("C\\".into())]);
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
