//! The exact value of a set of candidates: the weight that the best strategy wins.

use std::mem::take;

use super::candidates::Candidate;
use super::cpu::Cpu;
use super::key::{self, Key, Picks};
use super::rows::{NARROW, Row, Set, Survey, WIDE, columns};
use super::table::Table;
use crate::voltorb::domain::{Card, Position};

/// Rows visited between two looks at the stop signal: well under a millisecond of work.
const POLL_INTERVAL: usize = 20_000;
/// Scratch rows for each row of a task. Sets shrink with each flip, so this is rarely approached.
const SCRATCH_FACTOR: usize = 8;
const MEMBERS_PER_ROW: usize = 3;
const MERGE_SLOTS: usize = 1024;

/// The search was cancelled, or ran out of memory.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stopped;

type Value = Result<u64, Stopped>;

/// The bytes of scratch that a search of this many candidates needs.
pub(super) fn scratch_bytes(candidates: usize) -> usize {
    let row = size_of::<Row<WIDE>>() + size_of::<Row<NARROW>>();
    scratch_rows(candidates) * (row + MEMBERS_PER_ROW * size_of::<u32>())
}

fn scratch_rows(candidates: usize) -> usize {
    (candidates + 64) * SCRATCH_FACTOR
}

/// The unused ends of two stacks, from which each level of the search takes what it needs.
struct Free<'a, const N: usize> {
    rows: &'a mut [Row<N>],
    members: &'a mut [u32],
}

impl<const N: usize> Free<'_, N> {
    /// Takes the first `count` rows as a set.
    #[inline(always)]
    fn take(&mut self, count: usize) -> Result<(Set<'_, N>, Free<'_, N>), Stopped> {
        let (rows, free_rows) = self.rows.split_at_mut(count);
        let (members, free_members) = self.members.split_at_mut_checked(count).ok_or(Stopped)?;
        members.iter_mut().zip(0..).for_each(|(member, index)| *member = index);
        Ok((Set { rows, members }, Free { rows: free_rows, members: free_members }))
    }
}

/// One thread's search.
pub(super) struct Search<'a, C> {
    cpu: C,
    table: &'a Table,
    should_stop: &'a dyn Fn() -> bool,
    stores_left: u64,
    work: usize,
    wide: Vec<Row<WIDE>>,
    narrow: Vec<Row<NARROW>>,
    members: Vec<u32>,
    /// By hash, where a like row was last put. Stale slots are harmless, as rows are compared.
    merge_slots: [u32; MERGE_SLOTS],
}

impl<'a, C: Cpu> Search<'a, C> {
    pub(super) fn new(
        cpu: C,
        table: &'a Table,
        should_stop: &'a dyn Fn() -> bool,
        stores: u64,
    ) -> Self {
        let (wide, narrow, members) = Default::default();
        let merge_slots = [0; MERGE_SLOTS];
        Self {
            cpu,
            table,
            should_stop,
            stores_left: stores,
            work: 0,
            wide,
            narrow,
            members,
            merge_slots,
        }
    }

    /// The value of `candidates`, which are sorted by pattern, when `position` is flipped first.
    pub(super) fn after_flip(&mut self, candidates: &[Candidate], position: Position) -> Value {
        self.make_room(scratch_rows(candidates.len()))?;
        let (mut rows, mut members) = (take(&mut self.wide), take(&mut self.members));
        let survivors = candidates.iter().filter(|it| it.board.card(position) != Card::Voltorb);
        let count = rows.iter_mut().zip(survivors).map(|(row, it)| *row = it.into()).count();
        let mut free = Free { rows: &mut rows, members: &mut members };
        let (set, mut free) = free.take(count)?;
        let value = self.value(set, &set.survey(), &mut free);
        (self.wide, self.members) = (rows, members);
        value
    }

    /// Grows the scratch in steps, since a large one takes too long to go unwatched.
    fn make_room(&mut self, rows: usize) -> Result<(), Stopped> {
        if self.wide.len() < rows {
            (self.wide, self.narrow) = (Vec::with_capacity(rows), Vec::with_capacity(rows));
            self.members = vec![0; rows * MEMBERS_PER_ROW];
        }
        while self.wide.len() < rows {
            let grown = rows.min(self.wide.len() + POLL_INTERVAL);
            self.spend(grown - self.wide.len())?;
            self.wide.resize(grown, Row::BLANK);
            self.narrow.resize(grown, Row::BLANK);
        }
        Ok(())
    }

    #[inline(always)]
    fn spend(&mut self, rows: usize) -> Result<(), Stopped> {
        self.work += rows;
        if self.work >= POLL_INTERVAL {
            self.work = 0;
            if (self.should_stop)() {
                return Err(Stopped);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn value<const N: usize>(
        &mut self,
        set: Set<N>,
        survey: &Survey<N>,
        free: &mut Free<N>,
    ) -> Value {
        let informative = survey.informative();
        if informative == 0 {
            return Ok(set.heaviest_pattern());
        }
        if let Some(safe) = columns(informative & !survey.risky()).next() {
            return self.flip(set, survey, safe, survey.weight, free);
        }
        if N == WIDE && informative.count_ones() as usize <= NARROW {
            return self.value_as_narrow(set, informative, free.members);
        }
        let key = Key::new(self.cpu, set, informative);
        if let Some(value) = self.table.get(key) {
            return Ok(value);
        }
        let value = self.best_move(set, informative, free)?;
        self.stores_left = self.stores_left.checked_sub(1).ok_or(Stopped)?;
        self.table.put(key, value, set.members.len());
        Ok(value)
    }

    fn value_as_narrow<const N: usize>(
        &mut self,
        set: Set<N>,
        informative: u32,
        members: &mut [u32],
    ) -> Value {
        let mut rows = take(&mut self.narrow);
        let value = self.cpu.run(
            #[inline(always)]
            || {
                let count = self.project(set, informative, &mut rows)?;
                let mut free = Free { rows: &mut rows, members };
                let (set, mut free) = free.take(count)?;
                self.value::<NARROW>(set, &set.survey(), &mut free)
            },
        );
        self.narrow = rows;
        value
    }

    /// The value after flipping `column`. Once `may_lose` of the surviving weight is lost, the
    /// flip can't be the best, and it gives up with what was won so far.
    fn flip<const N: usize>(
        &mut self,
        set: Set<N>,
        survey: &Survey<N>,
        column: usize,
        may_lose: u64,
        free: &mut Free<N>,
    ) -> Value {
        self.cpu.run(
            #[inline(always)]
            || {
                let (mut won, mut lost, size) = (0, 0, set.members.len());
                for number in survey.numbers(column) {
                    self.spend(size)?;
                    let count =
                        set.select(column, number, free.members.get_mut(..size).ok_or(Stopped)?);
                    let (members, rest) = free.members.split_at_mut(count);
                    let part = Set { rows: set.rows, members };
                    let survey = part.survey();
                    let value =
                        self.value(part, &survey, &mut Free { rows: free.rows, members: rest })?;
                    won += value;
                    lost += survey.weight - value;
                    if lost >= may_lose {
                        break;
                    }
                }
                Ok(won)
            },
        )
    }

    /// The value of a set whose `informative` columns are all risky.
    #[inline(always)]
    fn best_move<const N: usize>(
        &mut self,
        set: Set<N>,
        informative: u32,
        free: &mut Free<N>,
    ) -> Value {
        let count = self.project(set, informative, free.rows)?;
        let (set, mut free) = free.take(count)?;
        let (survey, risks) = (set.survey(), set.risks());

        let (mut best, mut untried) = (set.heaviest_pattern(), survey.informative());
        while let Some(column) = columns(untried).min_by_key(|&column| risks[column % N]) {
            let surviving = survey.weight - risks[column % N];
            if surviving <= best {
                break;
            }
            untried &= !set.dominated_by(column);
            best = best.max(self.flip(set, &survey, column, surviving - best, &mut free)?);
        }
        Ok(best)
    }

    /// Copies the `chosen` columns to `out`, merging rows that become equal, and counts the rows.
    #[inline(always)]
    fn project<const N: usize, const M: usize>(
        &mut self,
        set: Set<N>,
        chosen: u32,
        out: &mut [Row<M>],
    ) -> Result<usize, Stopped> {
        self.spend(set.members.len() * 8)?;
        let out = out.get_mut(..set.members.len()).ok_or(Stopped)?;
        let (picks, mut count) = (Picks::in_place(chosen), 0);
        for row in set.iter() {
            let cells = picks.of(self.cpu, row);
            let hash = key::hash(self.cpu, cells);
            let slot = &mut self.merge_slots[hash as usize % MERGE_SLOTS];
            match out[..count].get_mut(*slot as usize) {
                Some(twin) if twin.pattern == row.pattern && twin.cells == cells => {
                    twin.weight += row.weight
                }
                _ => {
                    out[count] = Row { cells, weight: row.weight, pattern: row.pattern };
                    *slot = count as u32;
                    count += 1;
                }
            }
        }
        Ok(count)
    }
}
