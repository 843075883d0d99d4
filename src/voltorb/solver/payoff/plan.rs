//! Splits a search into one task for each possible first move, and combines the tasks' results.

use super::bounds::{greedy_card, greedy_value, optimistic_value};
use super::early::NO_FLOOR;
use super::late::LateGains;
use super::payoffs::{FlipNeeds, Multipliers, Payoffs};
use crate::voltorb::domain::{Position, Positions};
use crate::voltorb::solver::candidates::Candidate;
use crate::voltorb::solver::search::cpu::Cpu;
use crate::voltorb::solver::search::{Part, Plan, Search};
use crate::voltorb::solver::solution::{Solution, rounding};
use crate::voltorb::solver::stop::{StopCheck, Stopped};
use crate::voltorb::solver::{Candidates, Goal};

/// What one search for a goal is asked to find.
pub(super) struct Request<'a> {
    pub(super) candidates: &'a Candidates,
    goal: Goal,
    pub(super) payoffs: Payoffs,
    /// How many flips the goal needs in this round: 8 to extend a streak, for example.
    pub(super) flip_needs: FlipNeeds,
    /// The cards whose exact values are needed even if they aren't best.
    pub(super) wanted: Positions,
    /// The cards that the search may recommend.
    pub(super) allowed: Positions,
}

impl<'a> Request<'a> {
    pub(super) fn new(candidates: &'a Candidates, goal: Goal) -> Self {
        let payoffs = Payoffs::new(candidates, |result| goal.payoff(result));
        Self {
            candidates,
            goal,
            flip_needs: payoffs.flip_needs,
            payoffs,
            wanted: Positions::NONE,
            allowed: Positions::ALL,
        }
    }

    fn certain_ones(&self) -> Positions {
        self.candidates.outlook.safe() - self.candidates.outlook.multipliers()
    }

    /// Returns the hidden cards that are pointless to flip.
    fn idle_cards(&self) -> Positions {
        let puzzle = &self.candidates.puzzle;
        let is_past_horizon = u32::from(puzzle.flips()) >= self.flip_needs.horizon;
        if is_past_horizon { self.certain_ones() & puzzle.hidden() } else { Positions::NONE }
    }

    fn choices(&self) -> Positions {
        (self.candidates.puzzle.hidden() & self.allowed) - self.idle_cards()
    }

    /// Cards that are best without a search: the safe ones, or only the certain 1s while a win
    /// could come too soon.
    pub(super) fn free_cards(&self) -> Positions {
        let flipped_ones =
            self.certain_ones() & !(self.candidates.puzzle.hidden() - self.idle_cards());
        let has_enough_ones = u32::from(flipped_ones.len()) >= self.flip_needs.ones;
        let free =
            if has_enough_ones { self.candidates.outlook.safe() } else { self.certain_ones() };
        free & self.choices()
    }

    /// Sorts `cards` into the order that breaks ties between equally good moves: safe cards first,
    /// then cards that may be a 2 or a 3, and then the least risky.
    pub(super) fn by_preference(&self, cards: Positions) -> Vec<Position> {
        let outlook = &self.candidates.outlook;
        let mut cards: Vec<Position> = cards.iter().collect();
        cards.sort_by_key(|&at| {
            (outlook.risk(at) > 0, !outlook.multipliers().contains(at), outlook.risk(at))
        });
        cards
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum FirstMove {
    /// Flips a card that is safe, and that can't win the round too soon. (A win with too few flips
    /// pays less.) Such a flip has no drawback, so its score is simply the best score for the
    /// position.
    Free,
    Flip(Position),
}

/// The job of finding the value of one first move.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Task {
    first_move: FirstMove,
    /// The value to beat. If the move's value is no higher, the search needn't find it exactly.
    floor: f64,
    flipped: Positions,
    candidates: usize,
}

pub(super) struct GoalPlan<'a> {
    request: &'a Request<'a>,
    solution: Solution,
    /// The first moves that are still to be searched.
    waiting: Vec<FirstMove>,
    running: usize,
    /// The cards whose exact values are known.
    solved: Positions,
    has_finished_a_task: bool,
}

impl<'a> GoalPlan<'a> {
    /// Creates a plan with no tasks yet.
    pub(super) fn new(request: &'a Request<'a>) -> Self {
        let Request { candidates, payoffs, .. } = request;
        let Candidates { puzzle, outlook, .. } = candidates;
        let flipped = Multipliers::on(puzzle.faces());
        let flips = u32::from(puzzle.flips());
        let cash_out_value = payoffs.stopped(flipped, flips) + payoffs.least;
        let mut by_card = [None; 25];
        let mut at_most = cash_out_value;
        for at in puzzle.hidden().iter() {
            let risk = outlook.risk(at) as f64 / outlook.weight as f64;
            // For a first lower bound, assume that the player flips this card and then cashes out.
            let then_cashing_out = risk * payoffs.lost(flips)
                + (1.0 - risk) * payoffs.stopped(flipped, flips + 1)
                + payoffs.least;
            by_card[at.index()] =
                Some(if puzzle.is_won() { cash_out_value } else { then_cashing_out });
            at_most = at_most.max(payoffs.gamble_at_most(1.0, risk, flips) + payoffs.least);
        }
        let solution = Solution {
            at_most,
            exact: puzzle.is_won(),
            best: greedy_card(payoffs, outlook, request.choices()).filter(|_| !puzzle.is_won()),
            cash_out_value,
            by_card,
            wanted: request.wanted,
            idle: request.idle_cards(),
            reaches_target: request.goal.is_reached_in(puzzle),
            ..Solution::default()
        };
        Self {
            request,
            solution,
            waiting: Vec::new(),
            running: 0,
            solved: Positions::NONE,
            has_finished_a_task: false,
        }
    }

    /// Narrows the range in which the expected payoff is known to lie. This takes a few
    /// milliseconds, and is done before the full search. Reorders the boards in `set`.
    pub(super) fn add_quick_bounds(
        &mut self,
        set: &mut [Candidate],
        stop: &mut StopCheck,
    ) -> Result<(), Stopped> {
        let Request { candidates, payoffs, .. } = self.request;
        if let Some(card) = self.solution.best {
            let value =
                greedy_value(payoffs, set, &candidates.outlook, self.flipped(), card, stop)?;
            self.solution.by_card[card.index()] = Some(self.mean(value));
        }
        let at_most = self.mean(optimistic_value(payoffs, set, stop)?);
        // The bound may be exact, so it is raised against rounding error.
        self.solution.at_most = self.solution.at_most.min(at_most + rounding(at_most) / 100.0);
        Ok(())
    }

    pub(super) fn list_tasks(
        &mut self,
        search: &mut Search<impl Cpu, LateGains>,
    ) -> Result<(), Stopped> {
        let request = self.request;
        let free = request.free_cards();
        let contenders = if free.is_empty() {
            let rows = search.load(0..request.candidates.count())?;
            let survey = rows.set(&search.stack).survey(search.cpu);
            let passed_over = (!request.choices()).bits();
            Positions::from_bits(search.early_moves(rows, survey, passed_over, request.flip_needs))
        } else {
            self.waiting.push(FirstMove::Free);
            // A free card is best. Other safe cards may tie with it.
            request.candidates.outlook.safe()
        };
        let cards = ((contenders | request.wanted) & request.choices()) - free;
        self.waiting.extend(request.by_preference(cards).into_iter().map(FirstMove::Flip));
        self.waiting.reverse();
        Ok(())
    }

    fn flipped(&self) -> Positions {
        !self.request.candidates.puzzle.hidden()
    }

    /// The search's sums are of weight times the payoff over the worst one.
    fn mean(&self, sum: f64) -> f64 {
        sum / self.request.candidates.outlook.weight as f64 + self.request.payoffs.least
    }

    /// A little below the best value so far, so that ties are still found.
    fn floor_for(&self, first_move: FirstMove) -> f64 {
        match (first_move, self.solution.playing_on()) {
            (FirstMove::Flip(at), Some(best)) if !self.request.wanted.contains(at) => {
                let mean = best - 2.0 * rounding(best) - self.request.payoffs.least;
                mean * self.request.candidates.outlook.weight as f64
            }
            _ => NO_FLOOR,
        }
    }

    fn set_exact(&mut self, cards: Positions, mean: f64) {
        for at in cards.iter() {
            self.solution.by_card[at.index()] = Some(mean);
        }
        self.solved = self.solved | cards;
        let value_of = |at: Position| self.solution.by_card[at.index()].unwrap_or(f64::MIN);
        let highest =
            self.solved.iter().chain(self.solution.best).map(value_of).fold(mean, f64::max);
        // Break ties in a fixed order, so that the chosen card doesn't depend on which task
        // finished first.
        let mut preferred = self.request.by_preference(self.solved).into_iter();
        let best = preferred.find(|&at| value_of(at) >= highest - rounding(highest));
        self.solution.best = best.or(self.solution.best);
    }
}

impl<'a> Plan for GoalPlan<'a> {
    type Objective = LateGains<'a>;
    type Task = Task;
    type Value = f64;
    type Report = Solution;

    fn next_task(&mut self) -> Option<Task> {
        // All threads help with the first task, whose value then cuts the others.
        if self.running > 0 && !self.has_finished_a_task {
            return None;
        }
        let first_move = self.waiting.pop()?;
        self.running += 1;
        Some(Task {
            first_move,
            floor: self.floor_for(first_move),
            flipped: self.flipped(),
            candidates: self.request.candidates.count(),
        })
    }

    fn solve(search: &mut Search<impl Cpu, LateGains<'a>>, task: &Task) -> Result<f64, Stopped> {
        let rows = search.load(0..task.candidates)?;
        let flipped = task.flipped.bits();
        match task.first_move {
            FirstMove::Free => search.early_value(rows, flipped, task.floor),
            FirstMove::Flip(at) => search.early_flip(rows, flipped, at.index(), task.floor),
        }
    }

    fn record(&mut self, task: &Task, sum: f64) {
        self.running -= 1;
        self.has_finished_a_task = true;
        let mean = self.mean(sum);
        match task.first_move {
            FirstMove::Free => {
                self.set_exact(self.request.free_cards(), mean);
                self.solution.at_most = mean;
            }
            FirstMove::Flip(at) if sum > task.floor => self.set_exact(at.into(), mean),
            FirstMove::Flip(_) => {}
        }
        self.solution.exact = self.waiting.is_empty() && self.running == 0;
    }

    fn report(&self) -> Solution {
        self.solution.clone()
    }
}
