//! Divides the search for the best win chance into tasks, and combines their results.

use std::cmp::Reverse;
use std::ops::Range;

use super::objective::Winning;
use crate::voltorb::domain::{Position, Positions, Puzzle};
use crate::voltorb::solver::candidates::Candidate;
use crate::voltorb::solver::outlook::{Outlook, split};
use crate::voltorb::solver::search::cpu::Cpu;
use crate::voltorb::solver::search::{Plan, Search};
use crate::voltorb::solver::stop::{StopCheck, Stopped};
use crate::voltorb::solver::{Candidates, Scope, Solution};

/// The candidate boards that remain if the safe cards are flipped and show one particular
/// combination of numbers.
#[derive(Debug)]
struct Part {
    candidates: Range<usize>,
    outlook: Outlook,
    /// For each card, a lower bound on the chance of winning if that card is flipped next.
    proven: [u64; 25],
    solved: Positions,
}

impl Part {
    fn at_least(&self) -> u64 {
        let open = self.outlook.open().iter();
        open.map(|position| self.proven[position.index()]).max().unwrap_or(self.outlook.weight)
    }

    /// Returns an upper bound on how much the best play can win.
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

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Task {
    part: usize,
    candidates: Range<usize>,
    position: Position,
}

#[derive(Debug)]
pub(super) struct WinPlan {
    puzzle: Puzzle,
    scope: Scope,
    whole: Outlook,
    /// A face-down card that can't be a Voltorb and may be a 2 or a 3.
    free_card: Option<Position>,
    parts: Vec<Part>,
    /// Whether `parts` covers all the candidate boards.
    is_divided: bool,
    /// The tasks that haven't started.
    waiting: Vec<Task>,
    /// The number of tasks that are waiting or running.
    unfinished: usize,
    effort: f64,
    effort_done: f64,
}

impl WinPlan {
    /// Creates a plan with no tasks yet.
    pub(super) fn new(candidates: &Candidates, scope: Scope) -> Self {
        let whole = candidates.outlook;
        Self {
            puzzle: candidates.puzzle,
            scope,
            whole,
            free_card: (whole.multipliers() & whole.safe() & candidates.puzzle.hidden()).first(),
            parts: Vec::new(),
            is_divided: false,
            waiting: Vec::new(),
            unfinished: 0,
            effort: 0.0,
            effort_done: 0.0,
        }
    }

    pub(super) fn divide(
        &mut self,
        set: &mut [Candidate],
        stop: &mut StopCheck,
    ) -> Result<(), Stopped> {
        self.add_parts(set, 0, stop)?;
        self.is_divided = true;
        let mut tasks = Vec::new();
        for (index, part) in self.parts.iter().enumerate() {
            let cards = match part.outlook.open() {
                Positions::NONE => Positions::NONE,
                open => open | self.scope.cards(),
            };
            let uncertain = |&at: &Position| part.outlook.risk(at) > 0 && part.surviving(at) > 0;
            let task =
                |position| Task { part: index, candidates: part.candidates.clone(), position };
            tasks.extend(cards.iter().filter(uncertain).map(task));
        }
        // The slowest tasks run first: they narrow the bounds most, and the threads then finish
        // together.
        tasks.sort_by_cached_key(|task| self.effort_of(task) as u64);
        self.effort = tasks.iter().map(|task| self.effort_of(task)).sum();
        self.unfinished = tasks.len();
        self.waiting = tasks;
        Ok(())
    }

    fn add_parts(
        &mut self,
        set: &mut [Candidate],
        mut start: usize,
        stop: &mut StopCheck,
    ) -> Result<(), Stopped> {
        let outlook = Outlook::watched(set, stop)?;
        let mut proven = [0; 25];
        match outlook.safest() {
            Some(safe) if outlook.risk(safe) == 0 => {
                for subset in split(set, safe).into_iter().filter(|subset| !subset.is_empty()) {
                    self.add_parts(subset, start, stop)?;
                    start += subset.len();
                }
                return Ok(());
            }
            Some(first) => proven[first.index()] = greedy_winnings(set, first, stop)?,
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

    pub(super) fn open_parts(&self) -> impl Iterator<Item = Range<usize>> {
        self.parts
            .iter()
            .filter(|part| !part.outlook.open().is_empty())
            .map(|part| part.candidates.clone())
    }

    /// Estimates how long `task` will take, relative to other tasks.
    fn effort_of(&self, task: &Task) -> f64 {
        let part = &self.parts[task.part];
        let share = part.surviving(task.position) as f64 / part.outlook.weight as f64;
        (share * task.candidates.len() as f64).powi(2)
    }
}

impl Plan for WinPlan {
    type Objective = Winning;
    type Task = Task;
    type Value = u64;
    type Report = Solution;

    fn next_task(&mut self) -> Option<Task> {
        while let Some(task) = self.waiting.pop() {
            let part = &self.parts[task.part];
            // Ties are searched too, or thread timing would choose between them.
            let may_be_best = part.surviving(task.position) >= part.at_least();
            if may_be_best || self.scope.cards().contains(task.position) {
                return Some(task);
            }
            self.record(&task, 0);
        }
        None
    }

    fn solve(search: &mut Search<impl Cpu, Winning>, task: &Task) -> Result<u64, Stopped> {
        let rows = search.load(task.candidates.clone())?;
        search.value_after_flip(rows, task.position.index())
    }

    fn record(&mut self, task: &Task, value: u64) {
        self.unfinished -= 1;
        self.effort_done += self.effort_of(task);
        let part = &mut self.parts[task.part];
        part.proven[task.position.index()] = value;
        part.solved = part.solved | task.position.into();
    }

    fn report(&self) -> Solution {
        let chance = |weight: u64| weight as f64 / self.whole.weight as f64;
        let total = |of: &dyn Fn(&Part) -> u64| self.parts.iter().map(of).sum::<u64>();
        let after_flip = |position| total(&|part| part.after_flip(position));
        let least_risk = self.whole.safest().map_or(0, |position| self.whole.risk(position));
        let at_most =
            if self.is_divided { total(&Part::at_most) } else { self.whole.weight - least_risk };

        let gambles = self.whole.open().iter();
        let best_gamble =
            || gambles.min_by_key(|&at| (Reverse(after_flip(at)), self.whole.risk(at)));
        let mut by_card = [None; 25];
        for at in self.puzzle.hidden().iter() {
            by_card[at.index()] = Some(chance(after_flip(at)));
        }
        let exact = self.is_divided && self.unfinished == 0;
        Solution {
            exact,
            at_most: chance(at_most),
            best: self.free_card.or_else(best_gamble),
            cash_out_value: f64::from(self.puzzle.is_won()),
            by_card,
            wanted: self.scope.cards(),
            safest: self.whole.safest(),
            progress: (!exact).then(|| (self.effort_done / self.effort.max(1.0)).min(1.0)),
            ..Solution::default()
        }
    }
}

/// Plays every board in `set` greedily: flips `first`, and then always the safest card that may be
/// a 2 or a 3.
fn greedy_winnings(
    set: &mut [Candidate],
    first: Position,
    stop: &mut StopCheck,
) -> Result<u64, Stopped> {
    let mut won = 0;
    for part in split(set, first) {
        let outlook = Outlook::watched(part, stop)?;
        won += match outlook.safest() {
            Some(next) => greedy_winnings(part, next, stop)?,
            None => outlook.weight,
        };
    }
    Ok(won)
}
