//! Carries out the player's actions on the game screen.

use super::{GameAction, GameScreen, Modal, Phase, result};
use crate::i18n::Message;
use crate::ui::{Context, Request};
use crate::voltorb::control::{PlayCommand, Reply};
use crate::voltorb::session::PlayKind;
use crate::voltorb::text::greeting;
use crate::voltorb::tui::screens::Detour;
use crate::voltorb::tui::screens::desk::DeskAction;

impl GameScreen {
    pub(super) fn act(&mut self, action: GameAction, context: &mut Context) {
        let is_retry = self.play().kind == PlayKind::Retry;
        let has_ended = self.play().has_ended();
        match action {
            GameAction::GoOn | GameAction::Open(Modal::Leave) if is_retry => {
                context.request = Some(Request::Close);
            }
            GameAction::GoOn if has_ended => self.reached = Some(Phase::Result),
            GameAction::GoOn => self.give(PlayCommand::GoOn, context),
            GameAction::Reveal => self.reached = Some(Phase::RoundOver),
            GameAction::Open(Modal::Leave) if has_ended => context.request = Some(Request::Close),

            GameAction::Open(modal) => self.modal = Some(modal),
            GameAction::CloseDialog => {}
            GameAction::Start(new_game) => self.give(PlayCommand::Start(new_game), context),
            GameAction::TakeLesson(lesson) => self.detour = Some(Detour::RungLessons(lesson)),
            GameAction::Lessons => self.detour = Some(Detour::Lessons),
            GameAction::Assistant => {
                self.controller.note_visit_to_assistant();
                self.detour = Some(Detour::Assistant);
            }
            GameAction::Leave => context.request = Some(Request::Close),
        }
    }

    fn give(&mut self, command: PlayCommand, context: &mut Context) {
        self.act_on_desk(DeskAction::Do(command), context);
    }

    pub(super) fn act_on_desk(&mut self, action: DeskAction, context: &mut Context) {
        // This action ends the pause.
        context.clears_messages = self.controller.is_paused();
        let replies = self.desk.act(action, &mut self.controller, context);
        self.show(replies, context);
    }

    pub(super) fn show(&mut self, replies: Vec<Reply>, context: &mut Context) {
        for report in replies {
            match report {
                Reply::Opened | Reply::AsksToReplace => self.show_anew(context),
                Reply::OffersLesson(lesson) => self.modal = Some(Modal::OfferLesson(lesson)),
                Reply::GameEnded => self.end_game(context),
                Reply::Records => self.modal = Some(Modal::Records),
                Reply::Review(round) => self.detour = Some(Detour::Review(round)),
                _ => {}
            }
        }
    }

    fn show_anew(&mut self, context: &mut Context) {
        let session = self.controller.session();
        self.clock.stop();
        self.reached = Some(Phase::Playing);
        self.modal = session.is_daily_replay().then_some(Modal::DailyDone);
        context.messages.insert(0, Message::info(greeting(session)));
        context.ignores_repeat = true;
    }

    fn end_game(&mut self, context: &mut Context) {
        context.ignores_repeat = true;
        if self.play().game.was_exited() {
            context.clears_messages = true;
            if self.play().kind == PlayKind::Retry {
                context.request = Some(Request::Close);
            }
        }
        self.last_result = Some(result::final_report(self.play(), self.controller.records()));
    }
}
