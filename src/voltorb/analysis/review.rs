//! How good each move of a finished round was.

use std::ops::Range;

use super::hint::costs_no_flips;
use super::{Analysis, Answer, Depth, Hint, NoAnswer, Objective, Query, Watch};
use crate::voltorb::domain::{Outcome, Position, Positions, Round};
use crate::voltorb::solver::Solver;

/// Two win chances or payoffs count as equal if they differ by less than this.
const NEGLIGIBLE: f64 = 1e-9;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quality {
    Safe,
    BestGamble,
    WorseGamble,
    NeedlessGamble,
    /// Safe, but it might have won in too few flips for the streak.
    TooSoon,
    GoodCashOut,
    EarlyCashOut,
    MissedCashOut,
    /// The move couldn't be judged, because the solver failed or ran out of time or memory.
    Unknown,
}

pub(crate) enum Verdict {
    Perfect,
    /// Every move was optimal, but the last flip hit a Voltorb. The field is the chance that this
    /// flip would hit one.
    BadLuck(f64),
    /// The index of the review step with the worst mistake: the one that lost the most win chance
    /// or expected payoff.
    Costliest(usize),
    /// No move lowered the expected result, but the player once risked a Voltorb while another card
    /// was safe. Holds the index of that step in the review.
    NeedlessGamble(usize),
    /// No mistake was found, but not every move could be judged.
    Unknown,
}

/// Both are from before the flip, so luck plays no part.
#[derive(Debug, Clone, Copy)]
pub(crate) struct MoveValues {
    pub(crate) best: f64,
    pub(crate) played: f64,
}

/// One move of a finished round.
#[derive(Debug, Clone)]
pub(crate) struct ReviewedMove {
    /// The card that was flipped, or `None` if the player cashed out.
    pub(crate) played: Option<Position>,
    pub(crate) query: Query,
    answer: Option<Answer>,
}

impl ReviewedMove {
    pub(crate) fn analysis(&self) -> Option<&Analysis> {
        self.answer.as_ref()?.as_ref().ok()
    }

    pub(crate) fn open_query(&self) -> Option<Query> {
        let is_answered = |answer: &Answer| {
            answer.as_ref().map_or(true, |it| it.is_final && it.query == self.query)
        };
        (!self.answer.as_ref().is_some_and(is_answered)).then_some(self.query)
    }

    pub(crate) fn learn(&mut self, answer: Answer) {
        self.answer = Some(answer);
        // The best card's value wasn't enough to judge the played one.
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

    /// Returns the best card to flip on this move.
    pub(crate) fn best(&self) -> Option<Position> {
        match self.quality() {
            Some(Quality::Safe | Quality::BestGamble) => self.played,
            _ => self.analysis()?.hinted_card(),
        }
    }

    pub(crate) fn values(&self) -> Option<MoveValues> {
        let analysis = self.analysis().filter(|it| it.is_final)?;
        if !analysis.has_chances() {
            // On a no-guess board, best play always wins.
            return Some(MoveValues { best: 1.0, played: 1.0 - self.risk()? });
        }
        let solution = analysis.exact_solution()?;
        let played = match self.played {
            None => solution.cash_out_value(),
            Some(_) if self.is_free() => solution.value(),
            Some(at) if solution.is_best(at) => solution.playing_on()?,
            Some(at) => solution.value_by_card(at)?,
        };
        Some(MoveValues { best: solution.value(), played })
    }

    /// Whether the move is known to be best without a search.
    fn is_free(&self) -> bool {
        self.analysis().zip(self.played).is_some_and(|(analysis, at)| {
            analysis.risk(at) <= 0.0
                && (self.query.objective == Objective::Win
                    || costs_no_flips(&self.query.puzzle, &analysis.odds, at))
        })
    }

    /// Returns how much worse this move was than the best move, in win chance or expected payoff.
    pub(crate) fn cost(&self) -> Option<f64> {
        let MoveValues { best, played } = self.values()?;
        Some(best - played).filter(|&cost| cost > NEGLIGIBLE * best.abs().max(1.0))
    }

    pub(crate) fn is_mistake(&self) -> bool {
        self.cost().is_some() || self.quality() == Some(Quality::NeedlessGamble)
    }

    fn is_cleared(&self) -> bool {
        self.quality().is_some() && !self.is_mistake()
    }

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
    steps: Vec<Range<usize>>,
}

/// The moves that the player made with one command.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ReviewStep<'a> {
    pub(crate) moves: &'a [ReviewedMove],
}

impl<'a> ReviewStep<'a> {
    /// The first move that is a mistake or unjudged, else the first of all.
    pub(crate) fn main_move(self) -> &'a ReviewedMove {
        self.moves.iter().find(|it| !it.is_cleared()).unwrap_or(&self.moves[0])
    }

    pub(crate) fn is_sound_sweep(self) -> bool {
        self.moves.len() > 1 && self.main_move().is_cleared()
    }

    pub(crate) fn flips_before(self) -> usize {
        self.moves[0].query.puzzle.flips().into()
    }
}

impl Review {
    /// Starts a review of the moves of `round`, skipping those before the index `first_move`.
    pub(crate) fn new(
        round: &Round,
        query: Query,
        first_move: usize,
        swept: Positions,
    ) -> Option<Self> {
        round.outcome().and(round.moves().get(first_move))?;
        // The solver evaluates cashing out only when it maximises a payoff, so only then can a
        // cash-out be judged.
        let judges_cash_out =
            query.objective != Objective::Win && round.outcome() == Some(Outcome::CashedOut);
        let cash_out = judges_cash_out.then_some(None);
        let moves = round.moves().iter().copied().map(Some).chain(cash_out);
        let reviewed = |(index, played)| ReviewedMove {
            played,
            query: Query { puzzle: round.puzzle_after(index), ..query },
            answer: None,
        };
        let moves: Vec<_> = moves.enumerate().skip(first_move).map(reviewed).collect();
        let is_swept = |it: &ReviewedMove| it.played.is_some_and(|at| swept.contains(at));
        let mut steps: Vec<Range<usize>> = Vec::new();
        for group in moves.chunk_by(|a, b| is_swept(a) && is_swept(b)) {
            let start = steps.last().map_or(0, |previous| previous.end);
            steps.push(start..start + group.len());
        }
        Some(Self { round: round.clone(), moves, steps })
    }

    pub(crate) fn steps(&self) -> impl ExactSizeIterator<Item = ReviewStep<'_>> {
        self.steps.iter().map(|range| ReviewStep { moves: &self.moves[range.clone()] })
    }

    pub(crate) fn first_doubtful_step(&self) -> Option<usize> {
        self.steps().position(|step| !step.main_move().is_cleared())
    }

    pub(crate) fn objective(&self) -> Objective {
        self.moves.first().map_or(Objective::Win, |first| first.query.objective)
    }

    /// Returns how well the round actually turned out, measured by the player's goal.
    pub(crate) fn payoff(&self) -> Option<f64> {
        match (self.objective(), self.round.outcome()?) {
            (Objective::Payoff(goal), outcome) => Some(goal.paid(&self.round.puzzle(), outcome)),
            (Objective::Win, Outcome::CashedOut) => None,
            (Objective::Win, outcome) => Some(f64::from(outcome == Outcome::Won)),
        }
    }

    /// Runs the solver on the calling thread until every move is judged.
    pub(crate) fn complete(&mut self, solver: &mut Solver) {
        for reviewed in self.moves.iter_mut().rev() {
            while let Some(query) = reviewed.open_query() {
                reviewed.learn(query.answer(solver, &Watch::patient()).map_err(NoAnswer::from));
            }
        }
    }

    /// The product of each move's value over the best move's, so best play scores 1 even if it
    /// lost.
    pub(crate) fn accuracy(&self) -> Option<f64> {
        self.verdict()?;
        let mistakes = self.moves.iter().filter(|it| it.cost().is_some());
        Some(mistakes.filter_map(ReviewedMove::values).map(|it| it.played / it.best).product())
    }

    pub(crate) fn verdict(&self) -> Option<Verdict> {
        let qualities: Vec<Quality> =
            self.moves.iter().map(ReviewedMove::quality).collect::<Option<_>>()?;
        let costs = self.steps().enumerate().filter_map(|(index, step)| {
            Some((index, step.moves.iter().filter_map(ReviewedMove::cost).reduce(f64::max)?))
        });
        if let Some((index, _)) = costs.max_by(|a, b| a.1.total_cmp(&b.1)) {
            return Some(Verdict::Costliest(index));
        }
        Some(match self.first_doubtful_step() {
            Some(index) => Verdict::NeedlessGamble(index),
            None if qualities.contains(&Quality::Unknown) => Verdict::Unknown,
            None if self.round.outcome() == Some(Outcome::Lost) => {
                Verdict::BadLuck(self.moves.last()?.risk()?)
            }
            None => Verdict::Perfect,
        })
    }
}
