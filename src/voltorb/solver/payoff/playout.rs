//! Finds how likely each way of ending a round is, if the player plays as well as possible.

use super::early::NO_FLOOR;
use super::late::LateGains;
use super::payoffs::{Multipliers, Payoffs};
use crate::voltorb::domain::{Outcome, Positions};
use crate::voltorb::solver::candidates::Candidate;
use crate::voltorb::solver::goal::RoundResult;
use crate::voltorb::solver::search::cpu::{Cpu, on_best_cpu};
use crate::voltorb::solver::search::{Part, Search, Spans, Survey, Team, columns};
use crate::voltorb::solver::stop::Stopped;
use crate::voltorb::solver::{Candidates, Solver};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Possibility {
    pub(crate) result: RoundResult,
    pub(crate) chance: f64,
}

impl Solver {
    /// Tries only the `width` safest moves, or twice as many before the horizon. `None` if memory
    /// runs out.
    pub(crate) fn play_out(
        &mut self,
        candidates: &Candidates,
        payoffs: &Payoffs,
        width: usize,
    ) -> Option<Vec<Possibility>> {
        let should_stop = &|| false;
        let resources = self.resources_for(candidates.count(), should_stop).ok()?;
        let mut set = candidates.list.clone();
        set.sort_unstable_by_key(Candidate::pattern);
        let mut objective = LateGains::new(payoffs, candidates);
        objective.width = width;
        let flipped = (!candidates.puzzle.hidden()).bits();
        let total_weight = candidates.outlook.weight as f64;
        let mut possibilities = Vec::new();
        let mut record = |result, weight: f64| {
            possibilities.push(Possibility { result, chance: weight / total_weight });
        };
        let played = on_best_cpu!(cpu => {
            let team = Team { cpu, resources, objective: &objective, candidates: &set, should_stop };
            let mut search = Search::new(&team, should_stop);
            search.load(0..set.len()).and_then(|rows| search.play(rows, flipped, &mut record))
        });
        played.ok().map(|()| possibilities)
    }
}

impl<C: Cpu> Search<'_, C, LateGains<'_>> {
    fn play(
        &mut self,
        part: Spans,
        flipped: u32,
        record: &mut dyn FnMut(RoundResult, f64),
    ) -> Result<(), Stopped> {
        let survey = part.set(&self.stack).survey(self.cpu);
        let weight = self.stack.weight(part);
        let shown = Multipliers::among(survey, flipped);
        let flips = flipped.count_ones() as u8;
        let result = |outcome| RoundResult { outcome, flips, product: shown.product() };
        if shown.surplus() == self.objective.payoffs.surplus {
            record(result(Outcome::Won), weight);
            return Ok(());
        }
        let Some(column) = self.choose(part, survey, flipped)? else {
            record(result(Outcome::CashedOut), weight);
            return Ok(());
        };
        let risk = self.stack.risks(part)[column];
        if risk > 0 {
            record(result(Outcome::Lost), risk as f64);
        }
        let height = self.stack.height;
        for part in part.split(&mut self.stack, column).into_iter().filter(|it| !it.is_empty()) {
            self.play(part, flipped | 1 << column, record)?;
        }
        self.stack.height = height;
        Ok(())
    }

    /// Returns the index of the best card to flip, given the boards in `part`, or `None` if cashing
    /// out is as good.
    fn choose(
        &mut self,
        part: Spans,
        survey: Survey,
        flipped: u32,
    ) -> Result<Option<usize>, Stopped> {
        let payoffs = self.objective.payoffs;
        let hidden = Positions::ALL.bits() & !flipped;
        // A certain 1 is always best. Other safe cards are, unless they may win too soon.
        let safe = if payoffs.flip_needs.may_win_early(survey) { 0 } else { !survey.risky() };
        if let Some(free) = columns(hidden & survey.certain(1)).chain(columns(hidden & safe)).next()
        {
            return Ok(Some(free));
        }

        let risks = self.stack.risks(part);
        let mut cards: Vec<usize> = columns(hidden).collect();
        cards.sort_by_key(|&at| (risks[at] > 0, survey.multipliers() >> at & 1 == 0, risks[at]));
        let good_enough = self.early_value(part, flipped, NO_FLOOR)? * (1.0 - 1e-12);
        let cashing_out =
            payoffs.stopped(Multipliers::among(survey, flipped), flipped.count_ones());
        let mut best = self.stack.weight(part) * cashing_out;
        let mut choice = None;
        for column in cards {
            if best >= good_enough {
                break;
            }
            let value = self.early_flip(part, flipped, column, best)?;
            if value > best {
                best = value;
                choice = Some(column);
            }
        }
        Ok(choice)
    }
}
