//! Where the moves of a set lead, once each has been followed by every safe flip.
//!
//! What an outcome turns out to be can't be predicted. So outcomes are sorted into lists without a
//! branch, by writing always and counting sometimes, and each list gets a loop of its own.

use crate::voltorb::solver::cpu::Cpu;
use crate::voltorb::solver::rows::{Survey, columns};
use crate::voltorb::solver::stack::{Part, Stack};

/// What remains when a move, and perhaps some safe flips, showed certain numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Outcome<P> {
    pub(super) part: P,
    /// The column of the move.
    pub(super) after: u32,
    pub(super) informative: u32,
    pub(super) survey: Survey,
}

/// One entry of each list.
#[derive(Clone, Copy, Default)]
struct Places {
    fork: u32,
    guess: u32,
    gamble: u32,
}

#[derive(Default)]
pub(super) struct Outcomes<P> {
    all: Vec<Outcome<P>>,
    /// Three lists side by side, of indices into `all`.
    lists: Vec<Places>,
    guesses: usize,
    gambles: usize,
}

impl<P: Part> Outcomes<P> {
    /// Lists the outcomes of `moves` in place of the earlier ones, and counts them.
    #[inline(always)]
    pub(super) fn follow(
        &mut self,
        cpu: impl Cpu,
        stack: &mut Stack,
        part: P,
        moves: u32,
    ) -> usize {
        let (mut sorted, mut count) = (0, 0);
        (self.guesses, self.gambles) = (0, 0);
        self.make_room(3 * moves.count_ones() as usize);
        for column in columns(moves) {
            count = add(&mut self.all, count, part.split(stack, column), column as u32);
        }
        while sorted < count {
            for outcome in &mut self.all[sorted..count] {
                outcome.survey = outcome.part.set(stack).survey(cpu);
            }
            let forks = self.sort(sorted, count);
            sorted = count;
            self.make_room(count + 3 * forks);
            for places in &self.lists[..forks] {
                let Outcome { part, after, informative, survey } = self.all[places.fork as usize];
                let safe = (informative & !survey.risky()).trailing_zeros() as usize;
                count = add(&mut self.all, count, part.split(stack, safe), after);
            }
        }
        count
    }

    /// Sorts some outcomes, and counts the forks: those with a safe informative column.
    #[inline(always)]
    fn sort(&mut self, start: usize, end: usize) -> usize {
        let (mut forks, mut guesses, mut gambles) = (0, self.guesses, self.gambles);
        let lists = &mut self.lists[..];
        for (index, outcome) in (start as u32..).zip(&mut self.all[start..end]) {
            outcome.informative = outcome.survey.informative();
            let is_guess = usize::from(outcome.informative == 0);
            let is_fork = usize::from(outcome.informative & !outcome.survey.risky() != 0);
            (lists[forks].fork, lists[guesses].guess, lists[gambles].gamble) =
                (index, index, index);
            forks += is_fork;
            guesses += is_guess;
            gambles += 1 - is_fork - is_guess;
        }
        (self.guesses, self.gambles) = (guesses, gambles);
        forks
    }

    #[inline(always)]
    fn make_room(&mut self, outcomes: usize) {
        if self.all.len() < outcomes {
            self.all.resize(outcomes, Outcome::default());
            self.lists.resize(outcomes, Places::default());
        }
    }

    /// The outcomes with no informative column.
    #[inline(always)]
    pub(super) fn guesses(&self) -> impl Iterator<Item = &Outcome<P>> {
        self.lists[..self.guesses].iter().map(|places| &self.all[places.guess as usize])
    }

    /// The outcomes whose informative columns are all risky.
    #[inline(always)]
    pub(super) fn gambles(&self) -> impl ExactSizeIterator<Item = &Outcome<P>> {
        self.lists[..self.gambles].iter().map(|places| &self.all[places.gamble as usize])
    }

    pub(super) fn bytes(&self) -> usize {
        self.all.capacity() * (size_of::<Outcome<P>>() + size_of::<Places>())
    }
}

/// Adds the `parts` that aren't empty to the first `count` outcomes, and counts them all.
#[inline(always)]
fn add<P: Part>(outcomes: &mut [Outcome<P>], mut count: usize, parts: [P; 3], after: u32) -> usize {
    for part in parts {
        (outcomes[count].part, outcomes[count].after) = (part, after);
        count += usize::from(!part.is_empty());
    }
    count
}
