//! The keys for the board, its marks and its hints.
//!
//! A narrow footer drops entries from its end, so the keys that matter most come first.

use super::{Desk, DeskAction};
use crate::ui::Binding;
use crate::ui::Key::{Backspace, Char, Delete, Enter};
use crate::voltorb::control::{EarlyWin, GameController, MarkCommand, PlayCommand, Question};
use crate::voltorb::domain::Marks;
use crate::voltorb::text::Help;
use crate::voltorb::tui::screens::walk::Walk;
use crate::voltorb::tui::screens::{command_line, keys};

fn key(symbol: char, command: impl Into<PlayCommand>, help: Help) -> Binding<DeskAction> {
    Binding::new(&[Char(symbol)], DeskAction::Do(command.into()), help)
}

impl Desk {
    /// The only keys, while the command line is open.
    pub(crate) fn command_line_keys(&self) -> Option<Vec<Binding<DeskAction>>> {
        self.command_line.as_ref()?;
        Some(command_line::bindings(DeskAction::RunCommand, DeskAction::Edit(None)))
    }

    /// Flipping, marking and whatever the player is in the middle of.
    pub(crate) fn main_keys(&self, game: &GameController) -> Vec<Binding<DeskAction>> {
        let at = self.cursor;
        let is_supposing = game.notes().supposition().is_some();
        let walk = self.coach.shown_walk();
        let toggle = |face| DeskAction::Do(MarkCommand::Toggle(at, face).into());
        let flip = DeskAction::DoCarefully(PlayCommand::Flip(at));
        let hint_word = if walk.is_some() { Help::KeyNextStep } else { Help::KeyHint };
        let bindings = [
            Binding::new(&[Enter, Char(' ')], flip, Help::Flip)
                .footer_if(!is_supposing, Help::KeyFlip),
            Binding::group(keys::faces(toggle), Help::Mark)
                .footer_as("123x", if is_supposing { Help::KeyTrialMark } else { Help::KeyMark }),
            Binding::letter(
                's',
                DeskAction::EndSupposition,
                Help::EndSupposition,
                Help::KeyEndSupposition,
            )
            .when(is_supposing),
            Binding::letter('t', DeskAction::HintForward, Help::HintStep, hint_word),
            Binding::letter('b', DeskAction::HintBack, Help::HintBack, Help::KeyStepBack)
                .when(walk.is_some_and(Walk::can_step_back)),
            key('z', MarkCommand::Undo, Help::UndoMarks).footer_if(game.can_undo(), Help::KeyUndo),
        ];
        bindings.map(|binding| binding.when(game.is_round_in_play())).into()
    }

    pub(crate) fn other_keys(&self, game: &GameController) -> Vec<Binding<DeskAction>> {
        let at = self.cursor;
        let is_playing = game.is_round_in_play();
        let can_sweep = game.play().next_clear_card().is_some();
        let sweep = DeskAction::DoCarefully(PlayCommand::Sweep(EarlyWin::Avoided));
        let unmark = DeskAction::Do(MarkCommand::Set(at, Marks::default()).into());
        let suppose =
            Binding::letter('s', DeskAction::AskToSuppose(at), Help::Suppose, Help::KeySuppose)
                .when(is_playing && game.notes().supposition().is_none());
        let odds = key('o', PlayCommand::Ask(Question::Odds), Help::Odds)
            .footer(Help::KeyOdds)
            .when(is_playing || self.shows_odds());
        // Where logic wins every board, suppositions matter more than odds.
        let mut bindings =
            if game.query().has_chances() { vec![odds, suppose] } else { vec![suppose, odds] };
        bindings.insert(
            1,
            Binding::new(&[Char('f')], sweep, Help::Sweep)
                .footer_if(can_sweep, Help::KeySweep)
                .when(is_playing),
        );
        bindings.extend([
            key('v', PlayCommand::Review, Help::Review)
                .footer_if(game.can_review(), Help::KeyReview),
            key('y', MarkCommand::Redo, Help::RedoMarks)
                .footer_if(game.can_redo(), Help::KeyRedo)
                .when(is_playing),
            key('a', MarkCommand::MarkSpentLines, Help::MarkSpent)
                .footer(Help::KeyMarkSpent)
                .when(is_playing),
            Binding::new(&[Char('u'), Backspace, Delete], unmark, Help::Unmark)
                .footer(Help::KeyUnmark)
                .when(is_playing),
            key('g', PlayCommand::Ask(Question::Hint), Help::Hint).when(is_playing),
            keys::movement(at, DeskAction::GoTo).when(is_playing),
            Binding::letter(
                ':',
                DeskAction::Edit(Some(String::new())),
                Help::Command,
                Help::KeyCommand,
            ),
        ]);
        bindings
    }
}
