//! One thread's working memory, which holds candidate boards and sets of them.
//!
//! It is used as a stack. Each recursive call of the search pushes what it needs, and pops it again
//! before returning.

use std::array::from_fn;

use super::cpu::Cpu;
use super::rows::{BLOCK, Block, COLUMNS, Row, Set, Span};
use super::scales::Scales;
use crate::voltorb::solver::candidates::Candidate;

/// A handle to a set of candidate boards that is stored in a [`Stack`].
///
/// Most sets fit in a single [`Span`], which covers up to 64 boards. The search is generic over
/// this trait so that those small sets get their own faster code.
pub(crate) trait Part: Copy + Default {
    fn set<'a>(&'a self, stack: &'a Stack) -> Set<'a>;

    fn is_empty(self) -> bool;

    /// Splits the boards by the card with index `column`. Returns the boards with a 1 there, those
    /// with a 2 and those with a 3.
    fn split(self, stack: &mut Stack, column: usize) -> [Self; 3];

    /// Gives the set a chance to copy its boards closer together, so that they are faster to scan.
    /// By default it does nothing.
    ///
    /// A set that is spread over several blocks of 64 boards overrides this. It makes the copy if
    /// the stack has room, and the copy needs at most half as many blocks.
    fn pack(self, _cpu: impl Cpu, _stack: &mut Stack) -> Packed<Self> {
        Packed::Same(self)
    }
}

/// The result of [`Part::pack`], which tries to store a set of boards more compactly. It holds the
/// handle to use for those boards from now on.
pub(crate) enum Packed<P> {
    /// The set of boards is still referred to by a handle of the original type, `P`. The boards may
    /// or may not have been copied.
    Same(P),
    /// The boards now lie in one block of 64, so the faster [`Span`] handle can be used.
    OneSpan(Span),
}

impl Part for Span {
    #[inline(always)]
    fn set<'a>(&'a self, stack: &'a Stack) -> Set<'a> {
        Set { blocks: &stack.blocks, spans: std::slice::from_ref(self) }
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.members == 0
    }

    #[inline(always)]
    fn split(self, stack: &mut Stack, column: usize) -> [Self; 3] {
        let block = &stack.blocks[self.block];
        from_fn(|index| Self { members: self.members & block.showing(column, index + 1), ..self })
    }
}

/// A handle to a set of boards that may be spread over several blocks of 64 boards. Each entry of
/// `Stack::spans` selects some boards from one block. This set consists of `count` such entries,
/// beginning at index `start`.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Spans {
    start: usize,
    count: usize,
}

impl Part for Spans {
    #[inline(always)]
    fn set<'a>(&'a self, stack: &'a Stack) -> Set<'a> {
        Set { blocks: &stack.blocks, spans: &stack.spans[self.start..self.start + self.count] }
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.count == 0
    }

    #[inline(always)]
    fn split(self, stack: &mut Stack, column: usize) -> [Self; 3] {
        stack.make_room(0, 3 * self.count);
        let (used, free) = stack.spans.split_at_mut(stack.height.spans);
        let mut counts = [0; 3];
        for &Span { block, members } in &used[self.start..self.start + self.count] {
            for (index, count) in counts.iter_mut().enumerate() {
                let members = members & stack.blocks[block].showing(column, index + 1);
                // Always write the new `Span`, but count it only if it holds some boards. An empty
                // one is overwritten or ignored. This is faster than an `if`, which the processor
                // couldn't predict.
                free[index * self.count + *count] = Span { block, members };
                *count += usize::from(members != 0);
            }
        }
        stack.height.spans += 3 * self.count;
        from_fn(|index| Self { start: used.len() + index * self.count, count: counts[index] })
    }

    #[inline(always)]
    fn pack(self, cpu: impl Cpu, stack: &mut Stack) -> Packed<Self> {
        let blocks = self.set(stack).len().div_ceil(BLOCK);
        let fits = stack.height.blocks + blocks <= stack.blocks.capacity();
        let part =
            if fits && 2 * blocks <= self.count { stack.copy(cpu, self, blocks) } else { self };
        if part.count == 1 { Packed::OneSpan(stack.spans[part.start]) } else { Packed::Same(part) }
    }
}

/// Converts `weight` to a float by way of `i64`, which x86-64 converts much faster than `u64`.
/// Weights are below 2^63, so the sign never changes.
#[inline(always)]
pub(crate) fn as_float(weight: u64) -> f64 {
    weight.cast_signed() as f64
}

/// How full a [`Stack`] is: the number of entries in use in its `blocks` and `spans` vectors. A
/// recursive call saves the height and restores it before returning, which frees whatever the call
/// added.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Height {
    blocks: usize,
    pub(crate) spans: usize,
}

#[derive(Default)]
pub(crate) struct Stack {
    blocks: Vec<Block>,
    spans: Vec<Span>,
    /// Groups each block's boards by weight (relative probability), so that their weights can be
    /// added up quickly. `None` unless the stack was made by [`Stack::with_scales`].
    scales: Option<Vec<Scales>>,
    pub(crate) height: Height,
}

impl Stack {
    /// Creates a stack that also groups its boards by probability. That takes a little time, but
    /// [`Stack::weight`] and [`Stack::risks`] need it.
    pub(crate) fn with_scales() -> Self {
        Self { scales: Some(Vec::new()), ..Self::default() }
    }

    #[inline(always)]
    fn scales(&self, block: usize) -> &Scales {
        &self.scales.as_deref().unwrap_or_default()[block]
    }

    /// The total weight (relative probability) of the boards in `part`.
    #[inline(always)]
    pub(crate) fn weight(&self, part: impl Part) -> f64 {
        let mut weight = 0;
        for span in part.set(self).spans {
            weight += self.scales(span.block).weigh(span.members);
        }
        as_float(weight)
    }

    /// For each card, the total weight (relative probability) of the boards in `part` that have a
    /// Voltorb there.
    #[inline(always)]
    pub(crate) fn risks(&self, part: impl Part) -> [u64; COLUMNS] {
        let mut risks = [0; COLUMNS];
        for &Span { block, members } in part.set(self).spans {
            self.scales(block).add_risks(&self.blocks[block], members, &mut risks);
        }
        risks
    }

    /// Returns how many blocks to reserve for a search of `rows` boards. A block holds 64 boards.
    /// The search copies some of the boards as it goes, so this leaves room for about twice as
    /// many.
    pub(crate) fn blocks_for(rows: usize) -> usize {
        2 * rows.div_ceil(BLOCK) + 4
    }

    /// Empties the stack, and reserves the memory for a search of `rows` boards.
    pub(crate) fn reset(&mut self, rows: usize) {
        self.height = Height::default();
        if self.blocks.capacity() < Self::blocks_for(rows) {
            self.blocks = Vec::with_capacity(Self::blocks_for(rows));
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.blocks.capacity() * size_of::<Block>() + self.spans.capacity() * size_of::<Span>()
    }

    /// Pushes the boards in `candidates`, and returns a handle to all the boards pushed since
    /// [`Stack::reset`].
    #[inline(always)]
    pub(crate) fn load(&mut self, cpu: impl Cpu, candidates: &[Candidate]) -> Spans {
        for candidates in candidates.chunks(BLOCK) {
            self.make_room(1, 1);
            for (row, candidate) in self.blocks[self.height.blocks].rows.iter_mut().zip(candidates)
            {
                *row = Row::new(candidate);
            }
            self.push_block(cpu, candidates.len());
        }
        Spans { start: 0, count: self.height.spans }
    }

    /// Copies the boards of `part` to the top of the stack, with no gaps between them, and returns
    /// a handle to the copy. `blocks` is the number of 64-board blocks that the copy needs.
    #[inline(always)]
    fn copy(&mut self, cpu: impl Cpu, part: Spans, blocks: usize) -> Spans {
        self.make_room(blocks, blocks);
        let (used, free) = self.blocks.split_at_mut(self.height.blocks);
        let spans = &self.spans[part.start..part.start + part.count];
        let mut rows = 0;
        Set { blocks: used, spans }.for_each(
            #[inline(always)]
            |row| {
                free[rows / BLOCK].rows[rows % BLOCK] = *row;
                rows += 1;
            },
        );
        let start = self.height.spans;
        for block in 0..blocks {
            self.push_block(cpu, (rows - block * BLOCK).min(BLOCK));
        }
        Spans { start, count: blocks }
    }

    #[inline(always)]
    fn make_room(&mut self, blocks: usize, spans: usize) {
        if blocks > 0 && self.blocks.len() < self.height.blocks + blocks {
            self.blocks.resize(self.height.blocks + blocks, Block::BLANK);
        }
        if self.spans.len() < self.height.spans + spans {
            self.spans.resize(self.height.spans + spans, Span::default());
        }
    }

    /// Completes a new block of up to 64 boards, after the caller has written `rows` boards into
    /// it. Builds the bit masks that tell which boards have each face on each card. Then pushes a
    /// [`Span`] that selects all the block's boards.
    #[inline(always)]
    fn push_block(&mut self, cpu: impl Cpu, rows: usize) {
        let Height { blocks: block, spans: span } = self.height;
        self.blocks[block].index(cpu, rows);
        if let Some(scales) = &mut self.scales {
            scales.resize_with(scales.len().max(block + 1), Scales::default);
            scales[block].fit(&self.blocks[block], rows);
        }
        self.spans[span] = Span { block, members: u64::MAX >> (BLOCK - rows) };
        self.height = Height { blocks: block + 1, spans: span + 1 };
    }
}
