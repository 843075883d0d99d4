//! The key bindings for flipping cards, marking them and asking for hints.
//!
//! The most important bindings are listed first, because the footer omits the last ones when the
//! window is narrow.

use super::{Desk, DeskAction};
use crate::ui::Binding;
use crate::ui::HelpSection::{Advice, Moving, Notes, Playing};
use crate::ui::Key::{Backspace, Char, Delete, Enter};
use crate::voltorb::control::{
    Activity, EarlyWin, GameController, MarkCommand, PlayCommand, Question,
};
use crate::voltorb::domain::Marks;
use crate::voltorb::session::Ask;
use crate::voltorb::text::Help;
use crate::voltorb::tui::screens::walk::Walk;
use crate::voltorb::tui::screens::{command_line, keys};

fn key(symbol: char, command: impl Into<PlayCommand>, help: Help) -> Binding<DeskAction> {
    Binding::new(&[Char(symbol)], DeskAction::Do(command.into()), help)
}

impl Desk {
    /// Returns the key bindings that replace all others while the command line is open. `None` if
    /// it is closed.
    pub(crate) fn command_line_keys(&self) -> Option<Vec<Binding<DeskAction>>> {
        self.command_line.as_ref()?;
        Some(command_line::bindings(DeskAction::RunCommand, DeskAction::Edit(None)))
    }

    /// Returns the most used key bindings: flip a card, mark a card, step through a hint, and undo
    /// a mark. While the player is testing a supposition, such as "suppose B3 is a 2", there is
    /// also a key that ends the supposition.
    pub(crate) fn main_keys(&self, game: &GameController) -> Vec<Binding<DeskAction>> {
        let at = self.cursor;
        let is_supposing = game.notes().supposition().is_some();
        let walk = self.coach.shown_walk();
        let toggle = |face| DeskAction::Do(MarkCommand::Toggle(at, face).into());
        let flip = DeskAction::DoCarefully(PlayCommand::Flip(at));
        let hint_word = if walk.is_some() { Help::KeyNextStep } else { Help::KeyHint };
        let mark_word = if is_supposing { Help::KeyTrialMark } else { Help::KeyMark };
        let bindings = [
            Binding::new(&[Enter, Char(' ')], flip, Help::Flip)
                .footer_if(!is_supposing, Help::KeyFlip)
                .in_section(Playing),
            Binding::group(keys::faces(toggle), Help::Mark)
                .footer_as("123x", mark_word)
                .in_section(Notes),
            Binding::new(&[Char('s')], DeskAction::EndSupposition, Help::Suppose)
                .footer(Help::KeyEndSupposition)
                .in_section(Notes)
                .when(is_supposing),
            Binding::letter('t', DeskAction::HintForward, Help::HintStep, hint_word)
                .in_section(Advice),
            Binding::letter('b', DeskAction::HintBack, Help::HintBack, Help::KeyStepBack)
                .in_section(Advice)
                .when(walk.is_some_and(Walk::can_step_back)),
            key('z', MarkCommand::Undo, Help::UndoMarks)
                .footer_if(game.can_undo(), Help::KeyUndo)
                .in_section(Notes),
        ];
        bindings.map(|binding| binding.when(game.is_round_in_play())).into()
    }

    /// Returns these four key bindings, in the order in which the footer lists them: `o` shows the
    /// odds, `f` flips the lines that have no Voltorb, `s` starts a supposition such as "B3 is a
    /// 2", and `v` reviews a finished round.
    pub(crate) fn tool_keys(&self, activity: &impl Activity) -> [Binding<DeskAction>; 4] {
        let game = activity.game();
        let is_playing = game.is_round_in_play();
        let suppose =
            Binding::new(&[Char('s')], DeskAction::AskToSuppose(self.cursor), Help::Suppose)
                .footer(Help::KeySuppose)
                .in_section(Notes)
                .when(is_playing && game.notes().supposition().is_none());
        let odds = DeskAction::DoCarefully(PlayCommand::Ask(Question::Odds));
        let odds = Binding::new(&[Char('o')], odds, Help::Odds)
            .footer_if(!game.play().is_timed_puzzle() || self.shows_odds(), Help::KeyOdds)
            .in_section(Advice)
            .when(is_playing || self.shows_odds());
        // A lesson wants cards flipped one at a time, until it asks the player to finish the round.
        let may_sweep = activity.lesson().is_none_or(|lesson| lesson.ask() == Some(Ask::Finish));
        let sweep = DeskAction::DoCarefully(PlayCommand::Sweep(EarlyWin::Avoided));
        let sweep = Binding::new(&[Char('f')], sweep, Help::Sweep)
            .footer_if(may_sweep && game.play().next_clear_card().is_some(), Help::KeySweep)
            .in_section(Playing)
            .when(is_playing);
        let review = key('v', PlayCommand::Review, Help::Review)
            .footer_if(game.can_review(), Help::KeyReview)
            .in_section(Advice);
        // A narrow footer drops its last entries, so put the most useful key first. That is `odds`
        // if the game involves luck, and `suppose` if logic alone can solve it.
        if game.query().has_chances() {
            [odds, sweep, suppose, review]
        } else {
            [suppose, sweep, odds, review]
        }
    }

    /// Returns the less used key bindings, which are the first to be left out of a narrow footer.
    pub(crate) fn other_keys(&self, game: &GameController) -> Vec<Binding<DeskAction>> {
        let at = self.cursor;
        let unmark = DeskAction::Do(MarkCommand::Set(at, Marks::default()).into());
        let best_card = DeskAction::DoCarefully(PlayCommand::Ask(Question::Hint));
        let in_play = [
            key('y', MarkCommand::Redo, Help::RedoMarks)
                .footer_if(game.can_redo(), Help::KeyRedo)
                .in_section(Notes),
            key('a', MarkCommand::MarkSpentLines, Help::MarkSpent)
                .footer(Help::KeyMarkSpent)
                .in_section(Notes),
            Binding::new(&[Char('u'), Backspace, Delete], unmark, Help::Unmark)
                .footer(Help::KeyUnmark)
                .in_section(Notes),
            key('n', MarkCommand::MarkSafe(at), Help::MarkSafe).in_section(Notes),
            Binding::new(&[Char('#')], DeskAction::Edit(Some("count ".to_owned())), Help::Tally)
                .in_section(Notes),
            Binding::new(&[Char('g')], best_card, Help::Hint).in_section(Advice),
            keys::movement(at, DeskAction::GoTo).in_section(Moving),
        ];
        let mut bindings = Vec::from(in_play.map(|binding| binding.when(game.is_round_in_play())));
        let type_command = DeskAction::Edit(Some(String::new()));
        bindings.push(Binding::letter(':', type_command, Help::Command, Help::KeyCommand));
        bindings
    }
}
