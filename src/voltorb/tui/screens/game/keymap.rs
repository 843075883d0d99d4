//! The game's keys.

use super::hints::Pace;
use super::{Action, GameScreen, Phase};
use crate::ui::Binding;
use crate::ui::Key::{Backspace, Char, Delete, Enter};
use crate::voltorb::domain::Command;
use crate::voltorb::text::Help;
use crate::voltorb::tui::screens::{command_line, keys};

pub(super) fn bindings(screen: &GameScreen) -> Vec<Binding<Action>> {
    if screen.command.is_some() {
        return command_line::bindings(Action::RunCommand, Action::Edit(None));
    }
    let (at, playing) = (screen.cursor, screen.phase() == Phase::Playing);
    let key = |symbol, action, help| Binding::new(&[Char(symbol)], action, help);
    let shown_if = |is_shown, binding: Binding<Action>, word| {
        if is_shown { binding.footer(word) } else { binding }
    };
    let (play, unmark) = (screen.session.game(), Action::Do(Command::Unmark(at)));
    // A narrow footer drops entries from the end, so the keys that matter most come first.
    vec![
        Binding::new(&[Enter, Char(' ')], Action::Flip(at), Help::Flip)
            .footer(Help::KeyFlip)
            .when(playing),
        Binding::new(&[Enter, Char(' ')], Action::GoOn, Help::GoOn)
            .footer(Help::KeyGoOn)
            .when(!playing),
        Binding::group(keys::faces(|card| Action::ToggleMark(at, card)), Help::Mark)
            .footer_as("123x", Help::KeyMark)
            .when(playing),
        Binding::letter('t', Action::Hint(Pace::InStages), Help::HintStep, Help::KeyHint)
            .when(playing),
        key('T', Action::Hint(Pace::AtOnce), Help::Hint).when(playing),
        Binding::letter('o', Action::ToggleOdds, Help::Odds, Help::KeyOdds)
            .when(playing || screen.shows_odds),
        shown_if(
            play.next_clear_card().is_some(),
            key('f', Action::Sweep(false), Help::Sweep),
            Help::KeySweep,
        )
        .when(playing),
        shown_if(
            play.game.rules().allows_cash_out(),
            key('c', Action::AskCashOut, Help::CashOut),
            Help::KeyCashOut,
        )
        .when(playing),
        Binding::letter('w', Action::ToggleClock, Help::Clock, Help::KeyClock)
            .when(play.score().is_some() && playing),
        shown_if(
            screen.last_round.is_some(),
            key('v', Action::Review, Help::Review),
            Help::KeyReview,
        ),
        Binding::letter('q', Action::AskLeave, Help::Leave, Help::KeyLeave),
        Binding::letter('a', Action::MarkSpent, Help::MarkSpent, Help::KeyMarkSpent).when(playing),
        Binding::new(&[Char('u'), Backspace, Delete], unmark, Help::Unmark)
            .footer(Help::KeyUnmark)
            .when(playing),
        keys::movement(at, Action::GoTo).when(playing),
        Binding::letter(':', Action::Edit(Some(String::new())), Help::Command, Help::KeyCommand),
    ]
}
