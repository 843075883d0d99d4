//! The key bindings for the bridge game.

use super::screen::{Action, Phase};
use crate::bridge::domain::{Direction, InputError};
use crate::bridge::text::Text;
use crate::i18n::Phrase;
use crate::ui::Binding;
use crate::ui::Key::{self, Backspace, Char, Down, Enter, Left, Right, Up};

pub(super) fn bindings(phase: Phase) -> Vec<Binding<Action>> {
    let asking = phase == Phase::Length;
    let moving = phase == Phase::Moving;
    let fallen = phase == Phase::Fallen;
    let digits = ('0'..='9').map(|digit| (Char(digit), Action::Type(digit.to_string())));
    let adjust =
        [(Up, 1), (Down, -1), (Right, 1), (Left, -1)].map(|(key, by)| (key, Action::Adjust(by)));
    vec![
        Binding::group(digits, Text::HelpDigits).footer_as("0-9", Text::KeyDigits).when(asking),
        Binding::new(&[Enter], Action::Begin, Text::HelpBegin).footer(Text::KeyBegin).when(asking),
        Binding::group(adjust, Text::HelpAdjust).footer_as("↑↓", Text::KeyAdjust).when(asking),
        Binding::new(&[Backspace], Action::Erase, Text::HelpErase).when(asking),
        Binding::new(&[Char('u'), Up], Action::Move(Direction::Up), Text::HelpUp)
            .footer_as("U/↑", Text::KeyUp)
            .when(moving),
        Binding::new(&[Char('d'), Down], Action::Move(Direction::Down), Text::HelpDown)
            .footer_as("D/↓", Text::KeyDown)
            .when(moving),
        Binding::new(&[Char('r'), Enter], Action::Retry, Text::HelpRetryKey)
            .footer_as("R/Enter", Text::KeyRetry)
            .when(fallen),
        Binding::new(&[Enter, Char(' ')], Action::NextBridge, Text::HelpNext)
            .footer(Text::KeyNext)
            .when(phase == Phase::Crossed),
        Binding::new(&[Char('q')], Action::GiveUp, Text::HelpGiveUp)
            .footer_as("Q", Text::KeyGiveUp)
            .when(fallen),
        Binding::new(&[Char('q')], Action::Leave, Text::HelpLeave)
            .footer_as("Q", Text::KeyLeave)
            .when(asking || moving || phase == Phase::Crossed),
    ]
}

/// Returns the error message, if any, to show when `key` does nothing in `phase`. The plain-text
/// game's errors for a bad move or a bad answer to "retry?" aren't reused here. They ask for a
/// capital letter, and this screen accepts lower case too.
pub(super) fn refusal(phase: Phase, key: Key) -> Option<Phrase> {
    match (phase, key) {
        (Phase::Length, Char(_)) => Some(Phrase::of(InputError::LengthNotANumber)),
        (Phase::Moving, Char(_) | Enter) => Some(Phrase::of(Text::NotAMoveKey)),
        (Phase::Fallen, Char(_) | Up | Down) => Some(Phrase::of(Text::NotARetryKey)),
        (Phase::Crossed, Char(_) | Up | Down) => Some(Phrase::of(Text::AskNext)),
        _ => None,
    }
}
