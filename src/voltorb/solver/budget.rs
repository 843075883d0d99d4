//! How much memory a search may use.

const MIB: usize = 1 << 20;

/// The address space that the system's allocator sets aside for each thread.
const THREAD_BYTES: usize = 130 * MIB;

#[derive(Debug, Clone, Copy)]
pub(super) struct Budget {
    /// A power of two.
    pub(super) memo_bytes: usize,
    /// For all the threads together.
    pub(super) scratch_bytes: usize,
    pub(super) extra_threads: usize,
}

impl Budget {
    /// With the candidates, the most stays under 256 MB. Where the system allows less, as under
    /// `ulimit -v`, a search takes less and uses one thread, since a refused allocation aborts.
    pub(super) fn available(extra_threads: usize) -> Self {
        let is_granted = |bytes| {
            let mut probe = Vec::<u8>::new();
            // Without `black_box` the compiler would drop the allocation, and take it as granted.
            probe.try_reserve_exact(bytes).is_ok()
                && std::hint::black_box(probe).capacity() >= bytes
        };
        if extra_threads > 0 && is_granted(256 * MIB + extra_threads * THREAD_BYTES) {
            return Self { extra_threads, ..Self::with_memo(128 * MIB) };
        }
        let mut sizes = std::iter::successors(Some(128 * MIB), |bytes| Some(bytes / 2)).take(7);
        Self::with_memo(sizes.find(|bytes| is_granted(bytes * 2)).unwrap_or(MIB))
    }

    fn with_memo(memo_bytes: usize) -> Self {
        Self { memo_bytes, scratch_bytes: memo_bytes / 8 * 5, extra_threads: 0 }
    }
}
