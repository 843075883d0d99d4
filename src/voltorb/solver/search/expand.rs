//! The inner loop, for positions where the count of flips doesn't matter.
//!
//! A card is *informative* if it may show more than one number. The player flips such a card, or
//! finishes without any.
//!
//! Cutting a flip short would save next to nothing, since other flips lead to the same sets.

use std::ops::Range;

use super::cpu::Cpu;
use super::key::Key;
use super::objective::Objective;
use super::outcomes::Outcomes;
use super::rows::{BLOCK, Block, COLUMNS, Span, Survey, columns};
use super::stack::{Packed, Part, Spans, Stack};
use super::table::TranspositionTable;
use super::threads::{Resources, Team};
use crate::voltorb::solver::candidates::Candidate;
use crate::voltorb::solver::stop::{StopCheck, Stopped};

/// How many bytes to allow per candidate board for the search's temporary lists.
const LIST_BYTES_A_CANDIDATE: usize = 384;
/// Smaller sets are solved so fast that repeating another thread's work doesn't matter.
const WORTH_CLAIMING: usize = 32;
/// The work of loading a board or listing an outcome, where examining a board is 1.
const STEP_COST: usize = 8;

type Value = Result<u64, Stopped>;

/// For each card, the score for flipping it next.
type MoveValues = [u64; COLUMNS];

pub(crate) fn scratch_bytes(candidates: usize) -> usize {
    Stack::blocks_for(candidates) * size_of::<Block>()
        + (candidates + 1024) * LIST_BYTES_A_CANDIDATE
}

/// A set of boards that a move can lead to, and whose value is still unknown.
#[derive(Clone, Copy)]
struct Unsolved<P> {
    part: P,
    /// The index of the card whose flip led here.
    after: u32,
    survey: Survey,
    survey_key: Key,
    /// A second table key, which the set shares with its mirror images. It is slow to compute, so
    /// it is `None` until needed.
    canonical_key: Option<Key>,
}

#[derive(Default)]
pub(crate) struct Lists<P> {
    outcomes: Outcomes<P>,
    survey_keys: Vec<Key>,
    /// The sets of boards that still need a value.
    unsolved: Vec<Unsolved<P>>,
}

impl<P: Part> Lists<P> {
    fn bytes(&self) -> usize {
        self.outcomes.bytes()
            + self.survey_keys.capacity() * size_of::<Key>()
            + self.unsolved.capacity() * size_of::<Unsolved<P>>()
    }
}

/// Keeps the search's temporary vectors between calls, to avoid allocating them again.
#[derive(Default)]
pub(crate) struct SpareLists {
    one_span: Option<Box<Lists<Span>>>,
    many_spans: Option<Box<Lists<Spans>>>,
}

/// A handle to a set of boards that the search can work on.
pub(crate) trait Searchable: Part {
    fn lists_in(spare: &mut SpareLists) -> &mut Option<Box<Lists<Self>>>;
}

impl Searchable for Span {
    #[inline(always)]
    fn lists_in(spare: &mut SpareLists) -> &mut Option<Box<Lists<Self>>> {
        &mut spare.one_span
    }
}

impl Searchable for Spans {
    #[inline(always)]
    fn lists_in(spare: &mut SpareLists) -> &mut Option<Box<Lists<Self>>> {
        &mut spare.many_spans
    }
}

/// The state that one thread uses while it searches.
pub(crate) struct Search<'a, C, O> {
    pub(crate) cpu: C,
    pub(crate) table: &'a TranspositionTable,
    pub(crate) objective: &'a O,
    pub(crate) stack: Stack,
    candidates: &'a [Candidate],
    loaded_range: Range<usize>,
    loaded_rows: Spans,
    spare: SpareLists,
    stop: StopCheck<'a>,
    /// How many more sets of boards this thread may solve before it gives up.
    solves_left: u64,
    most_bytes: usize,
    has_other_threads: bool,
}

impl<'a, C: Cpu, O: Objective> Search<'a, C, O> {
    pub(crate) fn new(team: &Team<'a, C, O>, should_stop: &'a dyn Fn() -> bool) -> Self {
        let Resources { table, threads, scratch_bytes } = team.resources;
        Self {
            cpu: team.cpu,
            table,
            objective: team.objective,
            stack: team.objective.new_stack(),
            candidates: team.candidates,
            loaded_range: 0..0,
            loaded_rows: Spans::default(),
            spare: SpareLists::default(),
            stop: StopCheck::new(should_stop),
            solves_left: table.solve_limit() / threads as u64,
            most_bytes: scratch_bytes / threads,
            has_other_threads: threads > 1,
        }
    }

    pub(crate) fn load(&mut self, range: Range<usize>) -> Result<Spans, Stopped> {
        self.cpu.run(
            #[inline(always)]
            || {
                if self.loaded_range != range {
                    self.stack.reset(range.len());
                    for chunk in self.candidates[range.clone()].chunks(BLOCK * BLOCK) {
                        self.spend(chunk.len() * STEP_COST)?;
                        self.loaded_rows = self.stack.load(self.cpu, chunk);
                    }
                    self.loaded_range = range;
                }
                Ok(self.loaded_rows)
            },
        )
    }

    pub(crate) fn value_after_flip<P: Searchable>(&mut self, part: P, column: usize) -> Value {
        self.cpu.run(
            #[inline(always)]
            || {
                let mut lists = P::lists_in(&mut self.spare).take().unwrap_or_default();
                let value = self.best_of(&mut lists, part, 1 << column);
                *P::lists_in(&mut self.spare) = Some(lists);
                value
            },
        )
    }

    #[inline(always)]
    pub(crate) fn value<P: Searchable>(&mut self, part: P, survey: Survey) -> Value {
        if let Some(value) = self.objective.settled_value(&self.stack, part, survey) {
            return Ok(value);
        }
        let survey_key = Key::of_survey(self.cpu, survey, self.table.salt());
        match self.table.get(survey_key) {
            Some(value) => Ok(value),
            None => self.find_value(part, survey, survey_key),
        }
    }

    fn find_value<P: Searchable>(&mut self, part: P, survey: Survey, survey_key: Key) -> Value {
        self.cpu.run(
            #[inline(always)]
            || {
                let set = part.set(&self.stack);
                let rows = set.len();
                let safe = columns(survey.informative() & !survey.risky()).next();
                let value = if let Some(safe) = safe {
                    self.value_after_flip(part, safe)?
                } else {
                    let key =
                        self.objective.canonical_key(self.cpu, set, survey, self.table.salt());
                    if let Some(value) = self.table.get(key) {
                        value
                    } else {
                        let mut lists = P::lists_in(&mut self.spare).take().unwrap_or_default();
                        let value = self.solve(&mut lists, part, survey, key)?;
                        *P::lists_in(&mut self.spare) = Some(lists);
                        value
                    }
                };
                self.table.put(survey_key, value, rows / 4);
                Ok(value)
            },
        )
    }

    #[inline(always)]
    pub(crate) fn spend(&mut self, rows: usize) -> Result<(), Stopped> {
        self.stop.spend_unless(rows, || self.stack.bytes() > self.most_bytes)
    }

    /// Stores a newly found `value` in the cache.
    #[inline(always)]
    pub(crate) fn store(&mut self, key: Key, value: u64, cost: usize) -> Result<(), Stopped> {
        self.solves_left = self.solves_left.checked_sub(1).ok_or(Stopped)?;
        self.table.put(key, value, cost);
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn is_worth_claiming(&self, rows: usize) -> bool {
        self.has_other_threads && rows >= WORTH_CLAIMING
    }

    #[inline(always)]
    fn best_of<P: Part>(&mut self, lists: &mut Lists<P>, part: P, moves: u32) -> Value {
        let height = self.stack.height;
        let first = lists.unsolved.len();
        let outcomes = lists.outcomes.follow::<O>(self.cpu, &mut self.stack, part, moves);
        let work = STEP_COST * (outcomes + self.stack.height.spans - height.spans);
        self.stop.spend_unless(work, || self.stack.bytes() + lists.bytes() > self.most_bytes)?;
        let mut values = [0; COLUMNS];
        self.add_known(lists, &mut values);
        self.add_unsolved(lists, first, &mut values)?;
        self.stack.height = height;
        lists.unsolved.truncate(first);
        Ok(columns(moves).fold(0, |best, column| best.max(values[column])))
    }

    /// Adds the scores that are known without a search to `values`, which holds a running total for
    /// each move.
    #[inline(always)]
    fn add_known<P: Part>(&mut self, lists: &mut Lists<P>, values: &mut MoveValues) {
        let Lists { outcomes, survey_keys, unsolved } = lists;
        let Self { cpu, table, objective, .. } = *self;
        if survey_keys.len() < outcomes.lookups().len() {
            survey_keys.resize(outcomes.lookups().len(), Key::default());
        }
        for (key, outcome) in survey_keys.iter_mut().zip(outcomes.lookups()) {
            *key = Key::of_survey(cpu, outcome.survey, table.salt());
            table.prefetch(cpu, *key);
        }
        // While the prefetched table entries load, score the outcomes that need no lookup.
        for outcome in outcomes.guesses() {
            values[outcome.after as usize] +=
                objective.best_finish(cpu, &mut self.stack, outcome.part, outcome.survey, 0);
        }
        for (&survey_key, outcome) in survey_keys.iter().zip(outcomes.lookups()) {
            let settled = objective.settled_value(&self.stack, outcome.part, outcome.survey);
            match if settled.is_some() { settled } else { table.get(survey_key) } {
                Some(value) => values[outcome.after as usize] += value,
                None => unsolved.push(Unsolved {
                    part: outcome.part,
                    after: outcome.after,
                    survey: outcome.survey,
                    survey_key,
                    canonical_key: None,
                }),
            }
        }
    }

    #[inline(always)]
    fn add_unsolved<P: Part>(
        &mut self,
        lists: &mut Lists<P>,
        first: usize,
        values: &mut MoveValues,
    ) -> Result<(), Stopped> {
        let first_put_off = lists.unsolved.len();
        let mut next = first;
        while let Some(mut outcome) = lists.unsolved.get(next).copied() {
            let may_put_off = self.has_other_threads && next < first_put_off;
            next += 1;
            // Solving an earlier set may have solved this one.
            if let Some(value) = self.table.get(outcome.survey_key) {
                values[outcome.after as usize] += value;
                continue;
            }
            let key = self.canonical_key(&mut outcome);
            // Compute the next key while the prefetched entry loads.
            if let Some(following) = lists.unsolved.get_mut(next)
                && self.table.get(following.survey_key).is_none()
            {
                self.canonical_key(following);
            }
            let rows = outcome.part.set(&self.stack).len();
            self.spend(rows)?;
            let value = if let Some(value) = self.table.get(key) {
                value
            } else if may_put_off && self.table.is_claimed(key) {
                // Another thread has it, so it waits for one more turn.
                lists.unsolved.push(outcome);
                continue;
            } else {
                self.solve(lists, outcome.part, outcome.survey, key)?
            };
            // A second copy under the cheaper key, at a low priority.
            self.table.put(outcome.survey_key, value, rows / 4);
            values[outcome.after as usize] += value;
        }
        Ok(())
    }

    /// Returns a cache key for the boards of `outcome`.
    #[inline(always)]
    fn canonical_key<P: Part>(&self, outcome: &mut Unsolved<P>) -> Key {
        if let Some(key) = outcome.canonical_key {
            return key;
        }
        let set = outcome.part.set(&self.stack);
        let key = self.objective.canonical_key(self.cpu, set, outcome.survey, self.table.salt());
        self.table.prefetch(self.cpu, key);
        *outcome.canonical_key.insert(key)
    }

    #[inline(always)]
    fn solve<P: Part>(&mut self, lists: &mut Lists<P>, part: P, survey: Survey, key: Key) -> Value {
        let height = self.stack.height;
        let rows = part.set(&self.stack).len();
        let _claim = self.is_worth_claiming(rows).then(|| self.table.claim(key));
        let value = match part.pack(self.cpu, &mut self.stack) {
            Packed::Same(part) => self.best_move(lists, part, survey)?,
            Packed::OneSpan(span) => {
                let mut lists = self.spare.one_span.take().unwrap_or_default();
                let value = self.best_move(&mut lists, span, survey)?;
                self.spare.one_span = Some(lists);
                value
            }
        };
        self.stack.height = height;
        self.store(key, value, rows)?;
        Ok(value)
    }

    fn best_move<P: Part>(&mut self, lists: &mut Lists<P>, part: P, survey: Survey) -> Value {
        self.cpu.run(
            #[inline(always)]
            || {
                let moves = part.set(&self.stack).undominated(self.cpu, survey.informative());
                let moves = self.objective.moves_to_try(&self.stack, part, moves);
                let best = self.best_of(lists, part, moves)?;
                Ok(self.objective.best_finish(self.cpu, &mut self.stack, part, survey, best))
            },
        )
    }
}
