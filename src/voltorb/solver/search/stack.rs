//! One thread's working memory for rows and sets.
//!
//! It is used as a stack: each level of the recursion adds what it needs, and restores the height
//! before it returns.

use std::array::from_fn;

use super::cpu::Cpu;
use super::rows::{BLOCK, Block, COLUMNS, Row, Set, Span};
use super::scales::Scales;
use crate::voltorb::solver::candidates::Candidate;

/// A handle to a set of rows in the stack.
///
/// Most sets fit in a single [`Span`]. The search is generic over this trait so that those get
/// their own faster code, with no loops over blocks.
pub(crate) trait Part: Copy + Default {
    fn set<'a>(&'a self, stack: &'a Stack) -> Set<'a>;

    fn is_empty(self) -> bool;

    /// Flips `column`, and gives the three sets of rows on which it is a 1, a 2 and a 3.
    fn split(self, stack: &mut Stack, column: usize) -> [Self; 3];

    /// Copies the rows into fewer blocks, if that at least halves their number and there is room.
    fn pack(self, _cpu: impl Cpu, _stack: &mut Stack) -> Packed<Self> {
        Packed::Same(self)
    }
}

/// The result of [`Part::pack`].
pub(crate) enum Packed<P> {
    /// The rows still need the same type of handle.
    Same(P),
    /// The rows now fit in one span.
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

/// A set of rows from several blocks: a run of consecutive spans in the stack.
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
                // Write the span even if it is empty, and let the next one overwrite it. That is
                // faster than a branch, which the processor couldn't predict.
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

/// Converts a weight. Weights are below 2^63, and x86-64 converts a signed integer much faster.
#[inline(always)]
pub(crate) fn as_float(weight: u64) -> f64 {
    weight.cast_signed() as f64
}

/// How much of the stack is in use.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Height {
    blocks: usize,
    pub(crate) spans: usize,
}

#[derive(Default)]
pub(crate) struct Stack {
    blocks: Vec<Block>,
    spans: Vec<Span>,
    /// Each block's rows grouped by weight. `None` unless made by [`Stack::with_scales`].
    scales: Option<Vec<Scales>>,
    pub(crate) height: Height,
}

impl Stack {
    /// A stack that supports [`Stack::weight`] and [`Stack::risks`], at a small cost for each block.
    pub(crate) fn with_scales() -> Self {
        Self { scales: Some(Vec::new()), ..Self::default() }
    }

    #[inline(always)]
    fn scales(&self, block: usize) -> &Scales {
        &self.scales.as_deref().unwrap_or_default()[block]
    }

    /// The total weight of the rows of `part`.
    #[inline(always)]
    pub(crate) fn weight(&self, part: impl Part) -> f64 {
        let mut weight = 0;
        for span in part.set(self).spans {
            weight += self.scales(span.block).weigh(span.members);
        }
        as_float(weight)
    }

    /// For each column, the weight of the rows of `part` that have a Voltorb there.
    #[inline(always)]
    pub(crate) fn risks(&self, part: impl Part) -> [u64; COLUMNS] {
        let mut risks = [0; COLUMNS];
        for &Span { block, members } in part.set(self).spans {
            self.scales(block).add_risks(&self.blocks[block], members, &mut risks);
        }
        risks
    }

    /// How many blocks a search of this many rows gets: enough for the rows, and as many again for
    /// packed copies.
    pub(crate) fn blocks_for(rows: usize) -> usize {
        2 * rows.div_ceil(BLOCK) + 4
    }

    /// Empties the stack, and reserves the blocks for a search of this many rows.
    pub(crate) fn reset(&mut self, rows: usize) {
        self.height = Height::default();
        if self.blocks.capacity() < Self::blocks_for(rows) {
            self.blocks = Vec::with_capacity(Self::blocks_for(rows));
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.blocks.capacity() * size_of::<Block>() + self.spans.capacity() * size_of::<Span>()
    }

    /// Adds `candidates` as rows, and returns the set of all rows added since [`Stack::reset`].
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

    /// Copies the rows of `part` into `blocks` new blocks, leaving no gaps.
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

    /// Indexes the first free block, whose first `rows` rows have just been written, and pushes it
    /// with a span of those rows.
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
