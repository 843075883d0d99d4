//! The keys of the board, most important first, since a narrow footer drops the last.

use super::Aim;
use super::{Desk, DeskAction};
use crate::i18n::{Phrase, say};
use crate::ui::Binding;
use crate::ui::HelpSection::Unlisted;
use crate::ui::HelpSection::{Advice, Moving, Notes, Playing};
use crate::ui::Key::{Backspace, Char, Delete, Enter};
use crate::ui::Key::{Down, Left, Right, Up};
use crate::voltorb::control::{
    Activity, EarlyWin, GameController, MarkCommand, PlayCommand, Question,
};
use crate::voltorb::domain::Line;
use crate::voltorb::domain::Marks;
use crate::voltorb::domain::{Card, Position};
use crate::voltorb::session::Ask;
use crate::voltorb::tui::screens::Action;
use crate::voltorb::tui::screens::walk::Walk;

fn key(symbol: char, command: impl Into<PlayCommand>, help: Phrase) -> Binding<Action> {
    Binding::new(&[Char(symbol)], DeskAction::Do(command.into()), help)
}

impl Desk {
    pub(crate) fn main_keys(&self, game: &GameController) -> Vec<Binding<Action>> {
        let at = self.cursor;
        let is_supposing = game.notes().supposition().is_some();
        let walk = self.coach.shown_walk();
        let toggle = |face| DeskAction::Do(MarkCommand::Toggle(at, face).into());
        let face_keys =
            "123x0".chars().filter_map(|key| Some((Char(key), toggle(Card::from_symbol(key)?))));
        let flip = match self.aim {
            Aim::Nowhere => DeskAction::Refuse(say!(game_move_first)),
            Aim::Row(row) => DeskAction::Refuse(say!(game_column_first, row = row.label())),
            Aim::Cursor | Aim::CursorOrRow { .. } => DeskAction::DoCarefully(PlayCommand::Flip(at)),
        };
        let mark_spent =
            DeskAction::or_name_row('a', DeskAction::Do(MarkCommand::MarkSpentLines.into()));
        let hint_word = if walk.is_some() { say!(key_next_step) } else { say!(key_hint) };
        let mark_word = if is_supposing { say!(key_trial_mark) } else { say!(key_mark) };
        let bindings = [
            self.column_keys(),
            self.movement().when(self.aim == Aim::Nowhere),
            Binding::new(&[Enter, Char(' ')], flip, say!(help_flip))
                .footer_if(!is_supposing, say!(key_flip))
                .in_section(Playing),
            Binding::group(face_keys, say!(help_mark))
                .footer_as("123x", mark_word)
                .in_section(Playing),
            Binding::letter('a', mark_spent, say!(help_mark_spent), say!(key_mark_spent))
                .in_section(Playing),
            Binding::new(&[Char('s')], DeskAction::EndSupposition, say!(help_suppose))
                .footer(say!(key_end_supposition))
                .in_section(Notes)
                .when(is_supposing),
            Binding::letter('t', DeskAction::HintForward, say!(help_hint_step), hint_word)
                .hidden_if(walk.is_some_and(|walk| walk.reached().is_some()))
                .in_section(Advice),
            Binding::letter(
                'b',
                DeskAction::or_name_row('b', DeskAction::HintBack),
                say!(help_hint_back),
                say!(key_step_back),
            )
            .in_section(Advice)
            .when(walk.is_some_and(Walk::can_step_back)),
            key('z', MarkCommand::Undo, say!(help_undo_marks))
                .footer_if(game.can_undo(), say!(key_undo))
                .in_section(Notes),
        ];
        bindings.map(|binding| binding.when(game.is_round_in_play())).into()
    }

    pub(crate) fn tool_keys(&self, activity: &impl Activity) -> [Binding<Action>; 4] {
        let game = activity.game();
        let is_playing = game.is_round_in_play();
        let suppose =
            Binding::new(&[Char('s')], DeskAction::AskToSuppose(self.cursor), say!(help_suppose))
                .footer_if(!game.query().has_chances() || game.can_undo(), say!(key_suppose))
                .in_section(Notes)
                .when(is_playing && game.notes().supposition().is_none());
        let odds = DeskAction::DoCarefully(PlayCommand::Ask(Question::Odds));
        let odds = Binding::new(&[Char('o')], odds, say!(help_odds))
            .footer_if(!game.play().is_timed_puzzle() || self.shows_odds(), say!(key_odds))
            .in_section(Advice)
            .when(is_playing || self.shows_odds());
        // A lesson wants cards flipped one at a time, until it asks the player to finish the round.
        let may_sweep = activity.lesson().is_none_or(|lesson| lesson.ask() == Some(Ask::Finish));
        let sweep = DeskAction::DoCarefully(PlayCommand::Sweep(EarlyWin::Avoided));
        let sweep = Binding::new(&[Char('f')], sweep, say!(help_sweep))
            .footer_if(may_sweep && game.play().next_clear_card().is_some(), say!(key_sweep))
            .in_section(Playing)
            .when(is_playing);
        let review = key('v', PlayCommand::Review, say!(help_review))
            .footer_if(game.can_review(), say!(key_review))
            .in_section(Advice);
        // The more useful key comes first.
        if game.query().has_chances() {
            [odds, sweep, suppose, review]
        } else {
            [suppose, sweep, odds, review]
        }
    }

    pub(crate) fn other_keys(&self, game: &GameController) -> Vec<Binding<Action>> {
        let at = self.cursor;
        let unmark = DeskAction::Do(MarkCommand::Set(at, Marks::default()).into());
        let best_card = DeskAction::DoCarefully(PlayCommand::Ask(Question::Hint));
        let in_play = [
            key('y', MarkCommand::Redo, say!(help_redo_marks))
                .footer_if(game.can_redo(), say!(key_redo))
                .in_section(Notes),
            Binding::new(&[Char('u'), Backspace, Delete], unmark, say!(help_unmark))
                .footer_if(!game.notes().marks(at).is_empty(), say!(key_unmark))
                .in_section(Notes),
            key('n', MarkCommand::MarkSafe(at), say!(help_mark_safe)).in_section(Notes),
            Binding::new(&[Char('#')], DeskAction::Type("count "), say!(help_tally))
                .in_section(Notes),
            Binding::new(&[Char('g')], best_card, say!(help_hint)).in_section(Advice),
            self.movement(),
            row_keys(),
        ];
        let mut bindings = Vec::from(in_play.map(|binding| binding.when(game.is_round_in_play())));
        let type_command = DeskAction::Type("");
        bindings.push(Binding::new(&[Char(':')], type_command, say!(help_command)));
        bindings
    }

    fn movement(&self) -> Binding<Action> {
        let from = self.cursor;
        let keys = [Left, Down, Up, Right, Char('h'), Char('j'), Char('k'), Char('l')];
        let steps = [(0, 4), (1, 0), (4, 0), (0, 1)].into_iter().cycle();
        let targets =
            steps.map(|(down, right)| Position::wrapping(from.row() + down, from.column() + right));
        Binding::group(keys.into_iter().zip(targets.map(DeskAction::GoTo)), say!(help_move))
            .footer_as("←↓↑→", say!(key_move))
            .in_section(Moving)
    }

    /// After a row's letter, a digit goes to the named card.
    pub(crate) fn column_keys(&self) -> Binding<Action> {
        let cards = self.aim.row().into_iter().flat_map(|row| row.positions().iter());
        // A column that doesn't exist leaves the name unfinished.
        let slips = self.aim.row().into_iter().cycle().map(DeskAction::NameRow);
        let keys = ('1'..='9').map(Char).zip(cards.map(DeskAction::GoToNamed).chain(slips));
        Binding::group(keys, "").in_section(Unlisted)
    }
}

fn row_keys() -> Binding<Action> {
    let key = |row: Line| (Char(row.label().to_ascii_lowercase()), DeskAction::NameRow(row));
    Binding::group(Line::rows().map(key), say!(help_name_card)).in_section(Moving)
}
