//! How good each move of a round was.

use crate::language::{Percent, Phrase};
use crate::voltorb::advice::{Analysis, Depth, Query};
use crate::voltorb::advisor::Advisor;
use crate::voltorb::domain::{Outcome, Position, Round, Rules};
use crate::voltorb::play::Play;
use crate::voltorb::solver::Solution;
use crate::voltorb::text::{Advice, Text};

/// Smaller differences are only the rounding of the weights.
const NEGLIGIBLE: f64 = 1e-9;

/// A round that has ended.
#[derive(Debug, Clone)]
pub(in crate::voltorb::tui) struct Reviewed {
    pub(super) round: Round,
    pub(super) label: Phrase,
    query: Query,
}

impl Reviewed {
    /// `None` while the round goes on, and for one without a flip.
    pub(in crate::voltorb::tui) fn of(play: &Play) -> Option<Self> {
        let (game, round) = (&play.game, play.game.round());
        let label = Phrase::of(Text::ShortRound(game.round_number().to_string()))
            .then(" · ", Text::outcome(round.outcome()?));
        (!round.moves().is_empty()).then(|| Self {
            round: round.clone(),
            label,
            query: play.query(),
        })
    }

    pub(super) fn moves(&self) -> Vec<Judged> {
        let judged = |(index, &played)| Judged {
            played,
            query: Query { puzzle: self.round.puzzle_after(index), ..self.query },
            analysis: None,
        };
        self.round.moves().iter().enumerate().map(judged).collect()
    }

    /// `None` until every move is judged.
    pub(super) fn verdict(&self, moves: &[Judged]) -> Option<Advice> {
        let qualities: Vec<Quality> = moves.iter().map(Judged::quality).collect::<Option<_>>()?;
        let costs = qualities
            .iter()
            .enumerate()
            .filter_map(|(index, quality)| Some((index, quality.cost()?)));
        Some(match costs.filter(|&(_, cost)| cost > 0.0).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((index, _)) => {
                Advice::VerdictCostliest(index + 1, Phrase::of(moves[index].comment()?))
            }
            None if qualities.contains(&Quality::Unknown) => Advice::VerdictUnknown,
            None if self.round.outcome() == Some(Outcome::Lost) => {
                Advice::VerdictBadLuck(moves.last()?.risk()?)
            }
            None => Advice::VerdictPerfect,
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Quality {
    Safe,
    BestGamble,
    /// It gave up this much win chance.
    Costly(f64),
    /// In a no-guess game: it had this risk, while another card had none.
    Guess(f64),
    /// The search hit a limit.
    Unknown,
}

impl Quality {
    pub(super) fn cost(self) -> Option<f64> {
        match self {
            Self::Safe | Self::BestGamble => Some(0.0),
            Self::Costly(cost) | Self::Guess(cost) => Some(cost),
            Self::Unknown => None,
        }
    }
}

/// A chance in percentage points.
pub(super) fn points(chance: f64) -> Advice {
    Advice::Points(Percent::Tenths(chance).to_string().replace('%', ""))
}

/// One move, and what is known so far of the position before it.
pub(super) struct Judged {
    pub(super) played: Position,
    pub(super) query: Query,
    pub(super) analysis: Option<Analysis>,
}

impl Judged {
    /// Takes the advisor's answer. Only a move that may be a mistake needs every card's value.
    pub(super) fn learn(&mut self, advisor: &Advisor) {
        if let Some(Ok(analysis)) = self.open_query().and_then(|query| advisor.answer(&query)) {
            self.analysis = Some(analysis);
        }
        if self.quality().is_none() && self.analysis.as_ref().is_some_and(|it| it.is_final) {
            self.query.depth = Depth::EveryCard;
        }
    }

    pub(super) fn open_query(&self) -> Option<Query> {
        let is_answered =
            self.analysis.as_ref().is_some_and(|it| it.is_final && it.query == self.query);
        (!is_answered).then_some(self.query)
    }

    pub(super) fn risk(&self) -> Option<Percent> {
        Some(Percent::Tenths(self.analysis.as_ref()?.risk(self.played)))
    }

    /// A best card: the played one if it was as good as any.
    pub(super) fn best(&self) -> Option<Position> {
        if self.quality().and_then(Quality::cost) == Some(0.0) {
            return Some(self.played);
        }
        Some(self.analysis.as_ref()?.hint(Rules::Classic)?.position())
    }

    /// In a no-guess game, perfect play always wins.
    pub(super) fn win(&self) -> Option<f64> {
        let analysis = self.analysis.as_ref()?;
        if analysis.has_chances() {
            analysis.solution.as_ref().map(Solution::win)
        } else {
            Some(1.0)
        }
    }

    pub(super) fn quality(&self) -> Option<Quality> {
        let analysis = self.analysis.as_ref()?;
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

    pub(super) fn comment(&self) -> Option<Advice> {
        Some(match self.quality()? {
            Quality::Safe => {
                Advice::MoveSafe(self.played, self.analysis.as_ref()?.safety.reason(self.played)?)
            }
            Quality::BestGamble => Advice::MoveBest(self.played, self.risk()?),
            Quality::Costly(cost) => {
                Advice::MoveCost(self.played, Phrase::of(points(cost)), self.best()?)
            }
            Quality::Guess(_) => Advice::MoveGuess(self.played, self.best()?),
            Quality::Unknown => Advice::MoveUnknown,
        })
    }
}
