//! The screen on which the player chooses a lesson and works through it.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::Detour;
use super::desk::{Desk, DeskAction, Prompt};
use crate::i18n::{Message, Phrase, say};
use crate::ui::Key::{Char, Enter};
use crate::ui::{Binding, Choice, Context, Dialog, HitMap, Key, Look, Page, Request, Screen};
use crate::voltorb::analysis::{Analyst, Reply};
use crate::voltorb::control::{
    Activity, LessonController, LessonReport, MarkReport, PlayCommand, PlayReport,
};
use crate::voltorb::session::{Ask, HowTo, Lesson};
use crate::voltorb::tui::widgets::{BoardLayout, panel};

#[derive(Debug, Clone)]
pub(crate) enum Action {
    Desk(DeskAction),
    /// Goes to the lesson with this index.
    Start(usize),
    OpenList,
    CloseList,
}

impl From<DeskAction> for Action {
    fn from(action: DeskAction) -> Self {
        Self::Desk(action)
    }
}

const GO_ON: Action = Action::Desk(DeskAction::Do(PlayCommand::GoOn));
const LEAVE: Action = Action::Desk(DeskAction::Do(PlayCommand::Exit));

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Modal {
    Prompt(Prompt),
    List,
}

pub(crate) struct LessonScreen {
    controller: LessonController,
    desk: Desk,
    shows_list: bool,
    detour: Option<Detour>,
}

/// Whether `report` only confirms something that the board already shows, such as a flip. These
/// reports aren't displayed, so that the lesson's instructions stay in the message bar.
fn is_routine(report: &PlayReport) -> bool {
    matches!(
        report,
        PlayReport::Flipped(..)
            | PlayReport::BoardChanged
            | PlayReport::Marks(
                MarkReport::Marked(..) | MarkReport::TrialMarked(..) | MarkReport::Unmarked(_)
            )
            // `Broke` warns that a line's marks contradict its clue. Brief contradictions are
            // normal, because the player sets marks one at a time. The board already highlights the
            // clue, so no message is needed.
            | PlayReport::Broke(_)
    )
}

/// Makes the message bar show the lesson's current task. The bar does that whenever it has no
/// message, so this removes every message except errors.
fn show_task(context: &mut Context) {
    context.messages.retain(|message| message.is_error);
    context.clears_messages = true;
}

impl LessonScreen {
    pub(crate) fn new(controller: LessonController, analyst: Analyst) -> Self {
        Self { controller, desk: Desk::new(analyst), shows_list: false, detour: None }
    }

    #[cfg(test)]
    pub(crate) fn controller(&self) -> &LessonController {
        &self.controller
    }

    pub(crate) fn take_detour(&mut self) -> Option<Detour> {
        self.detour.take()
    }

    /// Whether the lesson is only showing text to read, so that Enter continues instead of
    /// flipping.
    fn is_reading(&self) -> bool {
        matches!(self.controller.ask(), None | Some(Ask::Read))
    }

    fn show(&mut self, reports: Vec<PlayReport>, context: &mut Context) {
        let is_supposing = self.controller.game().notes().supposition().is_some();
        let breaks_a_supposition =
            is_supposing && reports.iter().any(|it| matches!(it, PlayReport::Broke(_)));
        let is_routine = !reports.is_empty() && reports.iter().all(is_routine);
        if is_routine && !breaks_a_supposition {
            show_task(context);
        }
        for report in reports {
            match report {
                PlayReport::Lesson(LessonReport::Started) => {
                    self.desk.clear();
                    show_task(context);
                    context.ignores_repeat = true;
                }
                PlayReport::Lesson(LessonReport::TaskChanged) => {
                    show_task(context);
                    // Enter may have finished the previous task, and in the new task it may flip a
                    // card. Ignore an accidental second press, so that no card is flipped by
                    // mistake.
                    context.ignores_repeat = true;
                }
                PlayReport::Lesson(LessonReport::CourseFinished) => {
                    self.detour = Some(Detour::EasyPuzzle);
                }
                PlayReport::Lesson(LessonReport::Left) => context.request = Some(Request::Close),
                PlayReport::Review(round) => self.detour = Some(Detour::Review(round)),
                _ => {}
            }
        }
    }

    fn list(&self, look: Look) -> Dialog<Action> {
        let choice = |(index, lesson): (usize, &Lesson)| {
            let sign = if self.controller.has_done(lesson) { '✓' } else { ' ' };
            let label = Phrase::of(format!("{sign}{:>3}.", index + 1)).then(" ", lesson.title());
            Choice::new(label, Action::Start(index))
        };
        Dialog::question(look, say!(teach_lessons))
            .listed()
            .choices(Lesson::all().iter().enumerate().map(choice))
            .opening_on(self.controller.index())
            .cancel(Action::CloseList)
    }

    fn write_progress(&self, layout: &mut BoardLayout) {
        let look = layout.look;
        let lesson = self.controller.current();
        if self.controller.task().is_none() {
            panel::write_call(layout, say!(teach_done), look.good());
            if self.controller.is_last() && !look.is_compact() {
                layout.details.text(say!(teach_all_done));
            }
        } else if !look.is_compact() {
            let part = self.controller.tasks_done() + 1;
            layout.status.note(say!(teach_task_number, number = part, count = lesson.tasks.len()));
            let technique = self.controller.task().and_then(|task| task.technique);
            // Show the technique's name unless it repeats the lesson's title in the header.
            if let Some(technique) = technique.filter(|it| look.say(it) != look.say(lesson.title()))
            {
                layout.status.note(technique);
            }
            if self.is_reading() {
                layout.status.styled(say!(teach_press_enter), look.accent());
            }
        }
    }
}

impl Screen for LessonScreen {
    type Action = Action;
    type Event = Reply;
    type Dialog = Modal;

    fn title(&self) -> [Phrase; 2] {
        let number = say!(
            teach_lesson_number,
            number = self.controller.index() + 1,
            count = Lesson::all().len()
        );
        [number, self.controller.current().title()]
    }

    fn enter(&mut self, context: &mut Context) {
        show_task(context);
        self.desk.refresh(&mut self.controller, context);
    }

    fn keymap(&self) -> Vec<Binding<Action>> {
        if let Some(keys) = self.desk.command_line_keys() {
            return keys.into_iter().map(Binding::widen).collect();
        }
        let word = match self.controller.task() {
            Some(_) => say!(key_go_on),
            None if self.controller.is_last() => say!(teach_to_puzzle),
            None => say!(teach_next_lesson),
        };
        let game = self.controller.game();
        let go_on = Binding::new(&[Enter, Char(' ')], GO_ON, say!(help_go_on)).footer(word);
        let mut bindings = vec![go_on.when(self.is_reading())];
        // While the lesson only shows text to read, leave the board's keys out of the footer. They
        // still work.
        let is_offered =
            |binding: Binding<DeskAction>| binding.hidden_if(self.is_reading()).widen();
        bindings.extend(self.desk.main_keys(game).into_iter().map(is_offered));
        bindings.push(Binding::letter('q', LEAVE, say!(help_leave), say!(key_leave)));
        bindings.extend(self.desk.tool_keys(&self.controller).map(is_offered));
        bindings.extend(self.desk.other_keys(game).into_iter().map(is_offered));
        bindings
    }

    fn capture(&self, key: Key) -> Option<Action> {
        self.desk.capture(key).map(Action::Desk)
    }

    fn paste(&self, text: &str) -> Option<Action> {
        self.desk.paste(text).map(Action::Desk)
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        self.shows_list = matches!(action, Action::OpenList);
        let reports = match action {
            Action::Desk(action) => {
                let moves_cursor = matches!(action, DeskAction::GoTo(_));
                let reports = self.desk.act(action, &mut self.controller, context);
                // Moving the cursor replaces any message with the task's text, unless a hint is
                // showing.
                if moves_cursor && !self.desk.shows_hint() {
                    show_task(context);
                }
                reports
            }
            Action::Start(index) => self.controller.start(index),
            Action::OpenList | Action::CloseList => Vec::new(),
        };
        self.show(reports, context);
    }

    fn receive(&mut self, reply: Reply, context: &mut Context) {
        self.desk.receive(reply, &mut self.controller, context);
    }

    fn tick(&mut self, now: Duration) -> Option<Duration> {
        self.desk.tick(now)
    }

    fn is_busy(&self) -> bool {
        self.desk.is_busy()
    }

    fn finish_animation(&mut self) -> bool {
        self.desk.finish_animation()
    }

    fn draw(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        let game = self.controller.game();
        let mut layout = BoardLayout::above_long_messages(look, area);
        let mut view = self.desk.board(game);
        self.write_progress(&mut layout);
        if let Some(task) = self.controller.task() {
            if !self.desk.shows_hint() {
                task.lines().for_each(|line| view.light(line));
            }
            self.desk.write_details(game, &mut view, &mut layout);
        }
        layout.draw(frame, &view);
        if !self.is_reading() {
            return self.desk.offer_clicks(game, &layout, frame).widen();
        }
        let mut hits = HitMap::new();
        hits.on_click(area, GO_ON);
        hits
    }

    fn resting_message(&self) -> Option<Message> {
        Some(Message::info(self.controller.instruction(HowTo::Keys)))
    }

    fn command_line(&self) -> Option<&str> {
        self.desk.command_line()
    }

    fn open_dialog(&self) -> Option<Modal> {
        self.shows_list.then_some(Modal::List).or(self.desk.prompt().map(Modal::Prompt))
    }

    fn dialog(&self, which: Modal, look: Look) -> Option<Dialog<Action>> {
        Some(match which {
            Modal::Prompt(prompt) => prompt.dialog(look).widen(),
            Modal::List => self.list(look),
        })
    }

    fn help(&self, page: &mut Page) {
        page.heading(say!(teach_lessons));
        page.text(say!(teach_lesson_help));
        page.heading(say!(help_thinking));
        page.text(say!(help_lacks));
        page.text(say!(help_suppositions));
    }

    fn menu(&self) -> Vec<Choice<Action>> {
        vec![
            Choice::new(say!(teach_choose_lesson), Action::OpenList),
            Choice::new(say!(leave), LEAVE),
        ]
    }
}
