//! `Query` is a request to analyse a partly played board, and `Analysis` is the solver's answer.

use std::time::{Duration, Instant};

use super::hint::{easiest, hint_for_payoff, safe_by_odds, safe_hint};
use super::{Faces, Notes};
use super::{Hint, Objective, Prover, Reason};
use crate::voltorb::domain::{Card, Level, Marks, Position, Puzzle, Rules};
use crate::voltorb::solver::{
    Candidates, NoCandidates, Odds, Prior, Scope, Solution, Solver, Watcher,
};

/// The time limit for a search while the player waits.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Depth {
    /// Only what is certain about each card, with no probabilities.
    Certainties,
    /// The odds and a hint.
    Hint,
    BestCard,
    Card(Position),
    EveryCard,
}

/// A question for the solver.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Query {
    pub(crate) puzzle: Puzzle,
    pub(crate) rules: Rules,
    pub(crate) prior: Prior,
    pub(crate) depth: Depth,
    pub(crate) objective: Objective,
}

pub(crate) fn prior(rules: Rules, level: Option<Level>) -> Prior {
    level.map_or(Prior::AnyLevel(rules), |level| Prior::Level(rules, level))
}

#[derive(Debug, Clone)]
pub(crate) struct Analysis {
    pub(crate) query: Query,
    pub(crate) candidates: usize,
    pub(crate) odds: Odds,

    /// `None` when the round is won. A gamble may change until `is_final`.
    pub(crate) hint: Option<Hint>,
    /// The win chances or expected payoffs found by the solver's search.
    pub(crate) solution: Option<Solution>,
    pub(crate) is_final: bool,
}

/// Lets the caller follow the solver's progress, and stop it by a deadline or by cancelling.
pub(crate) struct Watch<'a> {
    pub(crate) deadline: Option<Instant>,
    pub(crate) is_cancelled: &'a (dyn Fn() -> bool + Sync),
    /// Its argument builds the analysis so far, if that is wanted.
    pub(crate) on_progress: &'a (dyn Fn(&dyn Fn() -> Analysis) + Sync),
}

impl Watch<'_> {
    pub(crate) fn patient() -> Self {
        let deadline = Some(Instant::now() + PATIENCE);
        Self { deadline, is_cancelled: &|| false, on_progress: &|_| {} }
    }
}

impl Watcher for Watch<'_> {
    fn should_stop(&self) -> bool {
        (self.is_cancelled)() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// Passes a search's progress on to a [`Watch`].
struct Relay<'a> {
    watch: &'a Watch<'a>,
    before_search: &'a Analysis,
}

impl Watcher for Relay<'_> {
    fn should_stop(&self) -> bool {
        self.watch.should_stop()
    }

    fn progress(&self, so_far: &dyn Fn() -> Solution) {
        (self.watch.on_progress)(&|| self.before_search.clone().with_progress(so_far()));
    }
}

impl Query {
    pub(crate) fn has_chances(self) -> bool {
        self.depth != Depth::Certainties
    }

    /// Skips the search when a safe card will do.
    pub(crate) fn for_hint(self) -> Self {
        if self.depth == Depth::Certainties { self } else { Self { depth: Depth::Hint, ..self } }
    }

    fn before_search(self, candidates: &Candidates) -> Analysis {
        let odds = candidates.odds();
        let hint = safe_hint(&self, &odds);
        Analysis {
            query: self,
            candidates: candidates.count(),
            odds,
            hint,
            solution: None,
            is_final: false,
        }
    }

    pub(crate) fn answer(
        self,
        solver: &mut Solver,
        watch: &Watch,
    ) -> Result<Analysis, NoCandidates> {
        let candidates = Candidates::new(&self.puzzle, self.prior)?;
        let quick = self.before_search(&candidates);
        let needs_search = match self.depth {
            Depth::Certainties => false,
            Depth::Hint => quick.hint.is_none(),
            Depth::BestCard | Depth::Card(_) | Depth::EveryCard => true,
        };
        if !needs_search {
            return Ok(Analysis { is_final: true, ..quick });
        }
        let so_far = quick.with_provisional_gamble();
        (watch.on_progress)(&|| so_far.clone());
        let relay = Relay { watch, before_search: &so_far };
        let solution = self.search(&candidates, solver, &relay);
        Ok(Analysis { is_final: true, ..so_far.with_solution(solution) })
    }

    fn search(self, candidates: &Candidates, solver: &mut Solver, relay: &Relay) -> Solution {
        let scope = match self.depth {
            Depth::EveryCard => Scope::EveryCard,
            Depth::Card(at) => Scope::Card(at),
            Depth::Certainties | Depth::Hint | Depth::BestCard => Scope::BestCard,
        };
        match self.objective {
            Objective::Win => solver.solve(candidates, scope, relay),
            Objective::Payoff(goal) => solver.solve_for(candidates, goal, scope, relay),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Prospect {
    /// Safe, and perhaps a 2 or a 3.
    Safe,
    /// Certainly a 1.
    One,
    /// Certainly a Voltorb.
    Voltorb,
    /// A 1 or a Voltorb.
    Worthless,
    Risky,
}

impl Prospect {
    pub(crate) fn of(faces: Marks) -> Self {
        match (faces.contains(Card::Voltorb), faces.contains(Card::One), faces.has_multiplier()) {
            (false, _, true) => Self::Safe,
            (false, _, false) => Self::One,
            (true, false, false) => Self::Voltorb,
            (true, true, false) => Self::Worthless,
            (true, _, true) => Self::Risky,
        }
    }
}

/// A card that is less likely to be a Voltorb than the hinted card, but is no better a move.
#[derive(Debug, Clone, Copy)]
pub(crate) struct SaferCard {
    pub(crate) at: Position,
    pub(crate) cost: f64,
}

impl Analysis {
    /// Drops the steps of the hint's proof that `notes` show. A mark counts only if it is certain
    /// to be right.
    pub(crate) fn skip_marked_steps(&mut self, notes: &Notes) {
        let mut marked = Faces::of(&self.query.puzzle);
        for at in self.query.puzzle.hidden().iter() {
            if self.odds.faces(at).without(notes.real_marks(at)).is_empty() {
                marked = marked.with(at, notes.real_marks(at));
            }
        }
        if let Some(Hint::Safe(_, Reason::Proof(proof)) | Hint::SafeOne(_, Reason::Proof(proof))) =
            &mut self.hint
        {
            proof.marked = Some(marked);
        }
    }

    pub(crate) fn has_final_hint(&self) -> bool {
        self.is_final || self.hint.as_ref().is_some_and(|it| it.reason().is_some())
    }

    /// Fills in a temporary hint if there is none yet.
    fn with_provisional_gamble(self) -> Self {
        // For other goals than the win, a safe 1 is often best, so wait for the search.
        let may_mislead = self.query.objective != Objective::Win && self.has_safe_card();
        if self.hint.is_some() || may_mislead {
            return self;
        }
        let useful =
            self.query.puzzle.hidden().iter().filter(|&at| self.prospect(at) == Prospect::Risky);
        let safest = useful.min_by(|&a, &b| self.risk(a).total_cmp(&self.risk(b)));
        Self { hint: safest.map(Hint::Gamble), ..self }
    }

    /// A safe card isn't hinted before the search ends, since a safe hint counts as final.
    fn with_progress(self, solution: Solution) -> Self {
        let gamble = solution.best_to_play().filter(|&at| self.risk(at) > 0.0).map(Hint::Gamble);
        let hint = match self.hint {
            Some(Hint::Gamble(_)) | None => gamble.or(self.hint),
            settled => settled,
        };
        Self { hint, solution: Some(solution), ..self }
    }

    /// A safe hint stays. Any other was a first guess.
    fn with_solution(self, solution: Solution) -> Self {
        let hint = match (&self.hint, self.query.objective) {
            (Some(Hint::Gamble(_)), Objective::Win) => solution.best().map(Hint::Gamble),
            (Some(Hint::Gamble(_)) | None, Objective::Payoff(_)) => {
                hint_for_payoff(&self, &solution)
            }
            (settled, _) => settled.clone(),
        };
        Self { hint, solution: Some(solution), ..self }
    }

    pub(crate) fn exact_solution(&self) -> Option<&Solution> {
        self.solution.as_ref().filter(|solution| solution.is_exact())
    }

    pub(crate) fn was_cut_short(&self) -> bool {
        self.is_final && self.solution.as_ref().is_some_and(|solution| !solution.is_exact())
    }

    pub(crate) fn has_chances(&self) -> bool {
        self.query.has_chances()
    }

    pub(crate) fn hinted_card(&self) -> Option<Position> {
        self.hint.as_ref().filter(|_| !self.advises_cash_out()).map(Hint::position)
    }

    pub(crate) fn advises_cash_out(&self) -> bool {
        matches!(self.hint, Some(Hint::CashOut(_)))
    }

    pub(crate) fn has_safe_card(&self) -> bool {
        !safe_by_odds(&self.query.puzzle, &self.odds).is_empty()
    }

    /// Returns the safest card that may be a 2 or a 3, if it is safer than the hinted card.
    pub(crate) fn safer_card(&self) -> Option<SaferCard> {
        let solution = self.exact_solution()?;
        let (at, value) = solution.safest()?;
        (self.risk(at) < self.risk(self.hinted_card()?))
            .then_some(SaferCard { at, cost: solution.value() - value })
    }

    pub(crate) fn risk(&self, position: Position) -> f64 {
        self.odds.chance(position, Card::Voltorb)
    }

    /// Returns the simplest explanation of why the card at `position` is safe to flip.
    pub(crate) fn reason(&self, position: Position) -> Option<Reason> {
        let card = safe_by_odds(&self.query.puzzle, &self.odds) & position.into();
        Some(easiest(&self.query, &Prover::new(&self.query.puzzle), card)?.1)
    }

    pub(crate) fn prospect(&self, position: Position) -> Prospect {
        Prospect::of(self.odds.faces(position))
    }
}
