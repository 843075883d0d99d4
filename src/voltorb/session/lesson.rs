//! The lessons in `assets/lessons.toml`, and one of them in progress.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Play, Record};
use crate::i18n::Phrase;
use crate::storage::{Problem, Store, add_record};
use crate::voltorb::analysis::{
    Analysis, Depth, Hint, Objective, Prover, Query, Reason, Technique, Watch,
};
use crate::voltorb::domain::{
    Board, Card, Level, Line, Marks, Position, Positions, Puzzle, Rules, STREAK_FLIPS,
};
use crate::voltorb::solver::{Prior, Solver};

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        lesson: Vec<Lesson>,
    }
    toml_edit::de::from_str::<File>(include_str!("../../../assets/lessons.toml"))
        .map_or(Vec::new(), |file| file.lesson)
});

#[derive(Debug, Deserialize)]
pub(crate) struct Lesson {
    /// Its name on the command line and in the records.
    pub(crate) name: String,
    pub(crate) title: Phrase,
    board: String,
    flipped: String,
    pub(super) tasks: Vec<Task>,
    /// What to take away, said at the end.
    pub(crate) moral: Phrase,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Task {
    pub(crate) say: Phrase,
    pub(crate) ask: Ask,
    /// The cards that it asks for, if it names any.
    #[serde(default)]
    cards: String,
    /// The line to light.
    look: Option<char>,
    /// What the proof of its cards uses.
    pub(crate) technique: Option<Technique>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ask {
    /// Flip its cards.
    Flip,
    /// Mark its cards, none of which can be a 2 or a 3.
    Mark,
    /// Flip its card, which is the best gamble.
    Gamble,
    /// Flip safe cards, without winning, until one more makes eight.
    SevenFlips,
    /// Win the round with cards that are proven safe.
    Finish,
}

/// Why a move was taken back.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Mistake {
    /// No proof shows it safe, and it has this risk.
    Unproven(f64),
    /// It is safe, but the task is about other cards.
    OffTask,
    /// It can still be a 2 or a 3.
    MayBeUseful,
    /// It wins with the first chance, and the best card with the second.
    WorseGamble(f64, f64),
    /// It can end the round with this many flips.
    TooEarly(u8),
}

fn positions(text: &str) -> Positions {
    text.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

impl Lesson {
    pub(crate) fn all() -> &'static [Self] {
        &LESSONS
    }

    /// By its name or its number.
    pub(crate) fn index_of(word: &str) -> Option<usize> {
        let by_number = word.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        by_number
            .filter(|&index| index < LESSONS.len())
            .or_else(|| LESSONS.iter().position(|it| it.name.eq_ignore_ascii_case(word)))
    }

    /// The first that isn't among the `done` ones, or else the very first.
    pub(crate) fn next_to_do(done: &[String]) -> usize {
        LESSONS.iter().position(|it| !done.contains(&it.name)).unwrap_or(0)
    }

    pub(crate) fn record_as_done(&self, store: &Store) -> Option<Problem> {
        add_record::<Play>(
            store,
            format!("lesson-{}", self.name),
            Record::Lesson { lesson: self.name.clone() },
        )
        .err()
    }
}

impl Task {
    pub(crate) fn cards(&self) -> Positions {
        positions(&self.cards)
    }

    pub(crate) fn line(&self) -> Option<Line> {
        Line::from_label(self.look?)
    }
}

pub(crate) struct LessonRun {
    pub(crate) index: usize,
    pub(crate) lesson: &'static Lesson,
    board: Board,
    flipped: Positions,
    pub(crate) marked: Positions,
    tasks_done: usize,
}

impl LessonRun {
    pub(crate) fn new(index: usize) -> Option<Self> {
        let lesson = LESSONS.get(index)?;
        Some(Self {
            index,
            lesson,
            board: lesson.board.parse().ok()?,
            flipped: positions(&lesson.flipped),
            marked: Positions::NONE,
            tasks_done: 0,
        })
    }

    pub(crate) fn puzzle(&self) -> Puzzle {
        Puzzle::showing(self.board, self.flipped)
    }

    /// `None` once the lesson is done.
    pub(crate) fn task(&self) -> Option<&'static Task> {
        self.lesson.tasks.get(self.tasks_done)
    }

    /// Gambles are those of a classic game on level 1. Everything else follows from the clues alone.
    fn analysis(&self) -> Option<Analysis> {
        let (prior, depth) = match self.task()?.ask {
            Ask::Gamble => (Prior::Level(Rules::Classic, Level::FIRST), Depth::EveryCard),
            _ => (Prior::CluesAlone, Depth::Certainties),
        };
        let rules =
            if self.task()?.ask == Ask::SevenFlips { Rules::Original } else { Rules::Classic };
        Query { puzzle: self.puzzle(), rules, prior, depth, objective: Objective::Win }
            .answer(&mut Solver::new(), &Watch::patient())
            .ok()
    }

    /// An analysis whose hint is a card that the task wants flipped. `None` for a task of marking.
    pub(crate) fn hint(&self) -> Option<Analysis> {
        let (task, mut analysis) =
            (self.task().filter(|task| task.ask != Ask::Mark)?, self.analysis()?);
        if task.ask == Ask::Flip {
            let proof = Prover::new(&self.puzzle()).easiest(task.cards() - self.flipped)?;
            analysis.hint = Some(Hint::Safe(proof.card, Reason::Proof(proof)));
        }
        Some(analysis)
    }

    /// Flips a hidden card, unless that is a mistake.
    pub(crate) fn flip(&mut self, at: Position) -> Result<(), Mistake> {
        let Some((task, analysis)) = self.task().zip(self.analysis()) else { return Ok(()) };
        let (puzzle, is_asked) = (self.puzzle(), task.cards().contains(at));
        match (task.ask, &analysis.evaluation) {
            (Ask::Gamble, Some(evaluation)) if !is_asked && analysis.risk(at) > 0.0 => {
                return Err(Mistake::WorseGamble(
                    evaluation.value_by_card(at).unwrap_or(0.0),
                    evaluation.value(),
                ));
            }
            (Ask::Gamble | Ask::Flip, _) if is_asked => {}
            (Ask::Gamble, _) => return Err(Mistake::OffTask),
            _ if !Prover::new(&puzzle).proves(at) => {
                return Err(Mistake::Unproven(analysis.risk(at)));
            }
            (Ask::Flip | Ask::Mark, _) => return Err(Mistake::OffTask),
            (Ask::SevenFlips, _) if puzzle.may_be_won_by(analysis.odds.faces(at)) => {
                return Err(Mistake::TooEarly(puzzle.flips() + 1));
            }
            (Ask::SevenFlips | Ask::Finish, _) => {}
        }
        (self.flipped, self.marked) = (self.flipped | at.into(), self.marked - at.into());
        self.advance();
        Ok(())
    }

    /// A marked card is one that can only be a 1 or a Voltorb.
    pub(crate) fn marks(&self, at: Position) -> Marks {
        [Card::One, Card::Voltorb].into_iter().filter(|_| self.marked.contains(at)).collect()
    }

    /// Marks a hidden card as not worth flipping, or clears its mark. Only a task of marking checks it.
    pub(crate) fn set_mark(&mut self, at: Position, is_marked: bool) -> Result<(), Mistake> {
        let is_checked = is_marked && self.task().is_some_and(|task| task.ask == Ask::Mark);
        if is_checked && Prover::new(&self.puzzle()).after_readings().get(at).has_multiplier() {
            return Err(Mistake::MayBeUseful);
        }
        self.marked = if is_marked { self.marked | at.into() } else { self.marked - at.into() };
        self.advance();
        Ok(())
    }

    fn advance(&mut self) {
        let is_done = |task: &Task| match task.ask {
            Ask::Flip | Ask::Gamble => (task.cards() - self.flipped).is_empty(),
            Ask::Mark => (task.cards() - self.marked).is_empty(),
            Ask::SevenFlips => self.flipped.len() + 1 >= STREAK_FLIPS,
            Ask::Finish => self.puzzle().is_won(),
        };
        self.tasks_done +=
            self.lesson.tasks[self.tasks_done..].iter().take_while(|task| is_done(task)).count();
    }
}
