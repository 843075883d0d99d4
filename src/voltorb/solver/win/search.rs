//! The exact value of a set of candidates: the weight that the best strategy wins.
//!
//! Every undominated move of a set is valued in full. Cutting moves off by bounds saves next to
//! nothing, since what one set skips is needed by another.

use std::ops::Range;

use crate::voltorb::domain::Position;
use crate::voltorb::solver::candidates::Candidate;
use crate::voltorb::solver::cpu::Cpu;
use crate::voltorb::solver::key::Key;
use crate::voltorb::solver::memo::Memo;
use crate::voltorb::solver::outcomes::Outcomes;
use crate::voltorb::solver::rows::{BLOCK, Block, COLUMNS, Span, columns};
use crate::voltorb::solver::stack::{Packed, Part, Spans, Stack};

/// Rows visited between two looks at the stop signal: well under a millisecond of work.
const POLL_INTERVAL: usize = 1 << 15;
/// The room for the parts of all open flips, for each candidate. Searches use far less.
const PART_BYTES: usize = 384;
/// A smaller set is solved sooner than two threads could agree on who does it.
const WORTH_CLAIMING: usize = 32;

/// The search was cancelled, or ran out of memory.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stopped;

type Value = Result<u64, Stopped>;

/// The bytes of scratch that a search of this many candidates needs.
pub(crate) fn scratch_bytes(candidates: usize) -> usize {
    Stack::blocks_for(candidates) * size_of::<Block>() + (candidates + 1024) * PART_BYTES
}

/// An outcome whose informative columns are all risky, and whose name wasn't in the memo.
#[derive(Clone, Copy)]
struct Gamble<P> {
    part: P,
    after: u32,
    informative: u32,
    name: Key,
    shape: Option<Key>,
}

/// The lists for one kind of part.
#[derive(Default)]
struct Lists<P> {
    outcomes: Outcomes<P>,
    names: Vec<Key>,
    /// Those of all open levels, the deepest last.
    gambles: Vec<Gamble<P>>,
}

impl<P: Part> Lists<P> {
    fn bytes(&self) -> usize {
        self.outcomes.bytes()
            + self.names.capacity() * size_of::<Key>()
            + self.gambles.capacity() * size_of::<Gamble<P>>()
    }
}

/// For each move, the values of its outcomes so far.
type Winnings = [u64; COLUMNS];

/// What each thread of a search may use.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub(crate) stores: u64,
    pub(crate) bytes: usize,
    /// Whether other threads use the memo.
    pub(crate) shared: bool,
}

/// One thread's search.
pub(crate) struct Search<'a, C> {
    cpu: C,
    memo: &'a Memo,
    should_stop: &'a dyn Fn() -> bool,
    allowance: Allowance,
    work: usize,
    stack: Stack,
    /// The candidates at the bottom of the stack.
    loaded: (Range<usize>, Spans),
    small: Option<Box<Lists<Span>>>,
    large: Option<Box<Lists<Spans>>>,
}

impl<'a, C: Cpu> Search<'a, C> {
    pub(crate) fn new(
        cpu: C,
        memo: &'a Memo,
        should_stop: &'a dyn Fn() -> bool,
        allowance: Allowance,
    ) -> Self {
        let (work, stack, loaded, small, large) = Default::default();
        Self { cpu, memo, should_stop, allowance, work, stack, loaded, small, large }
    }

    /// The value of a `range` of `candidates`, sorted by pattern, when `position` is flipped first.
    pub(crate) fn after_flip(
        &mut self,
        candidates: &[Candidate],
        range: Range<usize>,
        position: Position,
    ) -> Value {
        self.cpu.run(
            #[inline(always)]
            || {
                let mut lists = self.large.take().unwrap_or_default();
                if self.loaded.0 != range {
                    self.stack.reset(range.len());
                    for candidates in candidates[range.clone()].chunks(BLOCK * BLOCK) {
                        self.spend(&lists, candidates.len() * 8)?;
                        self.loaded = (range.clone(), self.stack.load(self.cpu, candidates));
                    }
                }
                let value = self.best_of(&mut lists, self.loaded.1, 1 << position.index());
                self.large = Some(lists);
                value
            },
        )
    }

    /// Counts work, and now and then looks at the stop signal and the memory in use.
    #[inline(always)]
    fn spend<P: Part>(&mut self, lists: &Lists<P>, rows: usize) -> Result<(), Stopped> {
        self.work += rows;
        if self.work < POLL_INTERVAL {
            return Ok(());
        }
        self.work = 0;
        let is_full = self.stack.bytes() + lists.bytes() > self.allowance.bytes;
        if is_full || (self.should_stop)() { Err(Stopped) } else { Ok(()) }
    }

    /// The value of the best of `moves`.
    #[inline(always)]
    fn best_of<P: Part>(&mut self, lists: &mut Lists<P>, part: P, moves: u32) -> Value {
        let (height, first) = (self.stack.height, lists.gambles.len());
        let outcomes = lists.outcomes.follow(self.cpu, &mut self.stack, part, moves);
        self.spend(lists, 8 * (outcomes + self.stack.height.spans - height.spans))?;
        let mut winnings = [0; COLUMNS];
        self.add_known(lists, &mut winnings);
        self.add_gambles(lists, first, &mut winnings)?;
        self.stack.height = height;
        lists.gambles.truncate(first);
        Ok(columns(moves).fold(0, |best, column| best.max(winnings[column])))
    }

    /// Adds to `winnings` the outcomes that need no search, and lists the others as gambles.
    #[inline(always)]
    fn add_known<P: Part>(&self, lists: &mut Lists<P>, winnings: &mut Winnings) {
        let Lists { outcomes, names, gambles } = lists;
        let (cpu, memo) = (self.cpu, self.memo);
        if names.len() < outcomes.gambles().len() {
            names.resize(outcomes.gambles().len(), Key::default());
        }
        for (name, outcome) in names.iter_mut().zip(outcomes.gambles()) {
            *name = Key::name(cpu, outcome.survey, memo.salt());
            memo.prefetch(cpu, *name);
        }
        // The guesses fill the wait for the memo.
        for outcome in outcomes.guesses() {
            winnings[outcome.after as usize] += outcome.part.set(&self.stack).heaviest_pattern();
        }
        for (&name, outcome) in names.iter().zip(outcomes.gambles()) {
            let (part, after, informative) = (outcome.part, outcome.after, outcome.informative);
            match memo.get(name) {
                Some(value) => winnings[after as usize] += value,
                None => gambles.push(Gamble { part, after, informative, name, shape: None }),
            }
        }
    }

    /// Adds to `winnings` the gambles from `first` on.
    #[inline(always)]
    fn add_gambles<P: Part>(
        &mut self,
        lists: &mut Lists<P>,
        first: usize,
        winnings: &mut Winnings,
    ) -> Result<(), Stopped> {
        let (mut next, end) = (first, lists.gambles.len());
        while let Some(mut gamble) = lists.gambles.get(next).copied() {
            next += 1;
            let (part, after) = (gamble.part, gamble.after as usize);
            // An earlier gamble may have led here too.
            if let Some(value) = self.memo.get(gamble.name) {
                winnings[after] += value;
                continue;
            }
            let shape = self.shape(&mut gamble);
            // Finding the next shape now fills the wait for this one's entry.
            if let Some(following) = lists.gambles.get_mut(next)
                && self.memo.get(following.name).is_none()
            {
                self.shape(following);
            }
            let rows = part.set(&self.stack).len();
            self.spend(lists, rows)?;
            let value = if let Some(value) = self.memo.get(shape) {
                value
            } else if self.allowance.shared && next <= end && self.memo.is_claimed(shape) {
                // Another thread is at it. If it still is when the rest are done, this one joins it.
                lists.gambles.push(gamble);
                continue;
            } else {
                self.solve(lists, part, gamble.informative, shape)?
            };
            // Losing a name only costs finding the shape again.
            self.memo.put(gamble.name, value, rows / 4);
            winnings[after] += value;
        }
        Ok(())
    }

    /// Finds the shape once, and starts to fetch its entry.
    #[inline(always)]
    fn shape<P: Part>(&self, gamble: &mut Gamble<P>) -> Key {
        if let Some(shape) = gamble.shape {
            return shape;
        }
        let shape = Key::shape(self.cpu, gamble.part.set(&self.stack), gamble.informative);
        self.memo.prefetch(self.cpu, shape);
        *gamble.shape.insert(shape)
    }

    /// Finds the value of a part whose `informative` columns are all risky, and stores it.
    #[inline(always)]
    fn solve<P: Part>(
        &mut self,
        lists: &mut Lists<P>,
        part: P,
        informative: u32,
        shape: Key,
    ) -> Value {
        let (height, rows) = (self.stack.height, part.set(&self.stack).len());
        let _claim =
            (self.allowance.shared && rows >= WORTH_CLAIMING).then(|| self.memo.claim(shape));
        let value = match part.pack(self.cpu, &mut self.stack) {
            Packed::Like(part) => self.best_move(lists, part, informative)?,
            Packed::Shrunk(span) => {
                let mut lists = self.small.take().unwrap_or_default();
                let value = self.best_move(&mut lists, span, informative)?;
                self.small = Some(lists);
                value
            }
        };
        self.stack.height = height;
        self.allowance.stores = self.allowance.stores.checked_sub(1).ok_or(Stopped)?;
        self.memo.put(shape, value, rows);
        Ok(value)
    }

    /// The better of guessing at once and flipping one of the `informative` columns.
    fn best_move<P: Part>(&mut self, lists: &mut Lists<P>, part: P, informative: u32) -> Value {
        self.cpu.run(
            #[inline(always)]
            || {
                let set = part.set(&self.stack);
                // Guessing any other pattern takes one of those flips anyway.
                let guess =
                    if set.has_pattern_outside(informative) { set.heaviest_pattern() } else { 0 };
                let moves = set.undominated(self.cpu, informative);
                Ok(self.best_of(lists, part, moves)?.max(guess))
            },
        )
    }
}
