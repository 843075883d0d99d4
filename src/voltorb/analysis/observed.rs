//! A round of the real game, as far as the player has told of it. Its hidden cards are unknown.

use crate::voltorb::domain::{
    Card, Clues, Level, Outcome, Position, Positions, Puzzle, RevealError, Rules,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct ObservedRound {
    /// `None` when it is unknown.
    pub(crate) level: Option<Level>,
    /// `None` until they are typed.
    pub(crate) clues: Option<Clues>,
    pub(crate) cards: [Option<Card>; 25],
    /// The card that was entered last. If the cards don't fit, it is the likeliest slip.
    pub(crate) last: Option<Position>,
    /// Worked out, not flipped.
    pub(crate) known_voltorbs: Positions,
    pub(crate) streak: u32,
    pub(crate) from_clues_alone: bool,
}

impl ObservedRound {
    pub(crate) fn card(&self, position: Position) -> Option<Card> {
        self.cards[position.index()]
    }

    pub(crate) fn with_card(mut self, position: Position, card: Option<Card>) -> Self {
        self.cards[position.index()] = card;
        self.last = card.map(|_| position);
        self
    }

    pub(crate) fn with_position(self, puzzle: &Puzzle, level: Option<Level>) -> Self {
        let blank =
            Self { level, clues: Some(*puzzle.clues()), streak: self.streak, ..Self::default() };
        let round = Position::all().fold(blank, |round, at| round.with_card(at, puzzle.card(at)));
        Self { known_voltorbs: puzzle.known_voltorbs(), last: None, ..round }
    }

    fn numbers(&self) -> impl Iterator<Item = (Position, Card)> {
        Position::all()
            .filter_map(|at| Some((at, self.card(at).filter(|&card| card != Card::Voltorb)?)))
    }

    pub(crate) fn flips(&self) -> u8 {
        self.numbers().count() as u8
    }

    pub(crate) fn coins(&self, rules: Rules) -> u64 {
        self.puzzle()
            .and_then(Result::ok)
            .map_or(0, |puzzle| rules.round_coins(&puzzle, self.outcome()))
    }

    /// An error when a card, a Voltorb included, doesn't fit the clues. The last card is checked last.
    pub(crate) fn puzzle(&self) -> Option<Result<Puzzle, RevealError>> {
        let mut in_order = Position::all().filter(|&at| Some(at) != self.last).chain(self.last);
        Some(in_order.try_fold(Puzzle::new(self.clues?), |puzzle, at| match self.card(at) {
            Some(Card::Voltorb) => puzzle.with_voltorb(at),
            Some(card) => puzzle.reveal(at, card),
            None if self.known_voltorbs.contains(at) => puzzle.with_voltorb(at),
            None => Ok(puzzle),
        }))
    }

    /// `None` also while the cards don't fit the clues.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let is_won = self.puzzle()?.ok()?.is_won();
        if self.cards.contains(&Some(Card::Voltorb)) {
            Some(Outcome::Lost)
        } else {
            is_won.then_some(Outcome::Won)
        }
    }

    /// A round that is left unfinished counts as cashed out, where the rules have that.
    pub(crate) fn next_round(&self, rules: Rules) -> Self {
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
