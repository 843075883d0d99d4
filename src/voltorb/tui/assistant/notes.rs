//! What the assistant has been told of the real game. Undo steps through copies of it.

use crate::voltorb::advice::{Depth, Query};
use crate::voltorb::domain::{Card, Clues, Level, Outcome, Position, Puzzle, RevealError, Rules};
use crate::voltorb::notation::{Written, prior};
use crate::voltorb::solver::Prior;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Notes {
    /// `None` when it is unknown.
    pub(super) level: Option<Level>,
    /// `None` until they are typed.
    pub(super) clues: Option<Clues>,
    pub(super) cards: [Option<Card>; 25],
    pub(super) streak: u32,
    pub(super) from_clues_alone: bool,
}

impl Notes {
    pub(super) fn card(&self, position: Position) -> Option<Card> {
        self.cards[position.index()]
    }

    pub(super) fn with_card(mut self, position: Position, card: Option<Card>) -> Self {
        self.cards[position.index()] = card;
        self
    }

    pub(super) fn with_position(self, Written { puzzle, level }: Written) -> Self {
        let blank =
            Self { level, clues: Some(*puzzle.clues()), streak: self.streak, ..Self::default() };
        Position::all().fold(blank, |notes, at| notes.with_card(at, puzzle.card(at)))
    }

    fn numbers(&self) -> impl Iterator<Item = (Position, Card)> {
        Position::all()
            .filter_map(|at| Some((at, self.card(at).filter(|&card| card != Card::Voltorb)?)))
    }

    pub(super) fn flips(&self) -> u8 {
        self.numbers().count() as u8
    }

    pub(super) fn coins(&self, rules: Rules) -> u64 {
        let cards = self.cards.iter().flatten();
        rules.coins(
            cards.clone().map(|card| u64::from(card.number())).product(),
            cards.count() as u8,
        )
    }

    /// An error when a card, a Voltorb included, doesn't fit the clues.
    pub(super) fn puzzle(&self) -> Option<Result<Puzzle, RevealError>> {
        let puzzle = self
            .numbers()
            .try_fold(Puzzle::new(self.clues?), |puzzle, (at, card)| puzzle.reveal(at, card));
        let mut voltorbs = Position::all().filter(|&at| self.card(at) == Some(Card::Voltorb));
        Some(puzzle.and_then(|puzzle| {
            voltorbs.try_for_each(|at| puzzle.check(at, Card::Voltorb)).map(|()| puzzle)
        }))
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        if self.cards.contains(&Some(Card::Voltorb)) {
            return Some(Outcome::Lost);
        }
        self.puzzle()?.ok()?.is_won().then_some(Outcome::Won)
    }

    pub(super) fn query(&self, rules: Rules) -> Option<Query> {
        let puzzle = self.puzzle()?.ok().filter(|_| self.outcome().is_none())?;
        let prior =
            if self.from_clues_alone { Prior::CluesAlone } else { prior(rules, self.level) };
        Some(Query { puzzle, prior, depth: Depth::BestCard })
    }

    /// A round that is left unfinished counts as cashed out, where the rules have that.
    pub(super) fn next_round(&self, rules: Rules) -> Self {
        let Some(outcome) =
            self.outcome().or(rules.allows_cash_out().then_some(Outcome::CashedOut))
        else {
            return Self { level: self.level, ..Self::default() };
        };
        let level =
            self.level.map(|level| rules.next_level(level, outcome, self.flips(), self.streak));
        Self {
            level,
            streak: rules.next_streak(self.streak, outcome, self.flips()),
            ..Self::default()
        }
    }
}
