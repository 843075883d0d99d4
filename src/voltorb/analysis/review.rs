//! How good each move of a finished round was.

use super::hint::costs_no_flips;
use super::{Analysis, Answer, Depth, Hint, NoAnswer, Objective, Query, Watch};
use crate::voltorb::domain::{Outcome, Position, Round};
use crate::voltorb::solver::Solver;

/// Smaller differences are only the rounding of the weights.
const NEGLIGIBLE: f64 = 1e-9;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quality {
    Safe,
    BestGamble,
    WorseGamble,
    /// A gamble, while a useful card was safe.
    NeedlessGamble,
    /// A safe card that could lead to a win with too few flips.
    TooSoon,
    GoodCashOut,
    EarlyCashOut,
    /// A gamble, while cashing out was better.
    MissedCashOut,
    /// The search hit a limit, or failed.
    Unknown,
}

pub(crate) enum Verdict {
    Perfect,
    /// Every move was a best one, and the last had this risk.
    BadLuck(f64),
    /// The move with this index was the worst.
    Costliest(usize),
    /// No mistake was found, but not every move could be judged.
    Unknown,
}

/// One move, and what is known so far of the position before it.
#[derive(Debug, Clone)]
pub(crate) struct ReviewedMove {
    /// `None` for cashing out.
    pub(crate) played: Option<Position>,
    pub(crate) query: Query,
    answer: Option<Answer>,
}

impl ReviewedMove {
    pub(crate) fn analysis(&self) -> Option<&Analysis> {
        self.answer.as_ref()?.as_ref().ok()
    }

    /// The question that still needs an answer, if any.
    pub(crate) fn open_query(&self) -> Option<Query> {
        let is_answered = |answer: &Answer| {
            answer.as_ref().map_or(true, |it| it.is_final && it.query == self.query)
        };
        (!self.answer.as_ref().is_some_and(is_answered)).then_some(self.query)
    }

    /// Takes an answer to its open question.
    pub(crate) fn learn(&mut self, answer: Answer) {
        self.answer = Some(answer);
        // Only a move that may be a mistake needs a value of its own.
        if let Some(at) = self.played
            && self.quality().is_none()
            && self.open_query().is_none()
        {
            self.query.depth = Depth::Card(at);
        }
    }

    pub(crate) fn risk(&self) -> Option<f64> {
        Some(self.analysis()?.risk(self.played?))
    }

    /// A best card: the played one if it was as good as any. `None` also if cashing out was best.
    pub(crate) fn best(&self) -> Option<Position> {
        match self.quality() {
            Some(Quality::Safe | Quality::BestGamble) => self.played,
            _ => self.analysis()?.hinted_card(),
        }
    }

    /// The win chance or the goal's value, with the best move and with the played one, before either
    /// shows its card. In a no-guess game perfect play always wins, and a guess wins if it survives.
    pub(crate) fn values(&self) -> Option<(f64, f64)> {
        let analysis = self.analysis().filter(|it| it.is_final)?;
        if !analysis.has_chances() {
            return Some((1.0, 1.0 - self.risk()?));
        }
        let evaluation = analysis.exact_evaluation()?;
        let played = match self.played {
            None => evaluation.cash_out()?.value,
            Some(_) if self.is_free() => evaluation.value(),
            Some(at) if evaluation.is_best(at) => evaluation.playing_on()?,
            Some(at) => evaluation.value_by_card(at)?,
        };
        Some((evaluation.value(), played))
    }

    /// Whether it is known to cost nothing, without a search.
    fn is_free(&self) -> bool {
        self.analysis().zip(self.played).is_some_and(|(analysis, at)| {
            analysis.risk(at) <= 0.0
                && (self.query.objective == Objective::Win
                    || costs_no_flips(&self.query.puzzle, &analysis.odds, at))
        })
    }

    /// The value that it gave up, if any.
    pub(crate) fn cost(&self) -> Option<f64> {
        let (best, played) = self.values()?;
        Some(best - played).filter(|&cost| cost > NEGLIGIBLE * best.abs().max(1.0))
    }

    /// `None` until enough is known.
    pub(crate) fn quality(&self) -> Option<Quality> {
        let Ok(analysis) = self.answer.as_ref()? else { return Some(Quality::Unknown) };
        if self.is_free() {
            return Some(Quality::Safe);
        }
        if analysis.was_cut_short() {
            return Some(Quality::Unknown);
        }
        self.values()?;
        Some(match (self.risk().map(|risk| risk <= 0.0), &analysis.hint, self.cost().is_some()) {
            (None, _, false) => Quality::GoodCashOut,
            (None, _, true) => Quality::EarlyCashOut,
            (Some(true), _, false) => Quality::Safe,
            (Some(true), _, true) => Quality::TooSoon,
            (_, Some(Hint::Safe(..)), _) | (_, Some(Hint::SafeOne(..)), true) => {
                Quality::NeedlessGamble
            }
            (_, Some(Hint::CashOut(_)), true) => Quality::MissedCashOut,
            (_, _, true) => Quality::WorseGamble,
            (_, _, false) => Quality::BestGamble,
        })
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Review {
    pub(crate) round: Round,
    pub(crate) moves: Vec<ReviewedMove>,
}

impl Review {
    /// `query` is any question about `round`. `None` while it goes on, and if it had no flip.
    pub(crate) fn new(round: &Round, query: Query) -> Option<Self> {
        round.outcome().and(round.moves().first())?;
        // A cash-out has a value only when playing for a payoff, so only then is it a move to judge.
        let judges_cash_out =
            query.objective != Objective::Win && round.outcome() == Some(Outcome::CashedOut);
        let cash_out = judges_cash_out.then_some(None);
        let moves = round.moves().iter().copied().map(Some).chain(cash_out);
        let reviewed = |(index, played)| ReviewedMove {
            played,
            query: Query { puzzle: round.puzzle_after(index), ..query },
            answer: None,
        };
        Some(Self { round: round.clone(), moves: moves.enumerate().map(reviewed).collect() })
    }

    pub(crate) fn objective(&self) -> Objective {
        self.moves.first().map_or(Objective::Win, |first| first.query.objective)
    }

    /// What the round paid in the end, in the terms of its moves' values.
    pub(crate) fn payoff(&self) -> Option<f64> {
        match (self.objective(), self.round.outcome()?) {
            (Objective::Payoff(goal), outcome) => Some(goal.paid(&self.round.puzzle(), outcome)),
            (Objective::Win, Outcome::CashedOut) => None,
            (Objective::Win, outcome) => Some(f64::from(outcome == Outcome::Won)),
        }
    }

    /// Answers every open question on this thread.
    pub(crate) fn complete(&mut self, solver: &mut Solver) {
        for reviewed in self.moves.iter_mut().rev() {
            while let Some(query) = reviewed.open_query() {
                reviewed.learn(query.answer(solver, &Watch::patient()).map_err(NoAnswer::from));
            }
        }
    }

    /// The share of the value that the moves kept: 1 for best play, however it turned out.
    /// `None` until every move is judged.
    pub(crate) fn accuracy(&self) -> Option<f64> {
        self.verdict()?;
        let mistakes = self.moves.iter().filter(|it| it.cost().is_some());
        Some(
            mistakes.filter_map(ReviewedMove::values).map(|(best, played)| played / best).product(),
        )
    }

    /// `None` until every move is judged.
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        let qualities: Vec<Quality> =
            self.moves.iter().map(ReviewedMove::quality).collect::<Option<_>>()?;
        let costs =
            self.moves.iter().enumerate().filter_map(|(index, it)| Some((index, it.cost()?)));
        Some(match costs.max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((index, _)) => Verdict::Costliest(index),
            None if qualities.contains(&Quality::Unknown) => Verdict::Unknown,
            None if self.round.outcome() == Some(Outcome::Lost) => {
                Verdict::BadLuck(self.moves.last()?.risk()?)
            }
            None => Verdict::Perfect,
        })
    }
}
