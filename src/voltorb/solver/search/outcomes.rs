//! Lists what can happen after a move. An *outcome* is the set of boards that still fit once the
//! player has made the move, and any safe flips that follow it.
//!
//! A card is *informative* if it could show two different numbers, so that flipping it tells the
//! player something new. There are three kinds of outcome:
//!
//! - A *fork* has an informative card that is safe. That card is flipped at once, and each number
//!   that it can show gives another outcome.
//! - A *guess* has no informative card, so the player can only guess. Its score is quick to work
//!   out without a search.
//! - A *lookup* is any other outcome. Its score is looked up in the cache, or else found by a
//!   search.

use super::cpu::Cpu;
use super::objective::Objective;
use super::rows::{Survey, columns};
use super::stack::{Part, Stack};

/// One possible result of a move: the candidate boards that still fit after the player has flipped
/// a card, and perhaps some safe cards too, and has seen their numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Outcome<P> {
    pub(super) part: P,
    /// The index of the card whose flip led here.
    pub(super) after: u32,
    pub(super) survey: Survey,
}

/// Three separate lists are stored side by side in one vector, and this struct holds one entry of
/// each. Every entry is an index into `Outcomes::all`, which holds the sets of boards that a move
/// can lead to.
///
/// The `fork` list is for sets that must be split further, because they have a safe card whose
/// number is unknown. The `guess` list is for sets that can be scored without a search. The
/// `lookup` list is for the rest, which are looked up in the cache.
#[derive(Clone, Copy, Default)]
struct ListEntries {
    fork: u32,
    guess: u32,
    lookup: u32,
}

/// The sets of boards that can remain after a move. They are grouped by how each will be scored:
/// `guesses` counts the sets that need no search, and `lookups` counts those that must be found in
/// the cache or searched.
///
/// The vectors are reused without being cleared, so their last elements may be left over from
/// earlier moves.
#[derive(Default)]
pub(super) struct Outcomes<P> {
    all: Vec<Outcome<P>>,
    lists: Vec<ListEntries>,
    guesses: usize,
    lookups: usize,
}

impl<P: Part> Outcomes<P> {
    /// Lists every set of boards that can remain after one move, starting from the boards in
    /// `part`. A move flips one of the cards in the bit mask `moves`, and then every safe card
    /// whose number is still unknown. Boards that would show the same numbers end up in the same
    /// set.
    ///
    /// The list replaces the one from the previous call. Returns its length.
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

    /// Classifies the sets of boards in `self.all[start..end]`, and adds each one's index to one of
    /// three lists:
    ///
    /// - `fork`, if the set has a safe card whose number is unknown.
    /// - `guess`, if the set can be scored without a search.
    /// - `lookup` otherwise.
    ///
    /// The `fork` list starts empty on each call, and its length is returned.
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
            // The processor can't predict which list an outcome belongs in, so a branch would be
            // slow. Instead, write the index just past the end of all three lists. Then increase
            // only the length of the list that the outcome belongs in.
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

    /// Returns the sets of boards that can be scored without a search, because the player can only
    /// guess. In these sets each card has at most one possible number, such as "2 or Voltorb". So a
    /// flip can tell the player nothing, except whether that card was a Voltorb.
    #[inline(always)]
    pub(super) fn guesses(&self) -> impl Iterator<Item = &Outcome<P>> {
        self.lists[..self.guesses].iter().map(|entries| &self.all[entries.guess as usize])
    }

    /// Returns the sets of boards whose scores must be looked up in the cache, or else found by a
    /// search.
    #[inline(always)]
    pub(super) fn lookups(&self) -> impl ExactSizeIterator<Item = &Outcome<P>> {
        self.lists[..self.lookups].iter().map(|entries| &self.all[entries.lookup as usize])
    }

    pub(super) fn bytes(&self) -> usize {
        self.all.capacity() * (size_of::<Outcome<P>>() + size_of::<ListEntries>())
    }
}

/// Writes each non-empty set of boards in `parts` to `outcomes`, starting at index `count`, and
/// returns the new count. `after` is the card whose flip led to these sets.
#[inline(always)]
fn add<P: Part>(outcomes: &mut [Outcome<P>], mut count: usize, parts: [P; 3], after: u32) -> usize {
    for part in parts {
        outcomes[count].part = part;
        outcomes[count].after = after;
        count += usize::from(!part.is_empty());
    }
    count
}
