//! The lessons.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::keys;
use super::walk::Walk;
use crate::i18n::{Common, Message, Phrase};
use crate::storage::Store;
use crate::ui::Key::{Char, Enter};
use crate::ui::{Binding, Choice, Context, Dialog, HitMap, Look, Page, Request, Screen};
use crate::voltorb::analysis::Reply;
use crate::voltorb::domain::{Card, Marks, Position};
use crate::voltorb::session::{Ask, Lesson, LessonRun, Mistake, Stats};
use crate::voltorb::text::{Help, Teaching, Text, explain, teaching};
use crate::voltorb::tui::widgets::{BoardLayout, BoardView, panel};

#[derive(Debug, Clone)]
pub(crate) enum Action {
    GoTo(Position),
    Flip(Position),
    ToggleMark(Position),
    Hint,
    Start(usize),
    ShowList(bool),
    Leave,
}

pub(crate) struct LessonScreen {
    store: Store,
    /// The names of the lessons that are done.
    done: Vec<String>,
    run: LessonRun,
    cursor: Position,
    walk: Option<Walk>,
    shows_list: bool,
}

impl LessonScreen {
    /// Opens on the lesson with this index, or else on the first that isn't done.
    pub(crate) fn new(store: Store, index: Option<usize>) -> Option<Self> {
        let done = Stats::read(&store).0.lessons;
        let run = LessonRun::new(index.unwrap_or_else(|| Lesson::next_to_do(&done)))?;
        Some(Self { store, done, run, cursor: Position::default(), walk: None, shows_list: false })
    }

    fn make_move(
        &mut self,
        at: Position,
        act: impl FnOnce(&mut LessonRun) -> Result<(), Mistake>,
        context: &mut Context,
    ) {
        self.cursor = at;
        if self.run.puzzle().card(at).is_some() {
            return context.info(Text::AlreadyFlipped);
        }
        if let Err(mistake) = act(&mut self.run) {
            return context.error(teaching::mistake(at, mistake));
        }
        self.walk = None;
        context.info(teaching::instruction(&self.run));
        if self.run.task().is_none() {
            context.ignores_repeat = true;
            self.done.push(self.run.lesson.name.clone());
            context
                .messages
                .extend(self.run.lesson.record_as_done(&self.store).map(Message::error));
        }
    }

    fn hint(&mut self, context: &mut Context) {
        if let Some(walk) = &mut self.walk {
            walk.step();
            self.cursor = walk.reached().unwrap_or(self.cursor);
            return context.info(walk.sentence());
        }
        let analysis = self.run.hint();
        self.walk = analysis.as_ref().and_then(Walk::of_hint);
        let words =
            self.walk.as_ref().map(Walk::sentence).or_else(|| explain::hint(analysis.as_ref()?));
        context.messages.extend(
            words.or_else(|| teaching::still_to_mark(&self.run).map(Phrase::of)).map(Message::info),
        );
    }

    fn next(&self) -> Action {
        if self.run.index + 1 < Lesson::all().len() {
            Action::Start(self.run.index + 1)
        } else {
            Action::Leave
        }
    }
}

impl Screen for LessonScreen {
    type Action = Action;
    /// It asks nothing of the worker, but runs beside screens that do.
    type Event = Reply;
    type Dialog = ();

    fn title(&self) -> [Phrase; 2] {
        [
            Phrase::of(Teaching::LessonNumber(self.run.index + 1, Lesson::all().len())),
            self.run.lesson.title.clone(),
        ]
    }

    fn enter(&mut self, context: &mut Context) {
        context.info(teaching::instruction(&self.run));
    }

    fn keymap(&self) -> Vec<Binding<Action>> {
        let (at, playing) = (self.cursor, self.run.task().is_some());
        vec![
            Binding::new(&[Enter, Char(' ')], Action::Flip(at), Help::Flip)
                .footer(Help::KeyFlip)
                .when(playing),
            Binding::new(&[Enter, Char(' ')], self.next(), Help::GoOn)
                .footer(if matches!(self.next(), Action::Leave) {
                    Teaching::Finish
                } else {
                    Teaching::NextLesson
                })
                .when(!playing),
            Binding::new(&[Char('x'), Char('0')], Action::ToggleMark(at), Help::MarkUseless)
                .footer(Help::KeyMark)
                .when(playing),
            Binding::letter('t', Action::Hint, Help::HintStep, Help::KeyHint).when(playing),
            keys::movement(at, Action::GoTo).when(playing),
            Binding::letter('q', Action::Leave, Help::Leave, Help::KeyLeave),
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) {
        self.shows_list = false;
        match action {
            Action::GoTo(at) => {
                self.cursor = at;
                // In a small window the task has no other place than the message bar.
                if self.walk.is_none() {
                    self.enter(context);
                }
            }
            Action::Flip(at) => self.make_move(at, |run| run.flip(at), context),
            Action::ToggleMark(at) => {
                self.make_move(at, |run| run.set_mark(at, !run.marked.contains(at)), context);
            }
            Action::Hint => self.hint(context),
            Action::Start(index) => {
                if let Some(run) = LessonRun::new(index) {
                    (self.run, self.walk, self.cursor, context.ignores_repeat) =
                        (run, None, Position::default(), true);
                }
                self.enter(context);
            }
            Action::ShowList(is_shown) => self.shows_list = is_shown,
            Action::Leave => context.request = Some(Request::Close),
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, look: Look) -> HitMap<Action> {
        let (mut layout, mut hits, puzzle) =
            (BoardLayout::new(look, area), HitMap::new(), self.run.puzzle());
        let mut view = BoardView::of(&puzzle, None);
        self.run.marked.iter().for_each(|at| view.card(at).marks = Marks::only(Card::Voltorb));
        layout.status.styled(&self.run.lesson.title, look.accent());
        let Some(task) = self.run.task() else {
            layout.details.gap();
            layout.details.banner(Teaching::Done, look.good().reversed());
            layout.draw(frame, &view);
            hits.on_click(area, self.next());
            return hits;
        };
        if let Some(technique) =
            task.technique.filter(|it| look.say(it) != look.say(&self.run.lesson.title))
        {
            layout.status.note(technique);
        }
        view.cursor = Some(self.cursor);
        match (&self.walk, task.line()) {
            (Some(walk), _) => walk.show(&mut view, &mut layout),
            (None, Some(line)) => view.light(line),
            (None, None) => {}
        }
        panel::write_lines(&mut layout, &puzzle, self.cursor, false);
        panel::write_legend(&mut layout);
        layout.draw(frame, &view);
        for at in Position::all() {
            hits.on_click(
                layout.geometry.card(at),
                if task.ask == Ask::Mark { Action::ToggleMark(at) } else { Action::Flip(at) },
            );
            hits.on_right_click(layout.geometry.card(at), Action::ToggleMark(at));
        }
        hits
    }

    fn open_dialog(&self) -> Option<()> {
        self.shows_list.then_some(())
    }

    fn dialog(&self, (): (), look: Look) -> Option<Dialog<Action>> {
        let choice = |(index, lesson): (usize, &Lesson)| {
            let sign = if self.done.contains(&lesson.name) { '✓' } else { ' ' };
            Choice::new(
                Phrase::of(format!("{sign}{:>3}.", index + 1)).then(" ", &lesson.title),
                Action::Start(index),
            )
        };
        Some(
            Dialog::question(look, Teaching::Lessons)
                .listed()
                .choices(Lesson::all().iter().enumerate().map(choice))
                .cancel(Action::ShowList(false)),
        )
    }

    fn help(&self, page: &mut Page) {
        page.heading(Teaching::Lessons);
        page.text(Teaching::LessonHelp);
    }

    fn menu(&self) -> Vec<Choice<Action>> {
        vec![
            Choice::new(Teaching::ChooseLesson, Action::ShowList(true)),
            Choice::new(Common::Leave, Action::Leave),
        ]
    }
}
