//! The assistant's keys.

use super::form::Field;
use super::{Action, Assistant, Modal};
use crate::ui::Binding;
use crate::ui::Key::{BackTab, Backspace, Char, Delete, Down, Enter, Esc, Left, Right, Tab, Up};
use crate::voltorb::analysis::NoAnswer;
use crate::voltorb::session::{Adjustment, Travel};
use crate::voltorb::solver::NoCandidates;
use crate::voltorb::text::Help;
use crate::voltorb::tui::screens::{command_line, keys};

pub(super) fn bindings(assistant: &Assistant) -> Vec<Binding<Action>> {
    if assistant.command.is_some() {
        return command_line::bindings(Action::RunCommand, Action::Edit(None));
    }
    let (now, can_cash_out) = (assistant.now(), assistant.now().rules.allows_cash_out());
    let (typing, has_clues) = (assistant.form.is_some(), assistant.round().clues.is_some());
    let is_over = !typing && assistant.round().outcome().is_some();
    let (playing, is_correcting) = (!typing && !is_over, typing && has_clues);
    let field = assistant.form.as_ref().map_or(Field::Level, |form| form.field);

    let is_level_wrong = matches!(
        assistant.answer(),
        Some(Err(NoAnswer::NoCandidates(NoCandidates::OtherLevels { .. })))
    );
    let suspect = if is_level_wrong { Field::Level } else { Field::Level.step(1) };
    let other_prior =
        if assistant.round().from_clues_alone { Help::KeyUseLevel } else { Help::KeyCluesAlone };
    let key = |symbol, action, help| Binding::new(&[Char(symbol)], action, help);
    let digits = (0..10).map(|digit| (Char(char::from(b'0' + digit)), Action::Digit(digit)));
    let steps = [
        (Left, field.step(-1)),
        (Down, field.step_line(1)),
        (Up, field.step_line(-1)),
        (Right, field.step(1)),
        (BackTab, field.step_line(-1)),
    ];
    vec![
        Binding::group(digits, Help::Digit).footer_as("0-9", Help::KeyType).when(typing),
        Binding::group(steps.map(|(key, field)| (key, Action::Focus(field))), Help::Field)
            .footer_as("←↓↑→", Help::KeyMove)
            .when(typing),
        Binding::group(
            [(Char('/'), Action::EndSum), (Char(' '), Action::EndSum), (Tab, Action::Tab)],
            Help::EndSum,
        )
        .when(typing),
        Binding::new(&[Backspace, Delete], Action::Erase, Help::Erase)
            .footer(Help::KeyErase)
            .when(typing),
        Binding::new(&[Enter], Action::Done, Help::Done).footer(Help::KeyDone).when(typing),
        Binding::new(&[Esc], Action::Discard, Help::Discard)
            .footer(Help::KeyCancel)
            .when(is_correcting),
        Binding::group(keys::faces(|card| Action::Showed(Some(card))), Help::Showed)
            .footer_as("123x", Help::KeyShowed)
            .when(playing),
        Binding::new(&[Enter], Action::Showed(assistant.certain_card()), Help::Certain)
            .footer(Help::KeyCertain)
            .when(playing && assistant.certain_card().is_some()),
        Binding::new(&[Enter], Action::NextRound, Help::GoOn)
            .footer(Help::KeyNextRound)
            .when(is_over),
        Binding::letter('c', Action::NextRound, Help::CashedOut, Help::KeyCashOut)
            .when(playing && can_cash_out),
        Binding::letter('s', Action::Show(Some(Modal::Visit)), Help::Visit, Help::KeyVisit),
        Binding::new(&[Backspace, Delete], Action::Showed(None), Help::ClearCard).when(!typing),
        Binding::letter('u', Action::Travel(Travel::Undo), Help::Undo, Help::KeyUndo)
            .when(!is_correcting),
        Binding::letter(
            'g',
            Action::Adjust(Adjustment::Goal(now.goal.next(true))),
            Help::NextGoal,
            Help::KeyGoal,
        )
        .when(can_cash_out),
        Binding::letter('r', Action::Travel(Travel::Redo), Help::Redo, Help::KeyRedo)
            .when(!is_correcting),
        Binding::letter('t', Action::Hint, Help::Hint, Help::KeyHint).when(playing),
        Binding::letter('e', Action::Focus(suspect), Help::Edit, Help::KeyEdit).when(!typing),
        Binding::letter('n', Action::NextRound, Help::NextRound, Help::KeyNextRound).when(playing),
        key('n', Action::NextRound, Help::GoOn).when(is_over),
        Binding::letter('a', Action::ToggleCluesAlone, Help::CluesAlone, other_prior).when(playing),
        keys::movement(assistant.cursor, Action::GoTo).when(!typing),
        Binding::letter(':', Action::Edit(Some(String::new())), Help::Command, Help::KeyCommand),
        Binding::letter('q', Action::Leave, Help::Leave, Help::KeyLeave),
    ]
}
