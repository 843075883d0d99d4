//! How good each move of a finished round was.

use super::{Analysis, Answer, Depth, Hint, NoAnswer, Query, Watch};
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
    pub(crate) played: Position,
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
        // Only a move that may be a mistake needs the value of every card.
        if self.quality().is_none() && self.open_query().is_none() {
            self.query.depth = Depth::EveryCard;
        }
    }

    pub(crate) fn risk(&self) -> Option<f64> {
        Some(self.analysis()?.risk(self.played))
    }

    /// A best card: the played one if it was as good as any.
    pub(crate) fn best(&self) -> Option<Position> {
        match self.quality() {
            Some(Quality::Safe | Quality::BestGamble) => Some(self.played),
            _ => self.analysis()?.hinted_card(),
        }
    }

    /// The win chance with the best move and with the played one, before either shows its card. In a
    /// no-guess game perfect play always wins, and a guess wins if it survives.
    pub(crate) fn chances(&self) -> Option<(f64, f64)> {
        let analysis = self.analysis()?;
        let risk = analysis.risk(self.played);
        if !analysis.has_chances() {
            return Some((1.0, 1.0 - risk));
        }
        let solution =
            analysis.solution.as_ref().filter(|it| analysis.is_final && it.is_exact())?;
        let is_best = risk <= 0.0 || solution.best() == Some(self.played);
        Some((
            solution.win(),
            if is_best { solution.win() } else { solution.win_by_card(self.played)? },
        ))
    }

    /// The win chance that it gave up, if any.
    pub(crate) fn cost(&self) -> Option<f64> {
        self.chances().map(|(best, played)| best - played).filter(|&cost| cost > NEGLIGIBLE)
    }

    /// `None` until enough is known.
    pub(crate) fn quality(&self) -> Option<Quality> {
        let Ok(analysis) = self.answer.as_ref()? else { return Some(Quality::Unknown) };
        if analysis.risk(self.played) <= 0.0 {
            return Some(Quality::Safe);
        }
        if analysis.is_final && analysis.solution.as_ref().is_some_and(|it| !it.is_exact()) {
            return Some(Quality::Unknown);
        }
        self.chances()?;
        Some(match (&analysis.hint, self.cost()) {
            (Some(Hint::Safe(..)), _) => Quality::NeedlessGamble,
            (_, Some(_)) => Quality::WorseGamble,
            (_, None) => Quality::BestGamble,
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
        let reviewed = |(index, &played)| ReviewedMove {
            played,
            query: Query { puzzle: round.puzzle_after(index), ..query },
            answer: None,
        };
        Some(Self {
            round: round.clone(),
            moves: round.moves().iter().enumerate().map(reviewed).collect(),
        })
    }

    /// Answers every open question on this thread.
    pub(crate) fn complete(&mut self, solver: &mut Solver) {
        for reviewed in self.moves.iter_mut().rev() {
            while let Some(query) = reviewed.open_query() {
                reviewed.learn(query.answer(solver, &Watch::patient()).map_err(NoAnswer::from));
            }
        }
    }

    /// The share of the win chance that the moves kept: 1 for best play, however it turned out.
    /// `None` until every move is judged.
    pub(crate) fn accuracy(&self) -> Option<f64> {
        self.verdict()?;
        let mistakes = self.moves.iter().filter(|it| it.cost().is_some());
        Some(
            mistakes
                .filter_map(ReviewedMove::chances)
                .map(|(best, played)| played / best)
                .product(),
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
