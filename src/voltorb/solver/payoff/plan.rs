//! The top of a search for a goal: a task for each first move, and what their values prove.

use super::bounds::{greedy_card, greedy_value, optimistic_value};
use super::early::NO_FLOOR;
use super::late::LateGains;
use super::payoffs::{FlipNeeds, Multipliers, Payoffs};
use super::valuation::{Valuation, rounding};
use crate::voltorb::domain::{Position, Positions};
use crate::voltorb::solver::candidates::Candidate;
use crate::voltorb::solver::search::cpu::Cpu;
use crate::voltorb::solver::search::{Part, Plan, Search};
use crate::voltorb::solver::stop::{StopCheck, Stopped};
use crate::voltorb::solver::{Candidates, Goal};

/// What one search for a goal is asked to find.
pub(super) struct Request<'a> {
    pub(super) candidates: &'a Candidates,
    goal: Goal,
    pub(super) payoffs: Payoffs,
    /// Decides which first moves are taken to be equally good without a search.
    pub(super) flip_needs: FlipNeeds,
    /// The cards whose exact values are needed even if they aren't best.
    pub(super) wanted: Positions,
    /// The cards from which the best one is chosen.
    pub(super) allowed: Positions,
}

impl<'a> Request<'a> {
    /// Asks only for a best card.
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

    /// The cards that are a 1 on every candidate, including those that are face up.
    fn certain_ones(&self) -> Positions {
        self.candidates.outlook.safe() - self.candidates.outlook.multipliers()
    }

    /// The hidden cards whose flip changes nothing: the certain 1s, once the horizon is reached.
    fn idle_cards(&self) -> Positions {
        let puzzle = &self.candidates.puzzle;
        let is_past_horizon = u32::from(puzzle.flips()) >= self.flip_needs.horizon;
        if is_past_horizon { self.certain_ones() & puzzle.hidden() } else { Positions::NONE }
    }

    /// The cards that may be named as best.
    fn choices(&self) -> Positions {
        (self.candidates.puzzle.hidden() & self.allowed) - self.idle_cards()
    }

    /// The choices that cost nothing to flip, so that no move is better. Those are all the safe ones,
    /// or only the certain 1s while a 2 or a 3 could win the round with too few flips.
    pub(super) fn free_cards(&self) -> Positions {
        let flipped_ones =
            self.certain_ones() & !(self.candidates.puzzle.hidden() - self.idle_cards());
        let has_enough_ones = u32::from(flipped_ones.len()) >= self.flip_needs.ones;
        let free =
            if has_enough_ones { self.candidates.outlook.safe() } else { self.certain_ones() };
        free & self.choices()
    }

    /// `cards` in the order of preference among equally good ones: safe cards first, then those that
    /// may be a 2 or a 3, and then by risk.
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
    /// Any of the free cards. Each is worth as much as the position itself.
    Free,
    Flip(Position),
}

/// The job of finding the value of one first move.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Task {
    first_move: FirstMove,
    /// If the move is worth no more than this, its exact value isn't needed.
    floor: f64,
    flipped: Positions,
    candidates: usize,
}

pub(super) struct GoalPlan<'a> {
    request: &'a Request<'a>,
    valuation: Valuation,
    /// The first moves whose tasks haven't started. The last one starts next.
    waiting: Vec<FirstMove>,
    running: usize,
    /// The cards whose exact values are known.
    solved: Positions,
    has_finished_a_task: bool,
}

impl<'a> GoalPlan<'a> {
    /// A plan with no tasks yet. It can already report a card and loose bounds.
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
            // A card is worth at least as much as flipping it and then cashing out.
            let then_cashing_out = risk * payoffs.lost(flips)
                + (1.0 - risk) * payoffs.stopped(flipped, flips + 1)
                + payoffs.least;
            by_card[at.index()] =
                Some(if puzzle.is_won() { cash_out_value } else { then_cashing_out });
            at_most = at_most.max(payoffs.gamble_at_most(1.0, risk, flips) + payoffs.least);
        }
        let valuation = Valuation {
            at_most,
            exact: puzzle.is_won(),
            best: greedy_card(payoffs, outlook, request.choices()).filter(|_| !puzzle.is_won()),
            cash_out_value,
            by_card,
            wanted: request.wanted,
            idle: request.idle_cards(),
            reaches_target: request.goal.is_reached_in(puzzle),
            lost_ties: Positions::NONE,
            cash_out_wins_tie: false,
        };
        Self {
            request,
            valuation,
            waiting: Vec::new(),
            running: 0,
            solved: Positions::NONE,
            has_finished_a_task: false,
        }
    }

    /// Tightens the bounds with a few milliseconds of work. It reorders `set`.
    pub(super) fn add_quick_bounds(
        &mut self,
        set: &mut [Candidate],
        stop: &mut StopCheck,
    ) -> Result<(), Stopped> {
        let Request { candidates, payoffs, .. } = self.request;
        if let Some(card) = self.valuation.best {
            let value =
                greedy_value(payoffs, set, &candidates.outlook, self.flipped(), card, stop)?;
            self.valuation.by_card[card.index()] = Some(self.mean(value));
        }
        let at_most = self.mean(optimistic_value(payoffs, set, stop)?);
        // This bound can be exactly the value, so allow for the search rounding differently.
        self.valuation.at_most = self.valuation.at_most.min(at_most + rounding(at_most) / 100.0);
        Ok(())
    }

    /// Lists a task for each card that may be best or that is wanted.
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
            // No gamble beats a free card, but another safe card may tie with it.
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

    /// Turns a sum of weight times payoff, as the search counts it, into a mean payoff.
    fn mean(&self, sum: f64) -> f64 {
        sum / self.request.candidates.outlook.weight as f64 + self.request.payoffs.least
    }

    /// The sum that `first_move` must beat for its exact value to matter. It lies a little below the
    /// best card's value, so that cards that tie with it get exact values too.
    fn floor_for(&self, first_move: FirstMove) -> f64 {
        match (first_move, self.valuation.playing_on()) {
            (FirstMove::Flip(at), Some(best)) if !self.request.wanted.contains(at) => {
                let mean = best - 2.0 * rounding(best) - self.request.payoffs.least;
                mean * self.request.candidates.outlook.weight as f64
            }
            _ => NO_FLOOR,
        }
    }

    /// Takes the exact value of `cards`, and chooses the best card again.
    fn set_exact(&mut self, cards: Positions, mean: f64) {
        for at in cards.iter() {
            self.valuation.by_card[at.index()] = Some(mean);
        }
        self.solved = self.solved | cards;
        let value_of = |at: Position| self.valuation.by_card[at.index()].unwrap_or(f64::MIN);
        let highest =
            self.solved.iter().chain(self.valuation.best).map(value_of).fold(mean, f64::max);
        // Choosing by preference makes the card independent of the order in which tasks finish.
        let mut preferred = self.request.by_preference(self.solved).into_iter();
        let best = preferred.find(|&at| value_of(at) >= highest - rounding(highest));
        self.valuation.best = best.or(self.valuation.best);
    }
}

impl<'a> Plan for GoalPlan<'a> {
    type Objective = LateGains<'a>;
    type Task = Task;
    type Value = f64;
    type Report = Valuation;

    fn next_task(&mut self) -> Option<Task> {
        // All threads work on the first task together, because its value cuts the others short.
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
                self.valuation.at_most = mean;
            }
            FirstMove::Flip(at) if sum > task.floor => self.set_exact(at.into(), mean),
            FirstMove::Flip(_) => {}
        }
        self.valuation.exact = self.waiting.is_empty() && self.running == 0;
    }

    fn report(&self) -> Valuation {
        self.valuation.clone()
    }
}
