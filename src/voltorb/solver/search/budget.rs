//! How much memory a search may use.

const MIB: usize = 1 << 20;

/// The largest size of the transposition table, on a system that has enough memory.
const TABLE_BYTES: usize = 120 * MIB;

/// How much address space the system's allocator reserves for each thread. Extra threads are used
/// only if the system can spare this much for each.
const THREAD_BYTES: usize = 130 * MIB;

/// The memory and the threads that a search may use.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Budget {
    /// The largest size of the transposition table.
    pub(crate) table_bytes: usize,
    /// The working memory of all the threads together.
    pub(crate) scratch_bytes: usize,
    pub(crate) extra_threads: usize,
}

impl Budget {
    /// Chooses how much memory and how many threads a search may use, given what the system will
    /// allocate.
    pub(crate) fn available(extra_threads: usize) -> Self {
        let is_granted = |bytes| {
            let mut probe = Vec::<u8>::new();
            // Without `black_box` the compiler would optimise the allocation away, and assume that
            // it succeeded.
            probe.try_reserve_exact(bytes).is_ok()
                && std::hint::black_box(probe).capacity() >= bytes
        };
        if extra_threads > 0 && is_granted(256 * MIB + extra_threads * THREAD_BYTES) {
            return Self { extra_threads, ..Self::with_table(TABLE_BYTES) };
        }
        let mut sizes = std::iter::successors(Some(TABLE_BYTES), |bytes| Some(bytes / 2)).take(7);
        Self::with_table(sizes.find(|bytes| is_granted(bytes * 2)).unwrap_or(MIB))
    }

    fn with_table(table_bytes: usize) -> Self {
        Self { table_bytes, scratch_bytes: table_bytes / 3 * 2, extra_threads: 0 }
    }
}
