//! An *outcome* is the set that is left after a move and the safe flips that follow it.
//!
//! A *fork* has a safe informative card, and splits again. A *guess* has no informative card, and
//! is scored at once. Any other is a *lookup*, in the table or by a search.

use super::cpu::Cpu;
use super::objective::Objective;
use super::rows::{Survey, columns};
use super::stack::{Part, Stack};

#[derive(Clone, Copy, Default)]
pub(super) struct Outcome<P> {
    pub(super) part: P,
    /// The index of the card whose flip led here.
    pub(super) after: u32,
    pub(super) survey: Survey,
}

/// One entry of each of three lists of indices into `Outcomes::all`.
#[derive(Clone, Copy, Default)]
struct ListEntries {
    fork: u32,
    guess: u32,
    lookup: u32,
}

/// The sets of boards that can remain after a move.
#[derive(Default)]
pub(super) struct Outcomes<P> {
    all: Vec<Outcome<P>>,
    lists: Vec<ListEntries>,
    guesses: usize,
    lookups: usize,
}

impl<P: Part> Outcomes<P> {
    /// Lists every set of boards that can remain after one move, starting from the boards in
    /// `part`.
    #[inline(always)]
    pub(super) fn follow<O: Objective>(
        &mut self,
        cpu: impl Cpu,
        stack: &mut Stack,
        part: P,
        moves: u32,
    ) -> usize {
        let mut sorted = 0;
        let mut count = 0;
        self.guesses = 0;
        self.lookups = 0;
        self.make_room(3 * moves.count_ones() as usize);
        for column in columns(moves) {
            count = add(&mut self.all, count, part.split(stack, column), column as u32);
        }
        while sorted < count {
            for outcome in &mut self.all[sorted..count] {
                outcome.survey = outcome.part.set(stack).survey(cpu);
            }
            let forks = self.sort::<O>(sorted, count);
            sorted = count;
            self.make_room(count + 3 * forks);
            for entries in &self.lists[..forks] {
                let Outcome { part, after, survey } = self.all[entries.fork as usize];
                let safe = (survey.informative() & !survey.risky()).trailing_zeros() as usize;
                count = add(&mut self.all, count, part.split(stack, safe), after);
            }
        }
        count
    }

    /// Files `self.all[start..end]` under fork, guess or lookup, and returns the count of forks.
    #[inline(always)]
    fn sort<O: Objective>(&mut self, start: usize, end: usize) -> usize {
        let mut forks = 0;
        let mut guesses = self.guesses;
        let mut lookups = self.lookups;
        let lists = &mut self.lists[..];
        for (index, outcome) in (start as u32..).zip(&self.all[start..end]) {
            let informative = outcome.survey.informative();
            let is_guess = usize::from(!O::IS_FINISH_SLOW && informative == 0);
            let is_fork = usize::from(informative & !outcome.survey.risky() != 0);
            // A branch would be mispredicted, so all three lists are written, and only one grows.
            lists[forks].fork = index;
            lists[guesses].guess = index;
            lists[lookups].lookup = index;
            forks += is_fork;
            guesses += is_guess;
            lookups += 1 - is_fork - is_guess;
        }
        self.guesses = guesses;
        self.lookups = lookups;
        forks
    }

    #[inline(always)]
    fn make_room(&mut self, outcomes: usize) {
        if self.all.len() < outcomes {
            self.all.resize(outcomes, Outcome::default());
            self.lists.resize(outcomes, ListEntries::default());
        }
    }

    #[inline(always)]
    pub(super) fn guesses(&self) -> impl Iterator<Item = &Outcome<P>> {
        self.lists[..self.guesses].iter().map(|entries| &self.all[entries.guess as usize])
    }

    #[inline(always)]
    pub(super) fn lookups(&self) -> impl ExactSizeIterator<Item = &Outcome<P>> {
        self.lists[..self.lookups].iter().map(|entries| &self.all[entries.lookup as usize])
    }

    pub(super) fn bytes(&self) -> usize {
        self.all.capacity() * (size_of::<Outcome<P>>() + size_of::<ListEntries>())
    }
}

/// Writes each non-empty set of boards in `parts` to `outcomes`, starting at index `count`, and
/// returns the new count.
#[inline(always)]
fn add<P: Part>(outcomes: &mut [Outcome<P>], mut count: usize, parts: [P; 3], after: u32) -> usize {
    for part in parts {
        outcomes[count].part = part;
        outcomes[count].after = after;
        count += usize::from(!part.is_empty());
    }
    count
}
