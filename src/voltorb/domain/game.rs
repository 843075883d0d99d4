//! A whole game: rounds, coins and levels.

use thiserror::Error;

use super::{Board, Card, Level, Marks, Outcome, Position, Round, Rules, Setup};

/// Something that a player does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Turns a card face up.
    Flip(Position),
    /// Replaces the marks on the card at this position with the given marks.
    Mark(Position, Marks),
    /// Clears a card's marks.
    Unmark(Position),
    /// Ends the round and takes its coins.
    CashOut,
    /// Deals the next round once this one has ended.
    NextRound,
    /// Ends the game. The coins of an unfinished round aren't added.
    Exit,
}

/// What a [`Command`] did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The card is now face up.
    Flipped(Position, Card),
    /// The card now has these marks.
    Marked(Position, Marks),
    /// The card's marks are gone.
    Unmarked(Position),
    /// Nothing changed: the card had no marks.
    NotMarked(Position),
    /// Nothing changed: the card is face up.
    AlreadyFlipped(Position),
    /// The player ended the round early and kept its coins.
    CashedOut,
    /// A new board is dealt.
    RoundStarted,
    /// The game ended.
    Exited,
}

/// Why a [`Command`] was refused. A refused command leaves the game unchanged.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum GameError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The round has ended.
    #[error("the round is over")]
    RoundOver,
    /// The round hasn't ended.
    #[error("the round is still in play")]
    RoundInPlay,
    /// These rules have no cashing out.
    #[error("cashing out is offered only under the original rules")]
    NoCashOut,
}

/// How a round went.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoundSummary {
    /// The level that the round was played on.
    pub level: Level,
    /// How the round ended.
    pub outcome: Outcome,
    /// How many number cards were flipped.
    pub flips: u8,
    /// The coins that the round paid.
    pub coins: u64,
}

/// What a game carries from one round to the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Progress {
    rounds: u32,
    level: Level,
    coins: u64,
    streak: u32,
}

impl Progress {
    fn first(setup: &Setup) -> Self {
        Self { rounds: 0, level: setup.level(), coins: 0, streak: 0 }
    }

    fn after(self, rules: Rules, round: &RoundSummary) -> Self {
        Self {
            rounds: self.rounds.saturating_add(1),
            level: rules.next_level(self.level, round.outcome, round.flips, self.streak),
            coins: rules.capped(self.coins.saturating_add(round.coins)),
            streak: rules.next_streak(self.streak, round.outcome, round.flips),
        }
    }

    fn is_final(self, rules: Rules) -> bool {
        rules.round_limit() == Some(self.rounds) || rules.coin_cap() == Some(self.coins)
    }

    fn admits(self, rules: Rules, round: &RoundSummary) -> bool {
        let pays = |twos: u8, threes: u8| {
            let product = 2u64.pow(twos.into()) * 3u64.pow(threes.into());
            twos + threes <= round.flips && rules.coins(product, round.flips) == round.coins
        };
        let explains = |recipe: &super::recipe::Recipe| match round.outcome {
            _ if round.flips > 25 - recipe.voltorbs => false,
            Outcome::Won => pays(recipe.twos, recipe.threes),
            Outcome::Lost => round.coins == 0,
            Outcome::CashedOut => {
                rules.allows_cash_out()
                    && (0..=recipe.twos).any(|twos| (0..=recipe.threes).any(|n| pays(twos, n)))
            }
        };
        round.level == self.level && rules.recipes(self.level).iter().any(explains)
    }
}

/// A game of Voltorb Flip. See the [module](super) for an example.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    /// As it was before the current round.
    progress: Progress,
    round: Round,
    exited: bool,
}

impl Game {
    /// Deals the first round.
    pub fn new(setup: Setup) -> Self {
        let round = Round::new(setup.deal(1));
        Self { setup, progress: Progress::first(&setup), round, exited: false }
    }

    /// `None` if the rules couldn't have led to these rounds or this board.
    pub(crate) fn resume(
        setup: Setup,
        past: impl IntoIterator<Item = RoundSummary>,
        board: Board,
    ) -> Option<Self> {
        let rules = setup.rules();
        let progress = past.into_iter().try_fold(Progress::first(&setup), |progress, round| {
            let next = progress.admits(rules, &round).then(|| progress.after(rules, &round));
            next.filter(|next| !next.is_final(rules))
        })?;
        let game = Self { setup, progress, round: Round::new(board), exited: false };
        rules.deals(progress.level, board).then_some(game)
    }

    pub(crate) fn rewound(&self, flips: usize) -> Self {
        let mut round = Round::new(self.round.board());
        for &at in self.round.moves().iter().take(flips) {
            round.flip(at);
        }
        Self { round, exited: false, ..*self }
    }

    /// Carries out one command.
    pub fn apply(&mut self, command: Command) -> Result<Event, GameError> {
        if self.is_over() {
            return Err(GameError::GameOver);
        }
        match (command, self.round.outcome()) {
            (Command::Exit, _) => {
                self.exited = true;
                Ok(Event::Exited)
            }
            (Command::NextRound, None) => Err(GameError::RoundInPlay),
            (Command::NextRound, Some(_)) => {
                self.progress = self.settled();
                self.round = Round::new(self.setup.deal_at(self.round_number(), self.level()));
                Ok(Event::RoundStarted)
            }
            (_, Some(_)) => Err(GameError::RoundOver),
            (Command::Flip(position), None) => Ok(self.round.flip(position)),
            (Command::Mark(position, marks), None) => Ok(self.round.mark(position, marks)),
            (Command::Unmark(position), None) => Ok(self.round.mark(position, Marks::default())),
            (Command::CashOut, None) if self.rules().allows_cash_out() => Ok(self.round.cash_out()),
            (Command::CashOut, None) => Err(GameError::NoCashOut),
        }
    }

    /// The rules, the seed and the other choices that the game started with.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(crate) fn rules(&self) -> Rules {
        self.setup.rules()
    }

    /// The current round. A round that has ended stays current until [`Command::NextRound`].
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// The current round's number, counted from 1.
    pub fn round_number(&self) -> u32 {
        self.progress.rounds.saturating_add(1)
    }

    /// The current round's level.
    pub fn level(&self) -> Level {
        self.progress.level
    }

    /// The current round's coins.
    pub fn current_coins(&self) -> u64 {
        self.rules().round_coins(&self.round.puzzle(), self.round.outcome())
    }

    /// The coins of all the rounds that have ended.
    pub fn total_coins(&self) -> u64 {
        self.settled().coins
    }

    pub(crate) fn coins_before_round(&self) -> u64 {
        self.progress.coins
    }

    pub(crate) fn streak_before_round(&self) -> u32 {
        self.progress.streak
    }

    /// Returns the number of consecutive rounds that were won or cashed out with at least 8 flips.
    /// A long enough streak takes the player to level 8.
    pub fn streak(&self) -> u32 {
        self.settled().streak
    }

    /// How the current round went, once it has ended.
    pub fn summary(&self) -> Option<RoundSummary> {
        let outcome = self.round.outcome()?;
        let flips = self.round.flips();
        Some(RoundSummary { level: self.level(), outcome, flips, coins: self.current_coins() })
    }

    /// The next round's level, if the current round ends in `outcome` with no further flip.
    pub fn level_after(&self, outcome: Outcome) -> Level {
        self.rules().next_level(self.level(), outcome, self.round.flips(), self.progress.streak)
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.exited || self.settled().is_final(self.rules())
    }

    pub(crate) fn was_exited(&self) -> bool {
        self.exited
    }

    /// The rounds, level, coins and streak so far, counting the current round only if it has ended.
    fn settled(&self) -> Progress {
        self.summary().map_or(self.progress, |round| self.progress.after(self.rules(), &round))
    }
}
