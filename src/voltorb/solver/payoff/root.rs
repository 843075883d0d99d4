//! The top of a search for a goal: its passes, its threads, and what they prove.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::search::{NO_FLOOR, Search};
use super::table::{Multipliers, PayoffTable};
use super::valuation::{Valuation, rounding};
use crate::voltorb::domain::{Card, Position, Positions};
use crate::voltorb::solver::budget::Budget;
use crate::voltorb::solver::candidates::Candidate;
use crate::voltorb::solver::cpu::{Cpu, on_best_cpu};
use crate::voltorb::solver::rows::{BLOCK, COLUMNS, Survey, columns};
use crate::voltorb::solver::stack::{Part, Spans};
use crate::voltorb::solver::win::search::{Allowance, Stopped};
use crate::voltorb::solver::{Candidates, Goal, Scope, Solver, Watcher};

/// Larger sets get a narrow pass first, so that a search that is stopped has a good move.
const WORTH_A_FIRST_PASS: usize = 500;
const FIRST_PASS_WIDTH: usize = 1;

impl Solver {
    /// Finds the best mean payoff for `goal`, a best card, and whether to cash out instead.
    ///
    /// If `watcher` or the memory limit stops the search, the valuation isn't exact, and holds the
    /// best move so far with proven bounds.
    ///
    /// The round always ends by the original rules, on the goal's level, whatever dealt the candidates.
    pub fn solve_for(
        &mut self,
        candidates: &Candidates,
        goal: Goal,
        scope: Scope,
        watcher: &impl Watcher,
    ) -> Valuation {
        let wanted = match scope {
            Scope::BestCard => Positions::NONE,
            Scope::EveryCard => Positions::ALL,
        };
        self.value_also(wanted, candidates, goal, watcher)
    }

    /// The same, with the values of the `wanted` cards.
    pub(crate) fn value_also(
        &mut self,
        wanted: Positions,
        candidates: &Candidates,
        goal: Goal,
        watcher: &impl Watcher,
    ) -> Valuation {
        let payoffs = PayoffTable::new(candidates, |ending| goal.payoff(ending));
        let mut valuation = Valuation {
            wanted,
            reaches_target: goal.is_reached_in(&candidates.puzzle),
            ..unsearched(candidates, &payoffs)
        };
        if !candidates.puzzle.is_won() {
            // Whether it ended early shows in the valuation.
            let (known, stop) = (&mut valuation, &|| watcher.should_stop());
            let _ = on_best_cpu!(cpu => self.search_for(cpu, candidates, &payoffs, known, stop));
        }
        valuation
    }

    fn search_for<C: Cpu>(
        &mut self,
        cpu: C,
        candidates: &Candidates,
        payoffs: &PayoffTable,
        valuation: &mut Valuation,
        should_stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<(), Stopped> {
        let (set, budget) = self.prepare(candidates, should_stop)?;
        let (is_done, threads, memo) =
            (AtomicBool::new(false), budget.extra_threads.min(1) + 1, &self.memo);
        let allowance = Allowance {
            stores: memo.store_limit(),
            bytes: budget.scratch_bytes / threads,
            shared: threads > 1,
        };
        let work = |valuation: &mut Valuation, is_reversed: bool| {
            let should_stop = || is_done.load(Relaxed) || should_stop();
            let mut search = Search {
                should_stop: &should_stop,
                is_reversed,
                ..Search::new(cpu, memo, payoffs, allowance, FIRST_PASS_WIDTH)
            };
            let (root, flipped) = (search.load(&set)?, (!candidates.puzzle.hidden()).bits());
            if set.len() > WORTH_A_FIRST_PASS && !is_reversed {
                search.value_cards(root, flipped, valuation)?;
            }
            search.width = COLUMNS;
            search.value_cards(root, flipped, valuation)?;
            valuation.exact = true;
            Ok(())
        };
        // A second thread goes through the same search from the other end, and fills the memo.
        let mut helpers_own = valuation.clone();
        std::thread::scope(|scope| {
            if threads > 1 {
                let _ = std::thread::Builder::new()
                    .spawn_scoped(scope, || work(&mut helpers_own, true));
            }
            let result = work(valuation, false);
            is_done.store(true, Relaxed);
            result
        })
    }

    /// The candidates in the order that the keys need, and room in the memo.
    pub(super) fn prepare(
        &mut self,
        candidates: &Candidates,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<(Vec<Candidate>, Budget), Stopped> {
        let budget = self.make_room(candidates.count(), should_stop)?;
        let mut set = candidates.list.clone();
        set.sort_unstable_by_key(Candidate::pattern);
        Ok((set, budget))
    }
}

/// What is known before any search: each card is worth at least flipping it and then cashing out.
fn unsearched(candidates: &Candidates, payoffs: &PayoffTable) -> Valuation {
    let (puzzle, outlook) = (&candidates.puzzle, &candidates.outlook);
    let count = |card| puzzle.faces().places_of(card).len().into();
    let (flipped, flips) = (
        Multipliers { twos: count(Card::Two), threes: count(Card::Three) },
        u32::from(puzzle.flips()),
    );
    let (cash_out, if_lost) =
        (payoffs.stopped(flipped, flips) + payoffs.least, payoffs.lost(flips) + payoffs.least);
    let after = |at, survived: f64| {
        let risk = outlook.risk(at) as f64 / outlook.weight as f64;
        risk * if_lost + (1.0 - risk) * survived
    };
    let mut by_card = [None; 25];
    for at in puzzle.hidden().iter() {
        by_card[at.index()] = Some(if puzzle.is_won() {
            cash_out
        } else {
            after(at, payoffs.stopped(flipped, flips + 1) + payoffs.least)
        });
    }
    let useful = (outlook.multipliers() & puzzle.hidden()).iter();
    let at_most = puzzle
        .hidden()
        .iter()
        .map(|at| after(at, payoffs.most + payoffs.least))
        .fold(cash_out, f64::max);
    Valuation {
        at_most,
        exact: puzzle.is_won(),
        best: useful.min_by_key(|&at| outlook.risk(at)),
        cash_out_value: cash_out,

        by_card,
        wanted: Positions::NONE,
        idle: (puzzle.hidden() - outlook.multipliers())
            .iter()
            .filter(|&at| flips >= payoffs.horizon && outlook.risk(at) == 0)
            .collect(),
        reaches_target: false,
    }
}

impl<C: Cpu> Search<'_, C> {
    pub(super) fn load(&mut self, set: &[Candidate]) -> Result<Spans, Stopped> {
        self.stack.reset(set.len());
        let mut root = Spans::default();
        for chunk in set.chunks(BLOCK * BLOCK) {
            self.spend(chunk.len() * 8)?;
            root = self.stack.load(self.cpu, chunk);
        }
        Ok(root)
    }

    /// The hidden cards that cost nothing to flip: the safe ones, or only the 1s while a win could come
    /// too early, as it can before those are flipped.
    pub(super) fn free_cards(&self, survey: Survey, flipped: u32) -> u32 {
        let has_enough_ones =
            (survey.certain(1) & flipped).count_ones() >= self.payoffs.ones_needed;
        let free = if has_enough_ones { !survey.risky() } else { survey.certain(1) };
        free & Positions::ALL.bits() & !flipped
    }

    /// The hidden cards, those that may be a 2 or a 3 first, and then from the safest.
    pub(super) fn cards_by_promise(&self, part: Spans, flipped: u32) -> Vec<(usize, f64)> {
        let (set, risks) = (part.set(&self.stack), self.stack.risks(part));
        let (multipliers, mut cards) = (
            set.survey(self.cpu).multipliers(),
            columns(Positions::ALL.bits() & !flipped)
                .map(|it| (it, risks[it] as f64))
                .collect::<Vec<_>>(),
        );
        cards.sort_by_key(|&(column, risk)| {
            (risk > 0.0, multipliers >> column & 1 == 0, risk.to_bits())
        });
        cards
    }

    /// Raises the value of each card that can be the best, and of those that are wanted.
    fn value_cards(
        &mut self,
        root: Spans,
        flipped: u32,
        valuation: &mut Valuation,
    ) -> Result<(), Stopped> {
        let set = root.set(&self.stack);
        let (weight, survey, least) =
            (self.stack.weight(root), set.survey(self.cpu), self.payoffs.least);
        let passed_over = flipped | valuation.idle.bits();
        let (cards, free) =
            (self.cards_by_promise(root, passed_over), self.free_cards(survey, passed_over));
        // No gamble beats a free card.
        let contenders =
            if free == 0 { self.moves(root, survey, passed_over) } else { !survey.risky() };
        let mut best = if free == 0 { NO_FLOOR } else { self.value(root, flipped, NO_FLOOR)? };
        let mut is_first = true;
        for (column, _) in cards {
            let at = Position::wrapping(column / 5, column);
            if contenders >> column & 1 == 0 && !valuation.wanted.contains(at) {
                continue;
            }
            let floor = if valuation.wanted.contains(at) || best < 0.0 {
                NO_FLOOR
            } else {
                best * (1.0 - 1e-12)
            };
            let is_free = free >> column & 1 == 1;
            let value = if is_free { best } else { self.flip(root, flipped, column, floor)? };
            if value > floor || is_free {
                let mean = value / weight + least;
                let known = &mut valuation.by_card[column];
                *known = Some(known.map_or(mean, |known| {
                    if self.width == COLUMNS { mean } else { known.max(mean) }
                }));
                let is_better = valuation.playing_on().is_none_or(|old| mean > old + rounding(old));
                // Of cards that are equally good, the first in this order is named.
                if is_better || is_first && valuation.is_as_good(mean) {
                    (valuation.best, is_first) = (Some(at), false);
                }
                best = if free == 0 { best.max(value) } else { best };
            }
        }
        Ok(())
    }
}
