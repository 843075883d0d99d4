//! How a round ends when it is played for a payoff, added up exactly over its candidates.

use super::search::{NO_FLOOR, Search};
use super::table::{Multipliers, PayoffTable};
use crate::voltorb::domain::Outcome;
use crate::voltorb::solver::candidates::Candidate;
use crate::voltorb::solver::cpu::{Cpu, on_best_cpu};
use crate::voltorb::solver::goal::Ending;
use crate::voltorb::solver::rows::columns;
use crate::voltorb::solver::stack::{Part, Spans};
use crate::voltorb::solver::win::search::{Allowance, Stopped};
use crate::voltorb::solver::{Candidates, Solver};

impl Solver {
    /// Every way that the round ends, with its chance, for a search of this `width`.
    pub(crate) fn endings(
        &mut self,
        candidates: &Candidates,
        payoffs: &PayoffTable,
        width: usize,
    ) -> Option<Vec<(Ending, f64)>> {
        let (set, budget) = self.prepare(candidates, &|| false).ok()?;
        let (mut endings, flipped) = (Vec::new(), (!candidates.puzzle.hidden()).bits());
        let allowance = Allowance { stores: u64::MAX, bytes: budget.scratch_bytes, shared: false };
        let memo = &self.memo;
        let played = on_best_cpu!(cpu => Search::new(cpu, memo, payoffs, allowance, width)
            .play(&set, flipped, &mut endings));
        played.ok()?;
        Some(
            endings
                .into_iter()
                .map(|(ending, weight)| (ending, weight / candidates.outlook.weight as f64))
                .collect(),
        )
    }
}

impl<C: Cpu> Search<'_, C> {
    fn play(
        &mut self,
        set: &[Candidate],
        flipped: u32,
        endings: &mut Vec<(Ending, f64)>,
    ) -> Result<(), Stopped> {
        let root = self.load(set)?;
        self.follow(root, flipped, endings)
    }

    /// Plays `part` to its end in the best way, and adds each ending with its weight.
    fn follow(
        &mut self,
        part: Spans,
        flipped: u32,
        endings: &mut Vec<(Ending, f64)>,
    ) -> Result<(), Stopped> {
        let set = part.set(&self.stack);
        let (weight, survey, flips) =
            (self.stack.weight(part), set.survey(self.cpu), flipped.count_ones());
        let shown = Multipliers::among(survey, flipped);
        let ending = |outcome| Ending { outcome, flips: flips as u8, product: shown.product() };
        if shown.surplus() == self.payoffs.surplus {
            endings.push((ending(Outcome::Won), weight));
            return Ok(());
        }
        let cards = self.cards_by_promise(part, flipped);
        let free = self.free_cards(survey, flipped);
        // The 1s go first, since the last 2 or 3 ends the round.
        let free = columns(free & survey.certain(1)).chain(columns(free)).next();
        let mut choice = cards.iter().copied().find(|&(column, _)| Some(column) == free);
        if choice.is_none() {
            let (enough, mut best) = (
                self.value(part, flipped, NO_FLOOR)? * (1.0 - 1e-12),
                weight * self.payoffs.stopped(shown, flips),
            );
            for card in cards {
                if best >= enough {
                    break;
                }
                let value = self.flip(part, flipped, card.0, best)?;
                if value > best {
                    (best, choice) = (value, Some(card));
                }
            }
        }
        let Some((column, risk)) = choice else {
            endings.push((ending(Outcome::CashedOut), weight));
            return Ok(());
        };
        endings.extend((risk > 0.0).then_some((ending(Outcome::Lost), risk)));
        let height = self.stack.height;
        for part in part.split(&mut self.stack, column).into_iter().filter(|part| !part.is_empty())
        {
            self.follow(part, flipped | 1 << column, endings)?;
        }
        self.stack.height = height;
        Ok(())
    }
}
