//! A round of the real game, as far as the player has reported it. Its hidden cards are unknown.

use super::PossibleLevels;
use crate::voltorb::domain::{
    Card, Clues, Level, Outcome, Position, Positions, Puzzle, RevealError, Rules,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct ObservedRound {
    /// The levels that this round could be on, judging only by earlier rounds or by what the player
    /// said. Unlike `levels`, this ignores the round's own clues and cards.
    pub(crate) expected_levels: PossibleLevels,
    /// The levels that this round may be on, given the clues and cards entered so far. The set is
    /// recomputed after each input, so fixing a mistyped card or clue also fixes the set.
    pub(crate) levels: PossibleLevels,
    /// The streak before this round.
    pub(crate) streak: u32,
    /// The round's clues, or `None` until they are entered.
    pub(crate) clues: Option<Clues>,
    /// The face-up cards. A Voltorb here was flipped, and lost the round.
    pub(crate) cards: [Option<Card>; 25],
    /// The position of the card that the player entered most recently. `None` if the player has
    /// entered no card yet, or has just entered the whole board at once.
    pub(crate) last: Option<Position>,
    /// The face-down cards that the player has worked out to be Voltorbs.
    pub(crate) known_voltorbs: Positions,
    /// Whether the board was read from a screenshot, and is one that the original game never deals
    /// at any level. The odds for such a board are worked out from its clues alone.
    pub(crate) fits_no_level: bool,
}

impl ObservedRound {
    /// Creates a round whose clues haven't been entered yet.
    pub(crate) fn new(levels: PossibleLevels, streak: u32) -> Self {
        Self {
            expected_levels: levels,
            levels,
            streak,
            clues: None,
            cards: [None; 25],
            last: None,
            known_voltorbs: Positions::NONE,
            fits_no_level: false,
        }
    }

    /// The level, if it is known.
    pub(crate) fn level(&self) -> Option<Level> {
        self.levels.known()
    }

    pub(crate) fn expect_levels(&mut self, levels: PossibleLevels) {
        self.expected_levels = levels;
        self.levels = levels;
    }

    pub(crate) fn card(&self, position: Position) -> Option<Card> {
        self.cards[position.index()]
    }

    /// Records a card as face up, replacing anything entered for that position before.
    pub(crate) fn flip(&mut self, position: Position, card: Card) {
        self.clear(position);
        self.cards[position.index()] = Some(card);
        self.last = Some(position);
    }

    /// Records that a face-down card is a Voltorb, replacing anything entered for that position
    /// before.
    pub(crate) fn note_voltorb(&mut self, position: Position) {
        self.clear(position);
        self.known_voltorbs = self.known_voltorbs | position.into();
    }

    pub(crate) fn clear(&mut self, position: Position) {
        self.cards[position.index()] = None;
        self.known_voltorbs = self.known_voltorbs - position.into();
        if self.last == Some(position) {
            self.last = Position::all().find(|&other| self.card(other).is_some());
        }
    }

    /// Replaces the clues, and keeps the cards. The `fits_no_level` flag means that the original game
    /// never deals this board. Different clues describe a different board, so they clear the flag.
    pub(crate) fn set_clues(&mut self, clues: Clues) {
        self.fits_no_level &= self.clues == Some(clues);
        self.clues = Some(clues);
    }

    /// Replaces the clues and all the cards with those of `puzzle`.
    pub(crate) fn show(&mut self, puzzle: &Puzzle) {
        self.set_clues(*puzzle.clues());
        for position in Position::all() {
            self.cards[position.index()] = puzzle.card(position);
        }
        self.known_voltorbs = puzzle.known_voltorbs();
        self.last = None;
    }

    /// How many number cards are face up.
    pub(crate) fn flips(&self) -> u8 {
        self.cards.iter().flatten().filter(|&&card| card != Card::Voltorb).count() as u8
    }

    /// What the round pays if it ends now.
    pub(crate) fn coins(&self, rules: Rules) -> u64 {
        let puzzle = self.puzzle().and_then(Result::ok);
        puzzle.map_or(0, |puzzle| rules.round_coins(&puzzle, self.outcome()))
    }

    /// Combines the clues and the cards into a `Puzzle`. Returns `None` if there are no clues yet,
    /// and an error if a card contradicts them.
    pub(crate) fn puzzle(&self) -> Option<Result<Puzzle, RevealError>> {
        // The card entered last is the most likely to be a mistake. Add it last, so that any error
        // names that card.
        let older = Position::all().filter(|&at| Some(at) != self.last);
        let add = |puzzle: Puzzle, at| match self.card(at) {
            Some(Card::Voltorb) => puzzle.with_voltorb(at),
            Some(card) => puzzle.reveal(at, card),
            None if self.known_voltorbs.contains(at) => puzzle.with_voltorb(at),
            None => Ok(puzzle),
        };
        Some(older.chain(self.last).try_fold(Puzzle::new(self.clues?), add))
    }

    /// Returns whether the face-up cards mean that the round was won or lost. `None` if the round
    /// is unfinished, or if the cards contradict the clues.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let is_won = self.puzzle()?.ok()?.is_won();
        if self.cards.contains(&Some(Card::Voltorb)) {
            Some(Outcome::Lost)
        } else {
            is_won.then_some(Outcome::Won)
        }
    }

    /// The round that follows if this one ends in `outcome`, with `flips` number cards face up.
    pub(crate) fn next(&self, rules: Rules, outcome: Outcome, flips: u8) -> Self {
        let next_level = |level| rules.next_level(level, outcome, flips, self.streak);
        let levels = self.levels.iter().map(next_level).collect();
        Self::new(levels, rules.next_streak(self.streak, outcome, flips))
    }
}
