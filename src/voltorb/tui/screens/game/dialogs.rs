//! The dialogs of the game screen.

use strum::VariantArray;

use super::{GameAction, GameScreen, Modal};
use crate::i18n::say;
use crate::storage::{Replacement, Session};
use crate::ui::{Choice, Dialog, Look};
use crate::voltorb::analysis::{Analysis, Difficulty, GoalKind};
use crate::voltorb::control::{NewGame, PlayCommand};
use crate::voltorb::domain::{BoardKind, Game, Outcome, Rules};
use crate::voltorb::session::Play;
use crate::voltorb::text::{coins, daily_result, game_kind, label, solution};
use crate::voltorb::tui::screens::Action;
use crate::voltorb::tui::screens::desk::DeskAction;
use crate::voltorb::tui::write_records;

pub(super) fn build(screen: &GameScreen, which: Modal, look: Look) -> Dialog<Action> {
    let session = screen.controller.session();
    let play = session.game();
    match which {
        Modal::Prompt(prompt) => prompt.dialog(look),
        Modal::Leave => leave(session, look),
        Modal::CashOut => cash_out(&play.game, screen.desk.odds(), look),
        Modal::DailyDone => Dialog::daily_done(
            look,
            daily_result(session),
            [GameAction::CloseDialog, GameAction::Open(Modal::ChooseGame), GameAction::Leave],
        ),
        Modal::ChooseGame => choose_game(look.settings.rules.into(), look),
        Modal::Records => Dialog::records(
            look,
            |page| write_records(&screen.records, page),
            GameAction::CloseDialog,
        ),
        Modal::Replace => {
            let answer = |answer| DeskAction::Do(PlayCommand::Replace(answer));
            Dialog::replace_game(
                look,
                label(play),
                [Replacement::KeepPlaying, Replacement::EndAndStart].map(answer),
            )
        }
        Modal::Result => super::result::page(play, &screen.records, look),
        Modal::AssistantInPuzzle => assistant_in_puzzle(look),
        Modal::ChoosePuzzle => choose_puzzle(look),
    }
}

fn leave(session: &Session<Play>, look: Look) -> Dialog<Action> {
    let is_kept = session.is_kept();
    let mut dialog = Dialog::question(look, say!(game_leave_title));
    dialog.body.text(if is_kept { say!(game_leave_body) } else { say!(game_leave_unsaved) });
    let keep = is_kept.then(|| Choice::new(say!(game_keep_for_later), GameAction::Leave).key('q'));
    let others = [
        Choice::new(say!(game_end_game), PlayCommand::Exit).key('e'),
        Choice::new(say!(cancel), GameAction::CloseDialog),
    ];
    dialog.choices(keep).choices(others).cancel(GameAction::CloseDialog)
}

fn cash_out(game: &Game, odds: Option<&Analysis>, look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, say!(game_cash_out_title));
    dialog.body.text(say!(game_cash_out_body, coins = coins(game.current_coins())));
    dialog.body.text(say!(game_next_level, level = game.level_after(Outcome::CashedOut)));
    if let Some(analysis) = odds {
        dialog.body.gap();
        dialog.body.styled(
            solution::outlook(analysis).unwrap_or_else(|| say!(advice_analysing)),
            look.accent(),
        );
        if analysis.query.objective.kind() == GoalKind::Coins {
            dialog.body.note(say!(goal_what_worth_is));
        }
    }
    let choices = [
        Choice::new(say!(game_cash_out), PlayCommand::CashOut).key('y'),
        Choice::new(say!(cancel), GameAction::CloseDialog).key('n'),
    ];
    dialog.choices(choices).cancel(GameAction::CloseDialog)
}

fn choose_game(default: Rules, look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, say!(new_game)).listed();
    dialog.body.note(say!(game_about_kinds));
    let mut rules = Rules::VARIANTS.to_vec();
    rules.sort_by_key(|&rules| rules != default);
    let start = |new_game| DeskAction::Do(PlayCommand::Start(new_game));
    dialog
        .choices(rules.iter().map(|&it| {
            Choice::new(game_kind(it, BoardKind::Ordinary), start(NewGame::Ordinary(it)))
        }))
        .choices(
            rules.iter().map(|&it| {
                Choice::new(game_kind(it, BoardKind::NoGuess), start(NewGame::NoGuess(it)))
            }),
        )
        .choices([
            Choice::new(say!(daily_game), start(NewGame::Daily)),
            Choice::new(say!(cancel), GameAction::CloseDialog),
        ])
        .cancel(GameAction::CloseDialog)
}

fn choose_puzzle(look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, say!(teach_puzzles)).listed();
    dialog.body.note(say!(teach_about_puzzles));
    let fresh = Difficulty::VARIANTS
        .iter()
        .copied()
        .map(|it| Choice::new(say!(teach_puzzle_of, difficulty = it), GameAction::StartPuzzle(it)));
    let daily = Difficulty::VARIANTS.iter().copied().map(|it| {
        Choice::new(say!(teach_daily_puzzle_of, difficulty = it), GameAction::StartDailyPuzzle(it))
    });
    dialog
        .choices(fresh)
        .choices(daily)
        .choices([Choice::new(say!(cancel), GameAction::CloseDialog)])
        .cancel(GameAction::CloseDialog)
}

fn assistant_in_puzzle(look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, say!(marks_assistant_in_puzzle_title));
    dialog.body.text(say!(marks_odds_in_puzzle_body));
    let choices = [
        Choice::new(say!(cancel), GameAction::CloseDialog).key('n'),
        Choice::new(say!(marks_open), GameAction::Assistant).key('y'),
    ];
    dialog.choices(choices).cancel(GameAction::CloseDialog)
}
