//! The search for a goal's best mean payoff.
//!
//! After at most 8 flips, their count stops mattering. That is the *horizon*: `early` searches
//! before it, and `late` scores what `search` finds after it.

mod bounds;
mod early;
mod late;
mod payoffs;
mod plan;
#[cfg(feature = "tables")]
mod playout;
#[cfg(test)]
mod tests;
mod ties;

#[cfg(feature = "tables")]
pub(super) use self::{payoffs::Payoffs, playout::Possibility};

use self::late::LateGains;
use self::plan::{GoalPlan, Request};
use super::Solution;
use super::candidates::Candidate;
use super::search::cpu::{Cpu, on_best_cpu};
use super::search::{Plan, Search, Team};
use super::stop::{StopCheck, Stopped};
use super::{Candidates, Goal, Scope, Solver, Watcher, outlook};

impl Solver {
    /// Finds the best expected payoff (score) for `goal`, a best card, and whether to cash out
    /// instead.
    ///
    /// `watcher` or the memory limit may stop the search early. The result then holds the best move
    /// found so far, with lower and upper bounds on the payoff.
    ///
    /// The round is always scored by the original rules and on the goal's level, even if
    /// `candidates` was made for other rules or another level.
    pub fn solve_for(
        &mut self,
        candidates: &Candidates,
        goal: Goal,
        scope: Scope,
        watcher: &impl Watcher,
    ) -> Solution {
        on_best_cpu!(cpu => self.solve_for_on(cpu, candidates, goal, scope, watcher))
    }

    pub(super) fn solve_for_on(
        &mut self,
        cpu: impl Cpu,
        candidates: &Candidates,
        goal: Goal,
        scope: Scope,
        watcher: &dyn Watcher,
    ) -> Solution {
        let mut request = Request::new(candidates, goal);
        request.wanted = scope.cards();
        let Some(long_run) = goal.in_the_long_run() else {
            return self.answer(cpu, &request, watcher);
        };
        // A second search breaks a target's ties. The first must reward as many flips, or it could
        // skip the move that wins the tie.
        let mut long_run = Request::new(candidates, long_run);
        request.flip_needs = request.flip_needs.max(long_run.flip_needs);
        let mut solution = self.answer(cpu, &request, watcher);
        ties::break_ties(&mut solution, &request, |tied| {
            long_run.allowed = tied;
            self.answer(cpu, &long_run, &WithoutProgress(watcher))
        });
        solution
    }

    fn answer(&mut self, cpu: impl Cpu, request: &Request, watcher: &dyn Watcher) -> Solution {
        let mut plan = GoalPlan::new(request);
        if !request.candidates.puzzle.is_won() {
            let _ = self.search_for_goal(cpu, &mut plan, request, watcher);
        }
        plan.report()
    }

    fn search_for_goal<'a>(
        &mut self,
        cpu: impl Cpu,
        plan: &mut GoalPlan<'a>,
        request: &'a Request<'a>,
        watcher: &dyn Watcher,
    ) -> Result<(), Stopped> {
        let should_stop = &|| watcher.should_stop();
        let mut stop = StopCheck::for_quick_bounds(should_stop);
        let mut set = outlook::copy(&request.candidates.list, &mut stop)?;
        plan.add_quick_bounds(&mut set, &mut stop)?;
        watcher.progress(&|| plan.report());

        let resources = self.resources_for(set.len(), should_stop)?;
        set.sort_unstable_by_key(Candidate::pattern);
        let objective = &LateGains::new(&request.payoffs, request.candidates);
        let team = Team { cpu, resources, objective, candidates: &set, should_stop };
        plan.list_tasks(&mut Search::new(&team, should_stop))?;
        team.carry_out(plan, |so_far| watcher.progress(so_far));
        Ok(())
    }
}

/// Keeps the tie-break's values, which are for another goal, from the caller.
struct WithoutProgress<'a>(&'a dyn Watcher);

impl Watcher for WithoutProgress<'_> {
    fn should_stop(&self) -> bool {
        self.0.should_stop()
    }
}
