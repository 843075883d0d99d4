//! Decides what each command does in a lesson.

use super::{Activity, AdviceSource, GameController, PlayCommand, Question, Reply};
use crate::i18n::Phrase;
use crate::i18n::{Percent, say};
use crate::storage::{Session, Store};
use crate::voltorb::analysis::Rung;
use crate::voltorb::analysis::{Analysis, Depth, GoalKind, Hint, Prover, Query, Reason, Watch};
use crate::voltorb::domain::recipe::free_places;
use crate::voltorb::domain::{Marks, Position, Positions, STREAK_FLIPS};
use crate::voltorb::session::{Ask, HowTo, Lesson, Stats, Task};
use crate::voltorb::solver::Solver;
use crate::voltorb::text::teaching;

pub(crate) struct LessonController {
    store: Store,
    /// The names of the lessons that are done.
    done: Vec<String>,
    index: usize,
    /// If the ladder offered these lessons, the course ends with this rung's.
    rung: Option<Rung>,
    game: GameController,
    tasks_done: usize,
}

fn practice_game(index: usize) -> Option<GameController> {
    let play = Lesson::all().get(index)?.deal()?;
    Some(GameController::new(Session::open(Store::Off, play), GoalKind::Win))
}

impl Activity for LessonController {
    fn game(&self) -> &GameController {
        &self.game
    }

    fn lesson(&self) -> Option<&LessonController> {
        Some(self)
    }

    fn begin(&mut self) -> Vec<Reply> {
        vec![Reply::LessonStarted]
    }

    fn handle(&mut self, command: PlayCommand) -> Vec<Reply> {
        let task_before = self.tasks_done;
        let mut replies = match command {
            PlayCommand::Exit => return vec![Reply::LessonLeft],
            PlayCommand::GoOn if self.task().is_none() && self.is_last() => {
                return vec![Reply::CourseFinished];
            }
            PlayCommand::GoOn if self.task().is_none() => return self.start(self.index + 1),
            PlayCommand::GoOn if self.ask() == Some(Ask::Read) => {
                self.tasks_done += 1;
                Vec::new()
            }
            PlayCommand::Flip(at) => self.flip(at.into(), command),
            PlayCommand::Sweep(_) => self.flip(free_places(self.game.puzzle().clues()), command),
            PlayCommand::Ask(question @ (Question::Hint | Question::Why)) => self.hint(question),
            PlayCommand::CashOut | PlayCommand::Records | PlayCommand::Start(_) => {
                return vec![Reply::error(say!(error_not_in_lessons))];
            }
            _ => self.game.handle(command),
        };
        // A lesson may go on after its round ends.
        replies.retain(|reply| !matches!(reply, Reply::GameEnded));
        for reply in &mut replies {
            if matches!(reply, Reply::RoundEnded) {
                *reply = Reply::BoardChanged;
            }
        }
        self.update_task();
        if self.tasks_done != task_before {
            replies.extend(self.record_if_done());
            replies.push(Reply::TaskChanged);
        }
        replies
    }
}

impl LessonController {
    /// Opens the lesson at `index`.
    pub(crate) fn new(store: Store, index: Option<usize>) -> Option<Self> {
        let done = Stats::read(&store).0.lessons;
        let index = index.unwrap_or_else(|| Lesson::next_to_do(&done));
        Some(Self { store, done, index, rung: None, game: practice_game(index)?, tasks_done: 0 })
    }

    pub(crate) fn before_rung(store: Store, first: &Lesson) -> Option<Self> {
        Some(Self { rung: first.rung, ..Self::new(store, Lesson::index_of(&first.name))? })
    }

    pub(crate) fn start(&mut self, index: usize) -> Vec<Reply> {
        let Some(game) = practice_game(index) else {
            return vec![Reply::CourseFinished];
        };
        self.index = index;
        self.game = game;
        self.tasks_done = 0;
        self.begin()
    }

    pub(crate) fn index(&self) -> usize {
        self.index
    }

    pub(crate) fn current(&self) -> &'static Lesson {
        &Lesson::all()[self.index]
    }

    pub(crate) fn is_last(&self) -> bool {
        Lesson::all()
            .get(self.index + 1)
            .is_none_or(|next| self.rung.is_some() && next.rung != self.rung)
    }

    pub(crate) fn has_done(&self, lesson: &Lesson) -> bool {
        self.done.contains(&lesson.name)
    }

    pub(crate) fn task(&self) -> Option<&'static Task> {
        self.current().tasks.get(self.tasks_done)
    }

    pub(crate) fn instruction(&self, how_to: HowTo) -> Phrase {
        self.current().instruction(self.tasks_done, how_to)
    }

    pub(crate) fn tasks_done(&self) -> usize {
        self.tasks_done
    }

    pub(crate) fn ask(&self) -> Option<Ask> {
        Some(self.task()?.ask)
    }

    /// Runs the solver on the current position.
    fn analyse(&self) -> Option<Analysis> {
        let mut query = self.game.query();
        if self.ask() == Some(Ask::Gamble) {
            query = Query { depth: Depth::EveryCard, ..query };
        }
        query.answer(&mut Solver::new(), &Watch::patient()).ok()
    }

    /// Carries out `command`, which flips `cards`, unless one of them is a mistake.
    fn flip(&mut self, cards: Positions, command: PlayCommand) -> Vec<Reply> {
        let hidden = cards & self.game.puzzle().hidden();
        match hidden.iter().find_map(|at| self.objection_to(at)) {
            Some(_) if matches!(command, PlayCommand::Sweep(_)) => {
                vec![Reply::info(say!(teach_sweep_off_task))]
            }
            Some(objection) => vec![objection],
            None => self.game.handle(command),
        }
    }

    fn objection_to(&self, at: Position) -> Option<Reply> {
        let task = self.task()?;
        let analysis = self.analyse()?;
        let puzzle = self.game.puzzle();
        match task.ask {
            Ask::Gamble | Ask::Flip if task.cards().contains(at) => None,
            Ask::Gamble => {
                let solution = analysis.solution?;
                let win = Percent::Whole(solution.value_by_card(at).unwrap_or(0.0));
                let best = Percent::Whole(solution.value());
                Some(Reply::info(say!(teach_worse_gamble, at, win, best)))
            }
            _ if analysis.risk(at) >= 1.0 => Some(Reply::error(say!(teach_is_voltorb, at))),
            _ if !Prover::new(&puzzle).proves(at) => Some(Reply::error(say!(
                teach_unproven,
                at,
                risk = Percent::Whole(analysis.risk(at))
            ))),
            Ask::SevenFlips if puzzle.may_be_won_by(analysis.odds.faces(at)) => {
                Some(Reply::info(say!(teach_too_early, at, flips = puzzle.flips() + 1)))
            }
            Ask::SevenFlips | Ask::Finish => None,
            Ask::Read | Ask::Flip | Ask::Mark | Ask::Suppose | Ask::RuleOut => {
                Some(Reply::info(say!(teach_off_task, at)))
            }
        }
    }

    /// Gives a hint about the current task's cards, preferring proofs that use only the techniques
    /// taught so far.
    fn hint(&mut self, question: Question) -> Vec<Reply> {
        let Some((task, mut analysis)) = self.task().zip(self.analyse()) else {
            return self.game.handle(PlayCommand::Ask(question));
        };
        let puzzle = self.game.puzzle();
        let wanted = match task.ask {
            Ask::Read | Ask::Suppose | Ask::RuleOut => {
                return vec![Reply::info(say!(teach_no_hint))];
            }
            Ask::Mark => {
                return vec![Reply::info(teaching::still_to_mark(
                    self.unmarked(task),
                    task.marks(),
                ))];
            }
            Ask::Flip => task.cards(),
            Ask::Finish => {
                Position::all().filter(|&at| analysis.odds.faces(at).has_multiplier()).collect()
            }
            // The solver's own hint suits these.
            Ask::Gamble | Ask::SevenFlips => Positions::NONE,
        };
        if let Some(proof) = Lesson::syllabus(self.index).easiest(&puzzle, wanted & puzzle.hidden())
        {
            analysis.hint = Some(Hint::Safe(proof.card, Reason::Proof(proof)));
        }
        vec![Reply::Advice(question, AdviceSource::Found(Box::new(analysis)))]
    }

    /// A narrower mark than the task's is right too, if it can be proven.
    fn unmarked(&self, task: &Task) -> Positions {
        let proven = Prover::new(&self.game.puzzle()).after_suppositions();
        let is_marked = |at| {
            let marks = self.game.notes().marks(at);
            let is_within = |inner: Marks, outer| inner.without(outer).is_empty();
            marks == task.marks()
                || is_within(marks, task.marks()) && is_within(proven.get(at), marks)
        };
        task.cards().iter().filter(|&at| !is_marked(at)).collect()
    }

    fn is_done(&self, task: &Task) -> bool {
        let puzzle = self.game.puzzle();
        let notes = self.game.notes();
        let still_hidden = task.cards() & puzzle.hidden();
        match task.ask {
            Ask::Read => false,
            Ask::Flip => still_hidden.is_empty(),
            Ask::Gamble => still_hidden != task.cards(),
            Ask::Mark => self.unmarked(task).is_empty(),
            Ask::Suppose => notes.supposition() == task.supposition(),
            Ask::RuleOut => {
                notes.supposition().is_none()
                    && task.cards().iter().all(|at| notes.contradicts(at, task.marks()))
            }
            Ask::SevenFlips => puzzle.flips() + 1 >= STREAK_FLIPS,
            Ask::Finish => puzzle.is_won(),
        }
    }

    /// Goes back to the task that asked for a supposition, if that was dropped too early.
    fn update_task(&mut self) {
        let tasks = &self.current().tasks;
        self.tasks_done +=
            tasks[self.tasks_done..].iter().take_while(|it| self.is_done(it)).count();
        let is_about_supposing = |task: &Task| matches!(task.ask, Ask::Suppose | Ask::RuleOut);
        if let Some(latest) = tasks[..self.tasks_done].iter().rposition(is_about_supposing)
            && tasks[latest].ask == Ask::Suppose
            && self.game.notes().supposition() != tasks[latest].supposition()
            && self.game.to_rule_out().is_none()
        {
            self.tasks_done = latest;
        }
    }

    fn record_if_done(&mut self) -> Option<Reply> {
        if self.task().is_some() {
            return None;
        }
        self.done.push(self.current().name.clone());
        let problem = self.current().record_as_done(&self.store)?;
        Some(Reply::error(problem))
    }
}
