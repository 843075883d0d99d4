//! The top of a search: its independent tasks, and what their bounds prove so far.

use std::cmp::Reverse;
use std::ops::Range;

use super::greedy::{self, Outlook};
use super::search::Stopped;
use crate::voltorb::domain::{Position, Positions, Puzzle};
use crate::voltorb::solver::candidates::Candidate;
use crate::voltorb::solver::{Candidates, Scope, Solution};

/// The candidates that remain after one outcome of flipping all the safe cards.
#[derive(Debug)]
struct Part {
    candidates: Range<usize>,
    outlook: Outlook,
    /// For each card, the weight that flipping it first is proven to win.
    proven: [u64; 25],
    solved: Positions,
}

impl Part {
    fn at_least(&self) -> u64 {
        let open = self.outlook.open().iter();
        open.map(|position| self.proven[position.index()]).max().unwrap_or(self.outlook.weight)
    }

    fn at_most(&self) -> u64 {
        let unsolved = (self.outlook.open() - self.solved).iter();
        unsolved.map(|position| self.surviving(position)).fold(self.at_least(), u64::max)
    }

    fn surviving(&self, position: Position) -> u64 {
        self.outlook.weight - self.outlook.risk(position)
    }

    fn after_flip(&self, position: Position) -> u64 {
        match self.outlook.risk(position) {
            0 => self.at_least(),
            _ if self.outlook.open().is_empty() => self.surviving(position),
            _ => self.proven[position.index()],
        }
    }
}

/// Finding the value of one first flip in one part.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Task {
    part: usize,
    pub(crate) candidates: Range<usize>,
    pub(crate) position: Position,
}

#[derive(Debug)]
pub(crate) struct Plan {
    puzzle: Puzzle,
    scope: Scope,
    whole: Outlook,
    /// A card that is safe and may be a 2 or 3. Flipping it costs nothing.
    free_card: Option<Position>,
    parts: Vec<Part>,
    /// The tasks not yet started, the next one last.
    waiting: Vec<Task>,
    running: Vec<Task>,
    /// Whether `parts` cover all the candidates.
    divided: bool,
    effort: f64,
    effort_done: f64,
}

impl Plan {
    /// A plan with no tasks yet, which already gives a move and bounds.
    pub(crate) fn new(candidates: &Candidates, scope: Scope) -> Self {
        let (puzzle, whole) = (candidates.puzzle, candidates.outlook);
        let useful = whole.multipliers() & puzzle.hidden();
        let free_card = useful.iter().find(|&position| whole.risk(position) == 0);
        let (parts, waiting) = (Vec::new(), Vec::new());
        Self {
            puzzle,
            scope,
            whole,
            free_card,
            parts,
            waiting,
            running: Vec::new(),
            divided: false,
            effort: 0.0,
            effort_done: 0.0,
        }
    }

    /// Reorders `set` into parts, gives each a first lower bound, and lists the tasks.
    pub(crate) fn divide(
        &mut self,
        set: &mut [Candidate],
        should_stop: &dyn Fn() -> bool,
    ) -> Result<(), Stopped> {
        self.add_parts(set, 0, should_stop)?;
        self.divided = true;
        for (index, part) in self.parts.iter().enumerate() {
            let cards = match self.scope {
                Scope::EveryCard if !part.outlook.open().is_empty() => Positions::ALL,
                _ => part.outlook.open(),
            };
            let uncertain = |&at: &Position| part.outlook.risk(at) > 0 && part.surviving(at) > 0;
            let task =
                |position| Task { part: index, candidates: part.candidates.clone(), position };
            self.waiting.extend(cards.iter().filter(uncertain).map(task));
        }
        // Large tasks go first: they set the bounds, and small ones even out the threads' ends.
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting.sort_by_cached_key(|task| self.effort_of(task) as u64);
        self.effort = waiting.iter().map(|task| self.effort_of(task)).sum();
        self.waiting = waiting;
        Ok(())
    }

    fn add_parts(
        &mut self,
        set: &mut [Candidate],
        start: usize,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<(), Stopped> {
        let outlook = Outlook::watched(set, should_stop)?;
        let mut proven = [0; 25];
        match outlook.safest() {
            Some(safe) if outlook.risk(safe) == 0 => {
                let mut start = start;
                for subset in
                    greedy::split(set, safe).into_iter().filter(|subset| !subset.is_empty())
                {
                    self.add_parts(subset, start, should_stop)?;
                    start += subset.len();
                }
                return Ok(());
            }
            Some(first) => proven[first.index()] = greedy::winnings(set, first, should_stop)?,
            None => {}
        }
        self.parts.push(Part {
            candidates: start..start + set.len(),
            outlook,
            proven,
            solved: Positions::NONE,
        });
        Ok(())
    }

    /// The candidates of each part that needs a search.
    pub(crate) fn open_parts(&self) -> impl Iterator<Item = Range<usize>> {
        self.parts
            .iter()
            .filter(|part| !part.outlook.open().is_empty())
            .map(|part| part.candidates.clone())
    }

    /// Search time grows with about the square of a set's size.
    fn effort_of(&self, task: &Task) -> f64 {
        let part = &self.parts[task.part];
        let share = part.surviving(task.position) as f64 / part.outlook.weight as f64;
        (share * task.candidates.len() as f64).powi(2)
    }

    /// The next task that can still change the answer. Once all have started, it is one to help
    /// with: threads that share a task keep out of each other's sets.
    pub(crate) fn next_task(&mut self) -> Option<Task> {
        while let Some(task) = self.waiting.pop() {
            let part = &self.parts[task.part];
            // Ties are searched, so that the best card doesn't depend on which thread ends first.
            if self.scope == Scope::EveryCard || part.surviving(task.position) >= part.at_least() {
                self.running.push(task.clone());
                return Some(task);
            }
            self.record(&task, 0);
        }
        // Taking turns spreads the helpers over the tasks.
        let task = self.running.first()?.clone();
        self.running.rotate_left(1);
        Some(task)
    }

    /// Takes the value of a task, and tells whether it is news.
    pub(crate) fn finish(&mut self, task: &Task, value: u64) -> bool {
        let Some(index) = self.running.iter().position(|running| running == task) else {
            return false;
        };
        self.running.remove(index);
        self.record(task, value);
        true
    }

    fn record(&mut self, task: &Task, value: u64) {
        self.effort_done += self.effort_of(task);
        let part = &mut self.parts[task.part];
        part.proven[task.position.index()] = value;
        part.solved = part.solved | task.position.into();
    }

    pub(crate) fn solution(&self) -> Solution {
        let chance = |weight: u64| weight as f64 / self.whole.weight as f64;
        let total = |of: &dyn Fn(&Part) -> u64| self.parts.iter().map(of).sum::<u64>();
        let after_flip = |position| total(&|part| part.after_flip(position));
        let least_risk = self.whole.safest().map_or(0, |position| self.whole.risk(position));
        let at_most =
            if self.divided { total(&Part::at_most) } else { self.whole.weight - least_risk };

        let gambles = self.whole.open().iter();
        let best_gamble =
            || gambles.min_by_key(|&at| (Reverse(after_flip(at)), self.whole.risk(at)));
        let mut by_card = [None; 25];
        if self.scope == Scope::EveryCard {
            self.puzzle
                .hidden()
                .iter()
                .for_each(|at| by_card[at.index()] = Some(chance(after_flip(at))));
        }
        let exact = self.divided && self.waiting.is_empty() && self.running.is_empty();
        Solution {
            win: chance(total(&Part::at_least)),
            win_at_most: chance(at_most),
            best: self.free_card.or_else(best_gamble),
            by_card,
            safest: self.whole.safest().map(|at| (at, chance(after_flip(at)))),
            progress: if exact { 1.0 } else { (self.effort_done / self.effort.max(1.0)).min(1.0) },
            exact,
        }
    }
}
