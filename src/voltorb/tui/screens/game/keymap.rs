//! The game's keys: the desk's, with its own among them in the footer's order.

use super::{Action, GameScreen, Modal, Phase};
use crate::settings::Setting;
use crate::ui::Binding;
use crate::ui::Key::{Char, Enter};
use crate::voltorb::control::{NewGame, PlayCommand};
use crate::voltorb::text::Help;
use crate::voltorb::tui::screens::desk::DeskAction;

fn widen(bindings: Vec<Binding<DeskAction>>) -> impl Iterator<Item = Binding<Action>> {
    bindings.into_iter().map(Binding::widen)
}

pub(super) fn bindings(screen: &GameScreen) -> Vec<Binding<Action>> {
    if let Some(keys) = screen.desk.command_line_keys() {
        return widen(keys).collect();
    }
    let mut bindings = all_bindings(screen);
    if screen.controller.is_paused() {
        let resume = Action::command(PlayCommand::Resume);
        bindings = bindings.into_iter().map(|binding| binding.when(false)).collect();
        bindings.push(Binding::new(&[Enter, Char(' ')], resume, Help::GoOn).footer(Help::KeyGoOn));
    }
    bindings
}

fn all_bindings(screen: &GameScreen) -> Vec<Binding<Action>> {
    let phase = screen.phase();
    let is_playing = phase == Phase::Playing;
    let mut bindings: Vec<_> = widen(screen.desk.main_keys(&screen.controller)).collect();
    bindings.extend([
        Binding::new(&[Enter, Char(' ')], Action::GoOn, Help::GoOn)
            .footer(Help::KeyGoOn)
            .when(phase >= Phase::RoundOver),
        Binding::new(&[Char('c')], Action::Open(Modal::CashOut), Help::CashOut)
            .footer_if(screen.play().game.rules().allows_cash_out(), Help::KeyCashOut)
            .when(is_playing),
    ]);
    let mut others: Vec<_> = widen(screen.desk.other_keys(&screen.controller)).collect();
    let mut own =
        vec![Binding::letter('q', Action::Open(Modal::Leave), Help::Leave, Help::KeyLeave)];
    if screen.play().score().is_some() {
        let practise = Action::command(PlayCommand::Start(NewGame::RestOfPuzzle));
        bindings.extend([
            Binding::new(&[Enter, Char(' ')], practise, Help::Practise)
                .footer(Help::KeyPractise)
                .when(phase == Phase::Failed),
            Binding::letter('r', Action::Reveal, Help::Reveal, Help::KeyReveal)
                .when(phase == Phase::Failed),
        ]);
        let pause = Action::command(PlayCommand::Pause);
        own.insert(0, Binding::letter('p', pause, Help::Pause, Help::KeyPause).when(is_playing));
        own.push(
            Binding::for_setting('w', Setting::Clock, Help::Clock)
                .footer(Help::KeyClock)
                .when(is_playing),
        );
    }
    // After odds, sweep, suppose and review, and before the keys that only edit marks or move.
    others.splice(4..4, own);
    bindings.extend(others);
    bindings
}
