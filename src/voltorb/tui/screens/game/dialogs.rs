//! The game's questions.

use super::{Action, GameScreen, Modal};
use crate::i18n::{Common, Phrase};
use crate::ui::{Choice, Dialog, Look};
use crate::voltorb::analysis::{Analysis, Difficulty, GoalKind};
use crate::voltorb::domain::{Command, Game, Outcome, Position, Rules};
use crate::voltorb::text::{Advice, Aim, Teaching, Text, coins, daily_result, label, solution};
use crate::voltorb::tui::write_records;

pub(super) fn build(screen: &GameScreen, which: Modal, look: Look) -> Dialog<Action> {
    let play = screen.session.game();
    match which {
        Modal::Leave => leave(screen.session.is_kept(), look),
        Modal::CashOut => {
            cash_out(&play.game, screen.analysis().filter(|_| screen.shows_odds), look)
        }
        Modal::FlipMarked => flip_marked(screen.cursor, look),
        Modal::DailyDone => Dialog::daily_done(
            look,
            daily_result(screen.session),
            [Action::CloseDialog, Action::ChooseGame, Action::Leave],
        ),
        Modal::ChooseGame => choose_game(look.settings.rules.into(), look),
        Modal::Records => {
            Dialog::records(look, |page| write_records(&screen.records, page), Action::CloseDialog)
        }
        Modal::Replace => Dialog::replace_game(look, label(play), Action::AnswerReplace),
        Modal::Result => super::result::page(play, &screen.records, look),
        Modal::WinEarly => win_early(play.next_clear_card().unwrap_or_default().0, look),
        Modal::ChoosePuzzle => choose_puzzle(look),
    }
}

fn leave(is_kept: bool, look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, Text::LeaveTitle);
    dialog.body.text(if is_kept { Text::LeaveBody } else { Text::LeaveUnsaved });
    let keep = is_kept.then(|| Choice::new(Text::KeepForLater, Action::Leave).key('q'));
    let others = [
        Choice::new(Text::EndGame, Action::Do(Command::Exit)).key('e'),
        Choice::new(Common::Cancel, Action::CloseDialog),
    ];
    dialog.choices(keep).choices(others).cancel(Action::CloseDialog)
}

fn flip_marked(at: Position, look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, Text::FlipMarkedTitle(at));
    dialog.body.text(Text::FlipMarkedBody(at));
    let choices = [
        Choice::new(Text::DontFlip, Action::CloseDialog).key('n'),
        Choice::new(Text::FlipAnyway, Action::Do(Command::Flip(at))).key('y'),
    ];
    dialog.choices(choices).cancel(Action::CloseDialog)
}

fn cash_out(game: &Game, odds: Option<&Analysis>, look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, Text::CashOutTitle);
    dialog.body.text(Text::CashOutBody(coins(game.current_coins())));
    dialog.body.text(Text::NextLevel(game.level_after(Outcome::CashedOut)));
    if let Some(analysis) = odds {
        dialog.body.gap();
        dialog.body.styled(
            solution::outlook(analysis).unwrap_or_else(|| Phrase::of(Advice::Analysing)),
            look.accent(),
        );
        if analysis.query.objective.kind() == GoalKind::Coins {
            dialog.body.note(Aim::WhatWorthIs);
        }
    }
    let choices = [
        Choice::new(Text::CashOut, Action::Do(Command::CashOut)).key('y'),
        Choice::new(Common::Cancel, Action::CloseDialog).key('n'),
    ];
    dialog.choices(choices).cancel(Action::CloseDialog)
}

fn choose_game(default: Rules, look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, Common::NewGame).listed();
    dialog.body.note(Text::AboutKinds);
    let mut rules = Rules::ALL;
    rules.sort_by_key(|&rules| rules != default);
    let kinds = [false, true].into_iter().flat_map(|no_guess| rules.map(|rules| (rules, no_guess)));
    dialog
        .choices(kinds.map(|(rules, no_guess)| {
            Choice::new(Text::kind(rules, no_guess), Action::Start(rules, no_guess))
        }))
        .choices([
            Choice::new(Common::DailyGame, Action::Daily),
            Choice::new(Common::Cancel, Action::CloseDialog),
        ])
        .cancel(Action::CloseDialog)
}

fn win_early(at: Position, look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, Text::WinEarlyTitle);
    dialog.body.text(Text::WinEarly(at));
    let choices = [
        Choice::new(Text::DontFlip, Action::CloseDialog).key('n'),
        Choice::new(Text::FlipAnyway, Action::Sweep(true)).key('y'),
    ];
    dialog.choices(choices).cancel(Action::CloseDialog)
}

fn choose_puzzle(look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, Teaching::Puzzles).listed();
    dialog.body.note(Teaching::AboutPuzzles);
    let fresh = Difficulty::ALL
        .map(|it| Choice::new(Teaching::PuzzleOf(it), Action::StartPuzzle(it, false)));
    let daily = Difficulty::ALL
        .map(|it| Choice::new(Teaching::DailyPuzzleOf(it), Action::StartPuzzle(it, true)));
    dialog
        .choices(fresh)
        .choices(daily)
        .choices([Choice::new(Common::Cancel, Action::CloseDialog)])
        .cancel(Action::CloseDialog)
}
