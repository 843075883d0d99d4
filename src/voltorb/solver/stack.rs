//! The rows and sets of one thread's search, which each level adds to and then gives back.

use std::array::from_fn;

use super::rows::{BLOCK, Block, COLUMNS, Row, Set, Span};
use super::scales::Scales;
use crate::voltorb::solver::candidates::Candidate;
use crate::voltorb::solver::cpu::Cpu;

/// Some rows of the stack. Most parts are one [`Span`], and the search is compiled apart for them.
pub(super) trait Part: Copy + Default {
    fn set<'a>(&'a self, stack: &'a Stack) -> Set<'a>;

    fn is_empty(self) -> bool;

    /// The rows on which `column` shows 1, 2 and 3.
    fn split(self, stack: &mut Stack, column: usize) -> [Self; 3];

    /// The same rows in fewer blocks, if that is worth a copy and there is room for it.
    fn pack(self, _cpu: impl Cpu, _stack: &mut Stack) -> Packed<Self> {
        Packed::Like(self)
    }
}

/// A packed part: of the kind that it was, or now small enough for one span.
pub(super) enum Packed<P> {
    Like(P),
    Shrunk(Span),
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

/// Adjacent spans of the stack.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Spans {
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
                // Writing always and counting sometimes leaves no branch to mispredict.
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
        if part.count == 1 { Packed::Shrunk(stack.spans[part.start]) } else { Packed::Like(part) }
    }
}

/// How much of the stack is in use.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Height {
    blocks: usize,
    pub(super) spans: usize,
}

#[derive(Default)]
pub(super) struct Stack {
    blocks: Vec<Block>,
    spans: Vec<Span>,
    /// One for each block, in a stack that was made [`Stack::with_scales`].
    scales: Option<Vec<Scales>>,
    pub(super) height: Height,
}

impl Stack {
    /// For a search that weighs its parts often.
    pub(super) fn with_scales() -> Self {
        Self { scales: Some(Vec::new()), ..Self::default() }
    }

    #[inline(always)]
    fn scales(&self, block: usize) -> &Scales {
        &self.scales.as_deref().unwrap_or_default()[block]
    }

    #[inline(always)]
    pub(super) fn weight(&self, part: impl Part) -> f64 {
        let mut weight = 0;
        for span in part.set(self).spans {
            weight += self.scales(span.block).weigh(span.members);
        }
        weight.cast_signed() as f64
    }

    /// For each column, the weight of the rows on which it is a Voltorb.
    #[inline(always)]
    pub(super) fn risks(&self, part: impl Part) -> [u64; COLUMNS] {
        let mut risks = [0; COLUMNS];
        for &Span { block, members } in part.set(self).spans {
            self.scales(block).add_risks(&self.blocks[block], members, &mut risks);
        }
        risks
    }

    /// The blocks for a search of this many rows: their own, and more for packed copies.
    pub(super) fn blocks_for(rows: usize) -> usize {
        2 * rows.div_ceil(BLOCK) + 4
    }

    /// Empties the stack, for a search of this many rows.
    pub(super) fn reset(&mut self, rows: usize) {
        self.height = Height::default();
        if self.blocks.capacity() < Self::blocks_for(rows) {
            self.blocks = Vec::with_capacity(Self::blocks_for(rows));
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.blocks.capacity() * size_of::<Block>() + self.spans.capacity() * size_of::<Span>()
    }

    /// Adds rows, and gives all that were added since the reset.
    #[inline(always)]
    pub(super) fn load(&mut self, cpu: impl Cpu, candidates: &[Candidate]) -> Spans {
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

    /// Copies `part` to this many new blocks.
    #[inline(always)]
    fn copy(&mut self, cpu: impl Cpu, part: Spans, blocks: usize) -> Spans {
        self.make_room(blocks, blocks);
        let (used, free) = self.blocks.split_at_mut(self.height.blocks);
        let (spans, mut rows) = (&self.spans[part.start..part.start + part.count], 0);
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

    /// Takes the next block into use, with the first `rows` that were written to it.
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
