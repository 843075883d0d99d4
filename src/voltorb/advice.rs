//! Asking the solver about a puzzle, and putting its answer into words.

use std::time::{Duration, Instant};

use super::domain::{Card, Position, Puzzle, Rules};
use super::solver::{
    Candidates, Hint, NoCandidates, Odds, Prior, Safety, Scope, Solution, Solver, Watcher,
};
use super::text::Advice;
use crate::language::{Percent, Phrase};

/// Nobody waits longer than this for a hint. After it, the bounds stand.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Depth {
    /// What is certain, with no chances: for no-guess games.
    Certainties,
    BestCard,
    EveryCard,
}

/// A question for the solver. It holds only what the player sees.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Query {
    pub(super) puzzle: Puzzle,
    pub(super) prior: Prior,
    pub(super) depth: Depth,
}

#[derive(Debug, Clone)]
pub(super) struct Analysis {
    pub(super) query: Query,
    pub(super) odds: Odds,
    pub(super) safety: Safety,
    pub(super) solution: Option<Solution>,
    /// Nothing more will come.
    pub(super) is_final: bool,
}

pub(super) type Answer = Result<Analysis, NoCandidates>;

/// Whether nothing will replace it.
pub(super) fn is_settled(answer: &Answer) -> bool {
    answer.as_ref().map_or(true, |analysis| analysis.is_final)
}

struct Watch<'a> {
    deadline: Instant,
    is_unwanted: &'a (dyn Fn() -> bool + Sync),
    publish: &'a (dyn Fn(Solution) + Sync),
}

impl Watcher for Watch<'_> {
    fn should_stop(&self) -> bool {
        (self.is_unwanted)() || Instant::now() >= self.deadline
    }

    fn progress(&self, so_far: &dyn Fn() -> Solution) {
        (self.publish)(so_far());
    }
}

impl Query {
    /// Answers it, and on the way hands `so_far` the odds and then ever closer bounds.
    pub(super) fn answer(
        self,
        solver: &mut Solver,
        is_unwanted: &(dyn Fn() -> bool + Sync),
        so_far: &(dyn Fn(Analysis) + Sync),
    ) -> Answer {
        let candidates = Candidates::new(&self.puzzle, self.prior)?;
        let odds = candidates.odds();
        let safety = Safety::new(&self.puzzle, &odds);
        let analysis = Analysis { query: self, odds, safety, solution: None, is_final: false };
        let scope = match self.depth {
            Depth::Certainties => return Ok(Analysis { is_final: true, ..analysis }),
            Depth::BestCard => Scope::BestCard,
            Depth::EveryCard => Scope::EveryCard,
        };
        so_far(analysis.clone());
        let publish = |solution| so_far(Analysis { solution: Some(solution), ..analysis.clone() });
        let watch = Watch { deadline: Instant::now() + PATIENCE, is_unwanted, publish: &publish };
        let solution = Some(solver.solve(&candidates, scope, &watch));
        Ok(Analysis { solution, is_final: true, ..analysis })
    }
}

/// What a hidden card is good for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Prospect {
    /// Safe, and perhaps a 2 or a 3.
    Safe,
    /// Certainly a 1.
    One,
    /// Certainly a Voltorb.
    Voltorb,
    /// A 1 or a Voltorb.
    Worthless,
    Open,
}

impl Analysis {
    pub(super) fn has_chances(&self) -> bool {
        self.query.depth != Depth::Certainties
    }

    pub(super) fn risk(&self, position: Position) -> f64 {
        self.odds.chance(position, Card::Voltorb)
    }

    pub(super) fn prospect(&self, position: Position) -> Prospect {
        let faces = self.odds.faces(position);
        match (faces.contains(Card::Voltorb), faces.contains(Card::One), faces.has_multiplier()) {
            (false, _, true) => Prospect::Safe,
            (false, _, false) => Prospect::One,
            (true, false, false) => Prospect::Voltorb,
            (true, true, false) => Prospect::Worthless,
            (true, _, true) => Prospect::Open,
        }
    }

    /// What to write on a hidden card, in at most five columns.
    pub(super) fn label(&self, position: Position) -> Phrase {
        let risk = Percent::Whole(self.risk(position)).to_string();
        match (self.prospect(position), self.has_chances()) {
            (Prospect::Safe, _) => Phrase::of(Advice::SafeLabel),
            (Prospect::One, _) => Phrase::of("=1"),
            (Prospect::Voltorb, _) => Phrase::of("=X"),
            (Prospect::Worthless, true) if risk.len() > 3 => {
                Phrase::of(format!("({})", risk.trim_end_matches('%')))
            }
            (Prospect::Worthless, true) => Phrase::of(format!("({risk})")),
            (Prospect::Worthless, false) => Phrase::of("1/X"),
            (Prospect::Open, true) => Phrase::of(risk),
            (Prospect::Open, false) => Phrase::of("?"),
        }
    }

    /// The win chance, or its bounds while they differ.
    pub(super) fn win_chance(&self) -> Option<String> {
        self.solution.as_ref().map(win_chance)
    }

    /// `None` while a gamble is still being searched for, and when the round is won.
    pub(super) fn hint(&self, rules: Rules) -> Option<Hint> {
        let puzzle = Some(&self.query.puzzle).filter(|puzzle| !puzzle.is_won())?;
        let gamble = || self.solution.as_ref().filter(|_| self.is_final)?.best().map(Hint::Gamble);
        self.safety.hint(puzzle, &self.odds, rules).or_else(gamble)
    }

    pub(super) fn explain(&self, hint: Hint) -> Advice {
        match hint {
            Hint::Safe(at, reason) => Advice::Safe(at, reason),
            Hint::SafeOne(at, reason) => Advice::SafeOne(at, reason),
            Hint::Gamble(at) => {
                let (risk, win) =
                    (Percent::Tenths(self.risk(at)), self.win_chance().unwrap_or_default());
                let is_exact = self.solution.as_ref().is_some_and(Solution::is_exact);
                if is_exact {
                    Advice::Gamble(at, risk, win)
                } else {
                    Advice::GambleSoFar(at, risk, win)
                }
            }
        }
    }
}

/// Bounds are rounded outwards, so that they stay true.
pub(super) fn win_chance(solution: &Solution) -> String {
    if solution.is_exact() {
        return Percent::Tenths(solution.win()).to_string();
    }
    format!("{}-{}%", (solution.win() * 100.0).floor(), (solution.win_at_most() * 100.0).ceil())
}
