//! The screen on which the player chooses a lesson and works through it.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::Detour;
use super::desk::{Desk, DeskAction};
use crate::i18n::{Message, Phrase, say};
use crate::ui::Key::{Char, Enter};
use crate::ui::Surroundings;
use crate::ui::{Binding, Choice, Context, Dialog, HitMap, Look, Page, Request, Screen};
use crate::ui::{Outline, Unbound};
use crate::voltorb::analysis::Analyst;
use crate::voltorb::control::{Activity, LessonController, PlayCommand, Reply};
use crate::voltorb::session::{Ask, HowTo, Lesson};
use crate::voltorb::tui::Event;
use crate::voltorb::tui::screens::Action;
use crate::voltorb::tui::widgets::{BoardLayout, panel};

#[derive(Debug, Clone)]
pub(crate) enum LessonAction {
    /// Goes to the lesson with this index.
    Start(usize),
    OpenList,
    CloseList,
}

pub(crate) struct LessonScreen {
    controller: LessonController,
    desk: Desk,
    shows_list: bool,
    detour: Option<Detour>,
}

/// In a small window, the task is the message bar's resting message.
fn show_task(context: &mut Context) {
    context.messages.retain(|message| message.is_error);
    context.clears_messages = true;
}

impl LessonScreen {
    pub(crate) fn new(controller: LessonController, analyst: Analyst) -> Self {
        let mut desk = Desk::new(analyst);
        desk.put_cursor_away();
        Self { controller, desk, shows_list: false, detour: None }
    }

    #[cfg(test)]
    pub(crate) fn controller(&self) -> &LessonController {
        &self.controller
    }

    pub(crate) fn opening_on_list(self) -> Self {
        Self { shows_list: true, ..self }
    }

    pub(crate) fn take_detour(&mut self) -> Option<Detour> {
        self.detour.take()
    }

    fn is_reading(&self) -> bool {
        matches!(self.controller.ask(), None | Some(Ask::Read))
    }

    fn show(&mut self, replies: Vec<Reply>, context: &mut Context) {
        // The task stays up while the board itself shows all that has happened.
        let is_routine = |reply: &Reply| {
            matches!(reply, Reply::Flipped(..) | Reply::BoardChanged | Reply::Echo(_))
        };
        if !replies.is_empty() && replies.iter().all(is_routine) {
            show_task(context);
        }
        for report in replies {
            match report {
                Reply::LessonStarted => {
                    self.desk.clear();
                    self.desk.put_cursor_away();
                    show_task(context);
                    context.ignores_repeat = true;
                }
                Reply::TaskChanged => {
                    show_task(context);
                    context.ignores_repeat = true;
                }
                Reply::CourseFinished => {
                    self.detour = Some(Detour::Ladder);
                }
                Reply::LessonLeft => context.request = Some(Request::Close),
                Reply::Review(round) => self.detour = Some(Detour::Review(round)),
                _ => {}
            }
        }
    }

    fn list(&self, look: Look) -> Dialog<Action> {
        let choice = |(index, lesson): (usize, &Lesson)| {
            let sign = if self.controller.has_done(lesson) { '✓' } else { ' ' };
            let label = Phrase::of(sign).then(" ", lesson.title());
            Choice::new(label, LessonAction::Start(index))
        };
        Dialog::question(look, say!(teach_lessons))
            .listed()
            .choices(Lesson::all().iter().enumerate().map(choice))
            .opening_on(self.controller.index())
            .cancel(LessonAction::CloseList)
    }

    fn write_task(&self, layout: &mut BoardLayout) {
        let look = layout.look;
        let lesson = self.controller.current();
        let index = self.controller.tasks_done();
        let is_done = self.controller.task().is_none();
        if look.is_compact() {
            if is_done {
                panel::write_call(layout, say!(teach_done), look.good());
            }
            return;
        }
        let page = &mut layout.status;
        if is_done {
            page.banner(say!(teach_done), look.good().reversed());
        } else {
            page.note(say!(teach_task_number, number = index + 1, count = lesson.tasks.len()));
        }
        page.text(lesson.explanation(index));
        let how_to = lesson.how_to(index, HowTo::Keys);
        if self.is_reading() {
            if let Some(tip) = how_to {
                page.text(tip);
            }
            page.styled(say!(teach_press_enter), look.accent());
        } else if let Some(how_to) = how_to {
            page.styled(how_to, look.accent());
        }
    }
}

impl Screen for LessonScreen {
    type Action = Action;
    type Event = Event;

    fn outline(&self) -> Outline<Action> {
        let menu = vec![
            Choice::new(say!(teach_choose_lesson), LessonAction::OpenList),
            Choice::new(say!(leave), PlayCommand::Exit),
        ];
        Outline {
            compact_message: Some(Message::info(self.controller.instruction(HowTo::Keys))),
            is_busy: self.desk.is_busy(),
            ..Outline::new(say!(teach_lesson), self.controller.current().title(), menu)
        }
    }

    fn enter(&mut self, context: &mut Context) {
        show_task(context);
        self.desk.refresh(&mut self.controller, context);
    }

    fn keymap(&self) -> Vec<Binding<Action>> {
        let word = match self.controller.task() {
            Some(_) => say!(key_go_on),
            None if self.controller.is_last() => say!(teach_to_puzzle),
            None => say!(teach_next_lesson),
        };
        let game = self.controller.game();
        let go_on =
            Binding::new(&[Enter, Char(' ')], PlayCommand::GoOn, say!(help_go_on)).footer(word);
        let mut bindings = vec![go_on.when(self.is_reading())];
        let is_offered = |binding: Binding<Action>| binding.hidden_if(self.is_reading());
        bindings.extend(self.desk.main_keys(game).into_iter().map(is_offered));
        bindings.push(Binding::letter('q', PlayCommand::Exit, say!(help_leave), say!(key_leave)));
        bindings.extend(self.desk.tool_keys(&self.controller).map(is_offered));
        bindings.extend(self.desk.other_keys(game).into_iter().map(is_offered));
        bindings
    }

    fn interpret(&self, input: Unbound) -> Option<Action> {
        let Unbound::Command(line) = input else { return None };
        Some(Action::Desk(DeskAction::Run(line.to_owned())))
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        self.shows_list = matches!(action, Action::Lesson(LessonAction::OpenList));
        let replies = match action {
            Action::Desk(action) => {
                let moves_cursor = matches!(action, DeskAction::GoTo(_));
                let was_reading = self.is_reading();
                let replies = self.desk.act(action, &mut self.controller, context);
                if was_reading && !self.is_reading() {
                    self.desk.put_cursor_away();
                }
                if moves_cursor && !self.desk.shows_hint() {
                    show_task(context);
                }
                replies
            }
            Action::Lesson(LessonAction::Start(index)) => self.controller.start(index),
            _ => Vec::new(),
        };
        self.show(replies, context);
    }

    fn receive(&mut self, event: Event, context: &mut Context) {
        self.desk.receive(event, &mut self.controller, context);
    }

    fn tick(&mut self, now: Duration, _: Surroundings) -> Option<Duration> {
        self.desk.tick(now)
    }

    fn finish_animation(&mut self) -> bool {
        self.desk.finish_animation()
    }

    fn draw(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        let game = self.controller.game();
        let mut layout = BoardLayout::above_long_messages(look, area);
        let mut view = self.desk.board(game);
        view.cursor = view.cursor.filter(|_| !self.is_reading() || self.desk.shows_odds());
        self.write_task(&mut layout);
        if let Some(task) = self.controller.task() {
            if !self.desk.shows_hint() {
                task.lines().for_each(|line| view.light(line));
            }
            self.desk.write_details(game, &mut view, &mut layout);
        }
        layout.draw(frame, &view);
        if !self.is_reading() {
            return self.desk.offer_clicks(game, &layout, frame);
        }
        let mut hits = HitMap::new();
        hits.on_click(area, PlayCommand::GoOn);
        hits
    }

    fn dialog(&self, look: Look) -> Option<Dialog<Action>> {
        if self.shows_list {
            Some(self.list(look))
        } else {
            Some(self.desk.prompt()?.dialog(&self.desk, self.controller.game(), look))
        }
    }

    fn help(&self, page: &mut Page) {
        page.heading(say!(teach_lessons));
        page.text(say!(teach_lesson_help));
    }

    fn more_help(&self, page: &mut Page) {
        page.heading(say!(help_thinking));
        page.text(say!(help_lacks));
        page.text(say!(help_suppositions));
    }
}
