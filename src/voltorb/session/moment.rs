//! Where a visit to the real game stands, and what each entry does to that.

use thiserror::Error;

use crate::voltorb::analysis::{Depth, GoalKind, ObservedRound, Query, prior};
use crate::voltorb::domain::{
    Card, GameError, Level, Marks, Outcome, Position, Puzzle, RevealError, Rules,
};
use crate::voltorb::solver::{Prior, rounds_to_win};

/// A correction that isn't about the cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Adjustment {
    Level(Option<Level>),
    Streak(u32),
    /// The total before the round in play.
    Coins(u64),
    /// Setting one also plays for coins, the only goal that heeds it.
    Target(Option<u64>),
    Goal(GoalKind),
    /// The real game forgets the level and the streak, and keeps the coins of finished rounds.
    LeftTable,
}

/// Something that happened in the round.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Happening {
    /// What cards showed. A Voltorb here was worked out, not flipped.
    Cards(Vec<(Position, Card)>),
    Lost(Position),
    CashOut,
    NextRound,
}

/// Why a [`Happening`] can't be so.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub(crate) enum Refusal {
    #[error("type this round's clues first")]
    NoClues,
    #[error("the round is over: type next to go on")]
    RoundOver,
    #[error(transparent)]
    Card(#[from] RevealError),
    #[error(transparent)]
    Rule(#[from] GameError),
}

/// Where a visit stands. Undoing goes from one moment to the one before.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Moment {
    pub(crate) rules: Rules,
    pub(crate) round: ObservedRound,
    /// The total before the round.
    pub(crate) coins: u64,
    pub(crate) target: Option<u64>,
    pub(crate) goal: GoalKind,
}

impl Moment {
    /// Rules with no cashing out have only the goal of winning.
    pub(crate) fn first(rules: Rules, goal: GoalKind) -> Self {
        let goal = if goal.applies_under(rules) { goal } else { GoalKind::Win };
        Self { rules, round: ObservedRound::default(), coins: 0, target: None, goal }
    }

    /// Whether nothing has been played: it may have only a level, a target and a goal.
    pub(crate) fn is_blank(self) -> bool {
        self.round.clues.is_none() && self.coins == 0
    }

    pub(crate) fn with_round(self, round: ObservedRound) -> Self {
        Self { round, ..self }
    }

    /// New clues start the next round if this one has ended. A position with no level is on the one
    /// that the visit has come to.
    pub(crate) fn with_position(self, puzzle: &Puzzle, level: Option<Level>) -> Self {
        let start = if self.round.clues == Some(*puzzle.clues()) { self } else { self.settled() };
        let expected = start.round.level.filter(|_| start.round.clues.is_none());
        start.with_round(start.round.with_position(puzzle, level.or(expected)))
    }

    /// What the round shows, if it has clues and its cards fit them.
    pub(crate) fn puzzle(self) -> Result<Puzzle, Refusal> {
        Ok(self.round.puzzle().ok_or(Refusal::NoClues)??)
    }

    pub(crate) fn after(self, happening: &Happening) -> Result<Self, Refusal> {
        self.puzzle()?;
        let next = match *happening {
            Happening::CashOut if !self.rules.allows_cash_out() => {
                return Err(GameError::NoCashOut.into());
            }
            Happening::CashOut | Happening::NextRound => return Ok(self.next_round()),
            _ if self.round.outcome().is_some() => return Err(Refusal::RoundOver),
            Happening::Lost(at) if self.round.card(at).is_some() => {
                return Err(RevealError::Twice(at).into());
            }
            Happening::Lost(at) => self.with_round(self.round.with_card(at, Some(Card::Voltorb))),
            Happening::Cards(ref cards) => self.with_cards(cards)?,
        };
        next.puzzle().map(|_| next)
    }

    fn with_cards(mut self, cards: &[(Position, Card)]) -> Result<Self, RevealError> {
        for &(at, card) in cards {
            let known = self.round.card(at).or(self
                .round
                .known_voltorbs
                .contains(at)
                .then_some(Card::Voltorb));
            match card {
                _ if known.is_some_and(|it| it != card) => return Err(RevealError::Twice(at)),
                Card::Voltorb => self.round.known_voltorbs = self.round.known_voltorbs | at.into(),
                number => self.round = self.round.with_card(at, Some(number)),
            }
        }
        Ok(self)
    }

    pub(crate) fn adjusted(mut self, adjustment: Adjustment) -> Self {
        match adjustment {
            Adjustment::Level(level) => self.round.level = level,
            Adjustment::Streak(streak) => self.round.streak = streak,
            Adjustment::Coins(coins) => self.coins = coins,
            Adjustment::Target(Some(coins)) if self.rules.allows_cash_out() => {
                (self.target, self.goal) = (Some(coins), GoalKind::Coins);
            }
            Adjustment::Target(target) => self.target = target,
            Adjustment::Goal(goal) => self.goal = goal,
            Adjustment::LeftTable => {
                self = self.settled();
                self.round =
                    ObservedRound { level: Some(Level::FIRST), ..ObservedRound::default() };
            }
        }
        self
    }

    /// A round that is left unfinished counts as cashed out, where the rules have that.
    pub(crate) fn next_round(self) -> Self {
        let is_paid = self.rules.allows_cash_out() || self.round.outcome() == Some(Outcome::Won);
        let paid = if is_paid { self.round.coins(self.rules) } else { 0 };
        Self {
            round: self.round.next_round(self.rules),
            coins: self.rules.capped(self.coins.saturating_add(paid)),
            ..self
        }
    }

    /// The next round if this one has ended, and otherwise this one.
    pub(crate) fn settled(self) -> Self {
        if self.round.outcome().is_some() { self.next_round() } else { self }
    }

    /// A Voltorb that the player has worked out is shown as a mark.
    pub(crate) fn marks(self, at: Position) -> Marks {
        self.round.known_voltorbs.contains(at).then_some(Card::Voltorb).into_iter().collect()
    }

    /// The coins that the target lacks before the round. `None` also once it is reached.
    fn need(self) -> Option<u64> {
        self.target?.checked_sub(self.coins).filter(|&need| need > 0)
    }

    pub(crate) fn has_reached_target(self) -> bool {
        self.target.is_some() && self.settled().need().is_none()
    }

    /// About how many rounds the target is away, the one in play included.
    pub(crate) fn rounds_left(self) -> Option<u32> {
        let next = self.settled();
        let rounds = rounds_to_win(next.need()?, next.round.level?, next.round.streak);
        self.rules.allows_cash_out().then_some(rounds.round() as u32)
    }

    /// Whether the goal needs a level that isn't known, so that the round's coins stand in for it.
    pub(crate) fn lacks_level(self) -> bool {
        self.goal.needs_level() && self.round.level.is_none()
    }

    /// The goal, or what stands in for it in a round of unknown level.
    pub(crate) fn goal_in_use(self) -> GoalKind {
        if self.lacks_level() && self.round.clues.is_some() {
            GoalKind::RoundCoins
        } else {
            self.goal
        }
    }

    /// `None` unless a round is in play, and its cards fit.
    pub(crate) fn query(self) -> Option<Query> {
        Some(
            self.query_about(self.round.puzzle()?.ok().filter(|_| self.round.outcome().is_none())?),
        )
    }

    pub(crate) fn query_about(self, puzzle: Puzzle) -> Query {
        let Self { rules, round, .. } = self;
        let prior =
            if round.from_clues_alone { Prior::CluesAlone } else { prior(rules, round.level) };
        Query {
            puzzle,
            rules,
            prior,
            depth: Depth::BestCard,
            objective: self.goal.objective(round.level, round.streak, self.need()),
        }
    }
}
