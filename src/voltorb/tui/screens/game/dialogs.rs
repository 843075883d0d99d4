//! The dialogs of the game screen.

use super::{Action, GameScreen, Modal};
use crate::i18n::{Common, Phrase};
use crate::storage::{Replacement, Session};
use crate::ui::{Choice, Dialog, Look};
use crate::voltorb::analysis::{Analysis, Difficulty, GoalKind};
use crate::voltorb::control::{NewGame, PlayCommand};
use crate::voltorb::domain::{BoardKind, Game, Outcome, Rules};
use crate::voltorb::session::Play;
use crate::voltorb::text::{
    Advice, Aim, Note, Teaching, Text, coins, daily_result, label, solution,
};
use crate::voltorb::tui::write_records;

pub(super) fn build(screen: &GameScreen, which: Modal, look: Look) -> Dialog<Action> {
    let session = screen.controller.session();
    let play = session.game();
    match which {
        Modal::Prompt(prompt) => prompt.dialog(look).widen(),
        Modal::Leave => leave(session, look),
        Modal::CashOut => cash_out(&play.game, screen.desk.odds(), look),
        Modal::DailyDone => Dialog::daily_done(
            look,
            daily_result(session),
            [Action::CloseDialog, Action::Open(Modal::ChooseGame), Action::Leave],
        ),
        Modal::ChooseGame => choose_game(look.settings.rules.into(), look),
        Modal::Records => {
            Dialog::records(look, |page| write_records(&screen.records, page), Action::CloseDialog)
        }
        Modal::Replace => {
            let answer = |answer| Action::command(PlayCommand::Replace(answer));
            Dialog::replace_game(
                look,
                label(play),
                answer(Replacement::KeepPlaying),
                answer(Replacement::EndAndStart),
            )
        }
        Modal::Result => super::result::page(play, &screen.records, look),
        Modal::AssistantInPuzzle => assistant_in_puzzle(look),
        Modal::ChoosePuzzle => choose_puzzle(look),
    }
}

fn leave(session: &Session<Play>, look: Look) -> Dialog<Action> {
    let is_kept = session.is_kept();
    let mut dialog = Dialog::question(look, Text::LeaveTitle);
    dialog.body.text(if is_kept { Text::LeaveBody } else { Text::LeaveUnsaved });
    let keep = is_kept.then(|| Choice::new(Text::KeepForLater, Action::Leave).key('q'));
    let others = [
        Choice::new(Text::EndGame, Action::command(PlayCommand::Exit)).key('e'),
        Choice::new(Common::Cancel, Action::CloseDialog),
    ];
    dialog.choices(keep).choices(others).cancel(Action::CloseDialog)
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
        Choice::new(Text::CashOut, Action::command(PlayCommand::CashOut)).key('y'),
        Choice::new(Common::Cancel, Action::CloseDialog).key('n'),
    ];
    dialog.choices(choices).cancel(Action::CloseDialog)
}

fn choose_game(default: Rules, look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, Common::NewGame).listed();
    dialog.body.note(Text::AboutKinds);
    let mut rules = Rules::ALL;
    rules.sort_by_key(|&rules| rules != default);
    let start = |new_game| Action::command(PlayCommand::Start(new_game));
    dialog
        .choices(rules.map(|it| {
            Choice::new(Text::kind(it, BoardKind::Ordinary), start(NewGame::Ordinary(it)))
        }))
        .choices(
            rules.map(|it| {
                Choice::new(Text::kind(it, BoardKind::NoGuess), start(NewGame::NoGuess(it)))
            }),
        )
        .choices([
            Choice::new(Common::DailyGame, start(NewGame::Daily)),
            Choice::new(Common::Cancel, Action::CloseDialog),
        ])
        .cancel(Action::CloseDialog)
}

fn choose_puzzle(look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, Teaching::Puzzles).listed();
    dialog.body.note(Teaching::AboutPuzzles);
    let fresh =
        Difficulty::ALL.map(|it| Choice::new(Teaching::PuzzleOf(it), Action::StartPuzzle(it)));
    let daily = Difficulty::ALL
        .map(|it| Choice::new(Teaching::DailyPuzzleOf(it), Action::StartDailyPuzzle(it)));
    dialog
        .choices(fresh)
        .choices(daily)
        .choices([Choice::new(Common::Cancel, Action::CloseDialog)])
        .cancel(Action::CloseDialog)
}

fn assistant_in_puzzle(look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, Note::AssistantInPuzzleTitle);
    dialog.body.text(Note::OddsInPuzzleBody);
    let choices = [
        Choice::new(Common::Cancel, Action::CloseDialog).key('n'),
        Choice::new(Note::Open, Action::Assistant).key('y'),
    ];
    dialog.choices(choices).cancel(Action::CloseDialog)
}
