//! The search for the best chance of winning the round.

mod objective;
mod plan;

use self::objective::Winning;
use self::plan::WinPlan;
use super::Solution;
use super::candidates::Candidate;
use super::search::cpu::{Cpu, on_best_cpu};
use super::search::{Plan, Team};
use super::stop::{StopCheck, Stopped};
use super::{Candidates, Scope, Solver, Watcher, outlook};

impl Solver {
    /// Finds the win chance and a best card.
    ///
    /// If `watcher` or the memory limit stops the search, the solution isn't exact, and holds the
    /// best card so far with proven bounds.
    pub fn solve(
        &mut self,
        candidates: &Candidates,
        scope: Scope,
        watcher: &impl Watcher,
    ) -> Solution {
        on_best_cpu!(cpu => self.solve_on(cpu, candidates, scope, watcher))
    }

    pub(super) fn solve_on(
        &mut self,
        cpu: impl Cpu,
        candidates: &Candidates,
        scope: Scope,
        watcher: &dyn Watcher,
    ) -> Solution {
        let mut plan = WinPlan::new(candidates, scope);
        let _ = self.search_to_win(cpu, &mut plan, candidates, watcher);
        plan.report()
    }

    fn search_to_win(
        &mut self,
        cpu: impl Cpu,
        plan: &mut WinPlan,
        candidates: &Candidates,
        watcher: &dyn Watcher,
    ) -> Result<(), Stopped> {
        let should_stop = &|| watcher.should_stop();
        let mut stop = StopCheck::for_quick_bounds(should_stop);
        let mut set = outlook::copy(&candidates.list, &mut stop)?;
        plan.divide(&mut set, &mut stop)?;
        watcher.progress(&|| plan.report());

        let largest = plan.open_parts().map(|part| part.len()).max().unwrap_or(0);
        let resources = self.resources_for(largest, should_stop)?;
        let mut stop = StopCheck::new(should_stop);
        for part in plan.open_parts() {
            stop.spend(part.len())?;
            set[part].sort_unstable_by_key(Candidate::pattern);
        }
        let team = Team { cpu, resources, objective: &Winning, candidates: &set, should_stop };
        team.carry_out(plan, |so_far| watcher.progress(so_far));
        Ok(())
    }
}
