//! What was seen of one round of the real game.

use std::ops::ControlFlow;

use crate::voltorb::domain::{
    Board, Card, Clues, Levels, Outcome, Position, Positions, Puzzle, RevealError, Rules, grids,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct RoundResult {
    pub(crate) outcome: Outcome,
    pub(crate) coins: u64,
    /// Cards that nobody saw may have paid more.
    pub(crate) may_be_more: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    /// A typed position with no card entered since, which may be only a question about it.
    #[default]
    Asked,
    Typed,
    /// Flips may go unseen between pictures.
    Pictured,
}

/// What is known of a round's end, beyond what its cards tell.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum Ending {
    #[default]
    ByTheCards,
    CashedOut,
    /// It ended in one of these ways. The player is asked if there are several.
    Unseen(Vec<RoundResult>),
    /// The player wouldn't say how it ended, or the rules have no name for it.
    Untold,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct SeenRound {
    /// Tells it from the ledger's other rounds.
    pub(crate) number: u32,
    pub(crate) origin: Origin,
    /// The level that was typed or shown for it.
    pub(crate) levels: Option<Levels>,
    pub(crate) clues: Option<Clues>,
    /// A Voltorb here was flipped.
    pub(crate) cards: [Option<Card>; 25],
    /// The card that was entered last.
    pub(crate) last: Option<Position>,
    /// Those that the player has worked out.
    pub(crate) known_voltorbs: Positions,
    pub(crate) ending: Ending,
}

impl SeenRound {
    pub(crate) fn card(&self, at: Position) -> Option<Card> {
        self.cards[at.index()]
    }

    pub(crate) fn flip(&mut self, at: Position, card: Card) {
        self.clear(at);
        self.cards[at.index()] = Some(card);
        self.last = Some(at);
    }

    pub(crate) fn note_voltorb(&mut self, at: Position) {
        self.clear(at);
        self.known_voltorbs = self.known_voltorbs | at.into();
    }

    pub(crate) fn clear(&mut self, at: Position) {
        self.cards[at.index()] = None;
        self.known_voltorbs = self.known_voltorbs - at.into();
        if self.last == Some(at) {
            self.last = Position::all().find(|&other| self.card(other).is_some());
        }
    }

    /// Replaces the clues and all the cards.
    pub(crate) fn show(&mut self, puzzle: &Puzzle) {
        self.clues = Some(*puzzle.clues());
        for at in Position::all() {
            self.cards[at.index()] = puzzle.card(at);
        }
        self.known_voltorbs = puzzle.known_voltorbs();
        self.last = None;
        self.ending = Ending::ByTheCards;
    }

    pub(crate) fn flips(&self) -> u8 {
        self.cards.iter().flatten().filter(|&&card| card != Card::Voltorb).count() as u8
    }

    /// `None` without clues.
    pub(crate) fn puzzle(&self) -> Option<Result<Puzzle, RevealError>> {
        // The last card is the likeliest mistake, so it goes in last and any error names it.
        let older = Position::all().filter(|&at| Some(at) != self.last);
        let add = |puzzle: Puzzle, at| match self.card(at) {
            Some(Card::Voltorb) => puzzle.with_voltorb(at),
            Some(card) => puzzle.reveal(at, card),
            None if self.known_voltorbs.contains(at) => puzzle.with_voltorb(at),
            None => Ok(puzzle),
        };
        Some(older.chain(self.last).try_fold(Puzzle::new(self.clues?), add))
    }

    fn outcome_by_the_cards(&self) -> Option<Outcome> {
        let is_won = self.puzzle()?.ok()?.is_won();
        if self.cards.contains(&Some(Card::Voltorb)) {
            Some(Outcome::Lost)
        } else {
            is_won.then_some(Outcome::Won)
        }
    }

    pub(crate) fn is_in_play(&self) -> bool {
        self.ending == Ending::ByTheCards && self.outcome_by_the_cards().is_none()
    }

    /// What the round pays if it ends now.
    pub(crate) fn coins(&self, rules: Rules) -> u64 {
        let puzzle = self.puzzle().and_then(Result::ok);
        puzzle.map_or(0, |puzzle| rules.round_coins(&puzzle, self.outcome_by_the_cards()))
    }

    /// How the round ended, if that is known.
    pub(crate) fn result(&self, rules: Rules) -> Option<RoundResult> {
        let outcome = match &self.ending {
            Ending::ByTheCards => self.outcome_by_the_cards()?,
            Ending::CashedOut => Outcome::CashedOut,
            Ending::Unseen(results) => {
                return results.first().copied().filter(|_| results.len() == 1);
            }
            Ending::Untold => return None,
        };
        Some(RoundResult { outcome, coins: self.coins(rules), may_be_more: false })
    }

    /// The ways in which the round can have ended unseen, if it was on one of `levels`. `revealed`
    /// is its whole board, if the game showed that.
    pub(crate) fn possible_results(
        &self,
        rules: Rules,
        levels: Levels,
        revealed: Option<Board>,
    ) -> Vec<RoundResult> {
        let mut wins = self.possible_wins(rules, levels, revealed);
        wins.sort_unstable();
        let win = wins.first().map(|&coins| RoundResult {
            outcome: Outcome::Won,
            coins,
            may_be_more: wins.last() > Some(&coins),
        });
        let cash_out = rules.allows_cash_out().then(|| RoundResult {
            outcome: Outcome::CashedOut,
            coins: self.coins(rules),
            may_be_more: self.origin == Origin::Pictured,
        });
        let loss = RoundResult { outcome: Outcome::Lost, coins: 0, may_be_more: false };
        win.into_iter().chain(cash_out).chain([loss]).collect()
    }

    fn possible_wins(&self, rules: Rules, levels: Levels, revealed: Option<Board>) -> Vec<u64> {
        let Some(Ok(puzzle)) = self.puzzle() else { return Vec::new() };
        let coins = |board: Board| {
            rules.round_coins(&Puzzle::showing(board, board.multipliers()), Some(Outcome::Won))
        };
        if let Some(board) = revealed {
            return vec![coins(board)];
        }
        let dealers = levels.dealing(&puzzle, rules);
        let recipes: Vec<_> = dealers.iter().flat_map(|level| rules.recipes(level)).collect();
        let mut wins = Vec::new();
        _ = grids::visit::<()>(&puzzle, Positions::NONE, |board| {
            if recipes.is_empty() || recipes.iter().any(|recipe| recipe.deals(board)) {
                wins.push(coins(board));
            }
            ControlFlow::Continue(())
        });
        wins
    }
}
