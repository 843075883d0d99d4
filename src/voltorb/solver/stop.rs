//! Checks whether a search should stop, but rarely enough that the checks don't slow the search.

/// The search was cancelled, ran out of time, or ran out of memory.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stopped;

/// The number of boards examined between two checks for whether to stop. That is at most about a
/// millisecond of work.
const CHECK_INTERVAL: usize = 1 << 15;

/// The number of boards that the solver may examine before it first checks whether to stop. This is
/// nearly always enough to finish a quick first estimate, so even a search that is cancelled at
/// once has a useful answer.
const QUICK_BOUNDS_GRACE: usize = 1 << 18;

pub(crate) struct StopCheck<'a> {
    should_stop: &'a dyn Fn() -> bool,
    work_until_check: usize,
}

impl<'a> StopCheck<'a> {
    pub(crate) fn new(should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { should_stop, work_until_check: CHECK_INTERVAL }
    }

    pub(crate) fn for_quick_bounds(should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { should_stop, work_until_check: QUICK_BOUNDS_GRACE }
    }

    #[inline(always)]
    pub(crate) fn spend(&mut self, boards: usize) -> Result<(), Stopped> {
        self.spend_unless(boards, || false)
    }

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
