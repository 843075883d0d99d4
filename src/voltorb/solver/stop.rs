//! Checks whether a search should stop, but rarely enough that the checks don't slow the search.

/// The search was cancelled, ran out of time, or ran out of memory.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stopped;

/// The number of boards examined between two checks for whether to stop. That is at most about a
/// millisecond of work.
const CHECK_INTERVAL: usize = 1 << 15;

/// A search begins with a quick estimate of its answer. This is how many boards that estimate may
/// examine before it first checks whether to stop. It is nearly always enough to finish the
/// estimate, so even a search that is stopped at once has a useful answer.
const QUICK_BOUNDS_GRACE: usize = 1 << 18;

/// Counts the work that is done, and asks at intervals whether to stop.
pub(crate) struct StopCheck<'a> {
    should_stop: &'a dyn Fn() -> bool,
    work_until_check: usize,
}

impl<'a> StopCheck<'a> {
    pub(crate) fn new(should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { should_stop, work_until_check: CHECK_INTERVAL }
    }

    /// Creates a check that allows a few milliseconds of work before it first calls `should_stop`,
    /// so that the quick estimate before a search can finish.
    pub(crate) fn for_quick_bounds(should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { should_stop, work_until_check: QUICK_BOUNDS_GRACE }
    }

    /// Records the work of examining this many boards, and at intervals asks whether to stop. After
    /// a call returns `Stopped`, the next call asks again at once.
    #[inline(always)]
    pub(crate) fn spend(&mut self, boards: usize) -> Result<(), Stopped> {
        self.spend_unless(boards, || false)
    }

    /// Records the work of examining this many boards. At intervals, it returns `Stopped` if
    /// `is_out_of_memory` or `should_stop` returns true.
    #[inline(always)]
    pub(crate) fn spend_unless(
        &mut self,
        boards: usize,
        is_out_of_memory: impl FnOnce() -> bool,
    ) -> Result<(), Stopped> {
        self.work_until_check = self.work_until_check.saturating_sub(boards);
        if self.work_until_check > 0 {
            return Ok(());
        }
        if is_out_of_memory() || (self.should_stop)() {
            return Err(Stopped);
        }
        self.work_until_check = CHECK_INTERVAL;
        Ok(())
    }
}
