//! The game screen's key bindings, including the board keys that it shares with other screens. They
//! are listed in the order in which the footer shows them.

use super::{GameAction, GameScreen, Modal, Phase};
use crate::i18n::say;
use crate::settings::Setting;
use crate::ui::Key::{Char, Enter};
use crate::ui::{Binding, HelpSection};
use crate::voltorb::control::{NewGame, PlayCommand};
use crate::voltorb::tui::screens::Action;
use crate::voltorb::tui::screens::desk::DeskAction;

pub(super) fn bindings(screen: &GameScreen) -> Vec<Binding<Action>> {
    let mut bindings = all_bindings(screen);
    if screen.controller.is_paused() {
        let resume = PlayCommand::Resume;
        bindings = bindings.into_iter().map(|binding| binding.when(false)).collect();
        bindings.push(
            Binding::new(&[Enter, Char(' ')], resume, say!(help_go_on)).footer(say!(key_go_on)),
        );
    }
    bindings
}

fn all_bindings(screen: &GameScreen) -> Vec<Binding<Action>> {
    let game = &screen.controller;
    let phase = screen.phase();
    let is_playing = phase == Phase::Playing;
    let is_puzzle = screen.play().is_timed_puzzle();
    let mut bindings = screen.desk.main_keys(game);
    bindings.push(
        Binding::new(&[Enter, Char(' ')], GameAction::GoOn, say!(help_go_on))
            .footer(say!(key_go_on))
            .when(phase >= Phase::RoundOver),
    );
    if is_puzzle {
        bindings.extend(failed_puzzle_keys().map(|it| it.when(phase == Phase::Failed)));
    } else {
        let cash_out = DeskAction::or_name_row('c', DeskAction::AskToCashOut);
        let cash_out = Binding::new(&[Char('c')], cash_out, say!(help_cash_out)).when(is_playing);
        bindings.push(if screen.play().game.rules().allows_cash_out() {
            cash_out.footer(say!(key_cash_out)).in_section(HelpSection::Playing)
        } else {
            cash_out.in_section(HelpSection::Unlisted)
        });
    }
    bindings.extend(screen.desk.tool_keys(game));
    if is_puzzle {
        bindings.extend(clock_keys().map(|it| it.when(is_playing)));
    }
    bindings.push(Binding::letter(
        'q',
        GameAction::Open(Modal::Leave),
        say!(help_leave),
        say!(key_leave),
    ));
    bindings.extend(screen.desk.other_keys(game));
    bindings
}

fn failed_puzzle_keys() -> [Binding<Action>; 2] {
    let practise = DeskAction::Do(PlayCommand::Start(NewGame::RestOfPuzzle));
    [
        Binding::new(&[Enter, Char(' ')], practise, say!(help_go_on)).footer(say!(key_practise)),
        Binding::letter('r', GameAction::Reveal, say!(help_reveal), say!(key_reveal)),
    ]
}

fn clock_keys() -> [Binding<Action>; 2] {
    [
        Binding::letter('p', PlayCommand::Pause, say!(help_pause), say!(key_pause)),
        Binding::for_setting('w', Setting::Clock, say!(help_clock)).footer(say!(key_clock)),
    ]
}
