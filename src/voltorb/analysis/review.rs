//! How good each move of a finished round was.

use super::{Analysis, Answer, Depth, Query};
use crate::voltorb::domain::{Outcome, Position, Round};
use crate::voltorb::solver::Solution;

/// Smaller differences are only the rounding of the weights.
const NEGLIGIBLE: f64 = 1e-9;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Quality {
    Safe,
    BestGamble,
    /// It gave up this much win chance.
    Costly(f64),
    /// In a no-guess game: it had this risk, while another card had none.
    Guess(f64),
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
            _ => Some(self.analysis()?.hint?.position()),
        }
    }

    /// The win chance before it. In a no-guess game, perfect play always wins.
    pub(crate) fn win(&self) -> Option<f64> {
        let analysis = self.analysis()?;
        if analysis.has_chances() {
            analysis.solution.as_ref().map(Solution::win)
        } else {
            Some(1.0)
        }
    }

    /// What it cost, if it was a mistake.
    pub(crate) fn cost(&self) -> Option<f64> {
        match self.quality()? {
            Quality::Costly(cost) | Quality::Guess(cost) => Some(cost),
            Quality::Safe | Quality::BestGamble | Quality::Unknown => None,
        }
    }

    /// `None` until enough is known.
    pub(crate) fn quality(&self) -> Option<Quality> {
        let Ok(analysis) = self.answer.as_ref()? else { return Some(Quality::Unknown) };
        let risk = analysis.risk(self.played);
        if risk <= 0.0 {
            return Some(Quality::Safe);
        }
        if !analysis.has_chances() {
            return Some(Quality::Guess(risk));
        }
        let solution = analysis.solution.as_ref().filter(|_| analysis.is_final)?;
        if !solution.is_exact() {
            return Some(Quality::Unknown);
        }
        let cost = if solution.best() == Some(self.played) {
            0.0
        } else {
            solution.win() - solution.win_by_card(self.played)?
        };
        Some(if cost < NEGLIGIBLE { Quality::BestGamble } else { Quality::Costly(cost) })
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
