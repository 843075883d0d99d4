//! The game's keys.

use super::{Action, GameScreen, Stage};
use crate::ui::Binding;
use crate::ui::Key::{self, Backspace, Char, Ctrl, Delete, Enter, Esc};
use crate::voltorb::domain::Command;
use crate::voltorb::text::Help;
use crate::voltorb::tui::screens::keys;

const LONGEST_COMMAND: usize = 200;

pub(super) fn bindings(screen: &GameScreen) -> Vec<Binding<Action>> {
    if screen.command.is_some() {
        return vec![
            Binding::new(&[Enter], Action::RunCommand, Help::Run).footer(Help::KeyRun),
            Binding::new(&[Esc], Action::Edit(None), Help::Back).footer(Help::KeyCancel),
        ];
    }
    let (at, playing) = (screen.cursor, screen.stage() == Stage::Playing);
    let key = |symbol, action, help| Binding::new(&[Char(symbol)], action, help);
    let (cash_out, review) =
        (key('c', Action::AskCashOut, Help::CashOut), key('v', Action::Review, Help::Review));
    vec![
        Binding::new(&[Enter, Char(' ')], Action::Flip(at), Help::Flip)
            .footer(Help::KeyFlip)
            .when(playing),
        Binding::new(&[Enter, Char(' ')], Action::GoOn, Help::GoOn)
            .footer(Help::KeyGoOn)
            .when(!playing),
        keys::movement(at, Action::GoTo).when(playing),
        Binding::group(keys::faces(|card| Action::ToggleMark(at, card)), Help::Mark)
            .footer_as("123x", Help::KeyMark)
            .when(playing),
        Binding::new(
            &[Char('u'), Backspace, Delete],
            Action::Do(Command::Unmark(at)),
            Help::Unmark,
        )
        .footer(Help::KeyUnmark)
        .when(playing),
        Binding::letter('a', Action::MarkSpent, Help::MarkSpent, Help::KeyMarkSpent).when(playing),
        Binding::letter('o', Action::ToggleOdds, Help::Odds, Help::KeyOdds)
            .when(playing || screen.shows_odds),
        Binding::letter('t', Action::Hint, Help::Hint, Help::KeyHint).when(playing),
        if screen.game().rules().allows_cash_out() {
            cash_out.footer(Help::KeyCashOut)
        } else {
            cash_out
        }
        .when(playing),
        if screen.last_round.is_some() { review.footer(Help::KeyReview) } else { review },
        Binding::letter(':', Action::Edit(Some(String::new())), Help::Command, Help::KeyCommand),
        Binding::letter('q', Action::AskLeave, Help::Leave, Help::KeyLeave),
    ]
}

/// What `key` does to the command line, which holds `line`.
pub(super) fn edit_command(line: &str, key: Key) -> Option<Action> {
    match key {
        Char(symbol) => Some(add_to_command(line, &symbol.to_string())),
        Backspace => {
            Some(Action::Edit(line.char_indices().last().map(|(last, _)| line[..last].to_owned())))
        }
        Ctrl('u') => Some(Action::Edit(Some(String::new()))),
        _ => None,
    }
}

pub(super) fn add_to_command(line: &str, text: &str) -> Action {
    let added = text.chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol });
    Action::Edit(Some(line.chars().chain(added).take(LONGEST_COMMAND).collect()))
}
