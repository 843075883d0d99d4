//! The key bindings for the bridge game.

use super::screen::{Action, Phase};
use crate::bridge::domain::{Direction, InputError};
use crate::i18n::{Phrase, say};
use crate::ui::Binding;
use crate::ui::Key::Tab;
use crate::ui::Key::{self, Backspace, Char, Down, Enter, Left, Right, Up};

pub(super) fn bindings(phase: Phase) -> Vec<Binding<Action>> {
    let asking = phase == Phase::Length;
    let moving = phase == Phase::Moving;
    let fallen = phase == Phase::Fallen;
    let digits = ('0'..='9').map(|digit| (Char(digit), Action::Type(digit.to_string())));
    let adjust =
        [(Up, 1), (Down, -1), (Right, 1), (Left, -1)].map(|(key, by)| (key, Action::Adjust(by)));
    vec![
        Binding::group(digits, say!(bridge_help_digits))
            .footer_as("0-9", say!(bridge_key_digits))
            .when(asking),
        Binding::new(&[Enter], Action::Begin, say!(bridge_help_begin))
            .footer(say!(bridge_key_begin))
            .when(asking),
        Binding::new(&[Tab], Action::NewRun, say!(bridge_new_run))
            .footer(say!(bridge_key_run))
            .when(asking),
        Binding::group(adjust, say!(bridge_help_adjust))
            .footer_as("←→", say!(bridge_key_adjust))
            .when(asking),
        Binding::new(&[Backspace], Action::Erase, say!(bridge_help_erase)).when(asking),
        Binding::new(&[Char('u'), Up], Action::Move(Direction::Up), say!(bridge_help_up))
            .footer_as("U/↑", say!(bridge_key_up))
            .when(moving),
        Binding::new(&[Char('d'), Down], Action::Move(Direction::Down), say!(bridge_help_down))
            .footer_as("D/↓", say!(bridge_key_down))
            .when(moving),
        Binding::new(&[Char('r'), Enter], Action::Retry, say!(bridge_help_retry_key))
            .footer_as("R/Enter", say!(bridge_key_retry))
            .when(fallen),
        Binding::new(&[Enter, Char(' ')], Action::NextBridge, say!(bridge_help_next))
            .footer(say!(bridge_key_next))
            .when(phase == Phase::Crossed),
        Binding::new(&[Char('q')], Action::GiveUp, say!(bridge_help_give_up))
            .footer_as("Q", say!(bridge_key_give_up))
            .when(fallen),
        Binding::new(&[Char('q')], Action::Leave, say!(bridge_help_leave))
            .footer_as("Q", say!(bridge_key_leave))
            .when(asking || moving || phase == Phase::Crossed),
    ]
}

/// Line mode's errors ask for capital letters, so they don't suit this screen.
pub(super) fn refusal(phase: Phase, key: Key) -> Option<Phrase> {
    match (phase, key) {
        (Phase::Length, Char(_)) => Some(Phrase::of(InputError::LengthNotANumber)),
        (Phase::Moving, Char(_) | Enter) => Some(say!(bridge_not_a_move_key)),
        (Phase::Fallen, Char(_) | Up | Down) => Some(say!(bridge_not_a_retry_key)),
        (Phase::Crossed, Char(_) | Up | Down) => Some(say!(bridge_ask_next)),
        _ => None,
    }
}
