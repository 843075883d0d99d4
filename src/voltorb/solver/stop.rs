//! Noticing that a search should stop, without asking so often that it slows down.

/// The search was cancelled, ran out of time, or ran out of memory.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stopped;

/// The number of boards visited between two checks, which is about a millisecond of work at most.
const CHECK_INTERVAL: usize = 1 << 15;

/// The number of boards that the quick bounds may visit before the first check. It is enough for
/// nearly every dealt position, so those get useful bounds even with no time to search.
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

    /// A check that lets a few milliseconds of work go by before it first asks.
    pub(crate) fn for_quick_bounds(should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { should_stop, work_until_check: QUICK_BOUNDS_GRACE }
    }

    /// Counts a visit to this many boards. Once it has failed, every later call asks again.
    #[inline(always)]
    pub(crate) fn spend(&mut self, boards: usize) -> Result<(), Stopped> {
        self.spend_unless(boards, || false)
    }

    /// Like [`StopCheck::spend`], but it also stops if `is_out_of_memory` is true at a check.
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
