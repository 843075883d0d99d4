//! The dialogs of the game screen.

use strum::VariantArray;

use super::{GameAction, GameScreen, Modal};
use crate::i18n::say;
use crate::storage::{Replacement, Session};
use crate::ui::{Choice, Dialog, Look};
use crate::voltorb::control::{NewGame, PlayCommand};
use crate::voltorb::domain::{BoardKind, Rules};
use crate::voltorb::session::Play;
use crate::voltorb::session::{Lesson, PlayKind};
use crate::voltorb::text::{daily_result, game_kind, label};
use crate::voltorb::tui::screens::Action;
use crate::voltorb::tui::screens::desk::DeskAction;
use crate::voltorb::tui::write_records;

pub(super) fn build(screen: &GameScreen, which: Modal, look: Look) -> Dialog<Action> {
    let session = screen.controller.session();
    let play = session.game();
    match which {
        Modal::Prompt(prompt) => prompt.dialog(&screen.desk, &screen.controller, look),
        Modal::Leave => leave(session, look),

        Modal::DailyDone => Dialog::daily_done(
            look,
            daily_result(session),
            [GameAction::CloseDialog, GameAction::Open(Modal::ChooseGame), GameAction::Leave],
        ),
        Modal::ChooseGame => choose_game(play, look),
        Modal::Records => Dialog::records(
            look,
            |page| write_records(screen.controller.records(), page),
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
        Modal::Result => super::result::page(&screen.controller, look),
        Modal::AssistantInPuzzle => assistant_in_puzzle(look),
        Modal::OfferLesson(lesson) => offer_lesson(lesson, look),
    }
}

fn leave(session: &Session<Play>, look: Look) -> Dialog<Action> {
    let is_kept = session.is_kept();
    let mut dialog = Dialog::question(look, say!(game_leave_title));
    dialog.body.text(match (is_kept, session.game().is_timed_puzzle()) {
        (true, false) => say!(game_leave_body),
        (false, false) => say!(game_leave_unsaved),
        (true, true) => say!(teach_leave_body),
        (false, true) => say!(teach_leave_unsaved),
    });
    let keep = is_kept.then(|| Choice::new(say!(game_keep_for_later), GameAction::Leave).key('q'));
    let others = [
        Choice::new(say!(game_end_game), PlayCommand::Exit).key('e'),
        Choice::new(say!(cancel), GameAction::CloseDialog),
    ];
    dialog.choices(keep).choices(others).cancel(GameAction::CloseDialog)
}

/// Opens on the kind of game that is in play.
fn choose_game(play: &Play, look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, say!(new_game)).listed();
    dialog.body.note(say!(game_about_kinds));
    let mut kinds = Vec::new();
    for boards in [BoardKind::Ordinary, BoardKind::NoGuess] {
        kinds.extend(Rules::VARIANTS.iter().map(|&rules| (rules, boards)));
    }
    let current = match play.kind {
        PlayKind::Game => (play.game.rules(), play.game.setup().board_kind()),
        _ => (look.settings.rules.into(), BoardKind::Ordinary),
    };
    let choice = |&(rules, boards): &(Rules, BoardKind)| {
        Choice::new(game_kind(rules, boards), GameAction::Start(NewGame::Game(rules, boards)))
    };
    dialog
        .choices(kinds.iter().map(choice))
        .choices([Choice::new(say!(cancel), GameAction::CloseDialog)])
        .opening_on(kinds.iter().position(|&kind| kind == current).unwrap_or(0))
        .cancel(GameAction::CloseDialog)
}

fn offer_lesson(lesson: &'static Lesson, look: Look) -> Dialog<Action> {
    let mut dialog = Dialog::question(look, say!(teach_offer_title));
    dialog.body.text(say!(teach_offer, lesson = lesson.title()));
    let choices = [
        Choice::new(say!(teach_take_lesson), GameAction::TakeLesson(lesson)).key('y'),
        Choice::new(say!(teach_skip_lesson), GameAction::CloseDialog).key('n'),
    ];
    dialog.choices(choices).cancel(GameAction::CloseDialog)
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
