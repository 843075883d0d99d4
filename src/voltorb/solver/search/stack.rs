//! One thread's working memory, which holds candidate boards and sets of them.

use std::array::from_fn;

use super::cpu::Cpu;
use super::rows::{BLOCK, Block, COLUMNS, Row, Set, Span};
use super::scales::Scales;
use crate::voltorb::solver::candidates::Candidate;

/// A handle to a set in a [`Stack`]. Most fit in one [`Span`], and get faster code of their own.
pub(crate) trait Part: Copy + Default {
    fn set<'a>(&'a self, stack: &'a Stack) -> Set<'a>;

    fn is_empty(self) -> bool;

    /// Splits the boards by the card with index `column`.
    fn split(self, stack: &mut Stack, column: usize) -> [Self; 3];

    /// Copies the boards closer together, if there is room and that halves their blocks.
    fn pack(self, _cpu: impl Cpu, _stack: &mut Stack) -> Packed<Self> {
        Packed::Same(self)
    }
}

pub(crate) enum Packed<P> {
    /// The set of boards is still referred to by a handle of the original type, `P`.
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

/// A handle to a set of boards that may be spread over several blocks of 64 boards.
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
                // An empty span is written but not counted, which saves a mispredicted branch.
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

/// A recursive call restores this before it returns, which frees what it pushed.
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
    /// added up quickly.
    scales: Option<Vec<Scales>>,
    pub(crate) height: Height,
}

impl Stack {
    pub(crate) fn with_scales() -> Self {
        Self { scales: Some(Vec::new()), ..Self::default() }
    }

    #[inline(always)]
    fn scales(&self, block: usize) -> &Scales {
        &self.scales.as_deref().unwrap_or_default()[block]
    }

    #[inline(always)]
    pub(crate) fn weight(&self, part: impl Part) -> f64 {
        let mut weight = 0;
        for span in part.set(self).spans {
            weight += self.scales(span.block).weigh(span.members);
        }
        as_float(weight)
    }

    #[inline(always)]
    pub(crate) fn risks(&self, part: impl Part) -> [u64; COLUMNS] {
        let mut risks = [0; COLUMNS];
        for &Span { block, members } in part.set(self).spans {
            self.scales(block).add_risks(&self.blocks[block], members, &mut risks);
        }
        risks
    }

    /// Returns how many blocks to reserve for a search of `rows` boards.
    pub(crate) fn blocks_for(rows: usize) -> usize {
        2 * rows.div_ceil(BLOCK) + 4
    }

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
    /// a handle to the copy.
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
