//! A game together with its seed and the rounds behind it.

use super::advice::{Depth, Query};
use super::domain::{Command, Event, Game, GameError, Level, RoundSummary, Rules, Setup};
use super::solver::Prior;
use super::text::Text;
use crate::language::Phrase;
use crate::seed::{Origin, Seed};
use crate::terminal::Common;

pub(super) const DAILY_RULES: Rules = Rules::Classic;

/// A round that has ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct PlayedRound {
    pub(super) summary: RoundSummary,
    /// Odds or a hint were shown during it.
    pub(super) assisted: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Play {
    pub(super) seed: Seed,
    pub(super) game: Game,
    /// The rounds before the current one.
    pub(super) history: Vec<PlayedRound>,
    pub(super) assisted: bool,
}

pub(super) fn setup(rules: Rules, no_guess: bool, seed: u64) -> Setup {
    if no_guess { Setup::no_guess(rules, seed) } else { Setup::new(rules, seed) }
}

impl Play {
    pub(super) fn new(seed: Seed, rules: Rules, no_guess: bool) -> Self {
        Self::start(seed, setup(rules, no_guess, seed.number))
    }

    pub(super) fn start(seed: Seed, setup: Setup) -> Self {
        Self { seed, game: Game::new(setup), history: Vec::new(), assisted: false }
    }

    /// A game like this one, with a new seed.
    pub(super) fn again(&self) -> Self {
        let (old, seed) = (self.game.setup(), Seed::random());
        let setup = setup(old.rules(), old.is_no_guess(), seed.number);
        match setup.with_level(old.level()) {
            Ok(setup) if old.level() > Level::FIRST => Self::start(seed.for_practice(), setup),
            _ => Self::start(seed, setup),
        }
    }

    pub(super) fn apply(&mut self, command: Command) -> Result<Event, GameError> {
        let ended = self.current_round();
        let event = self.game.apply(command)?;
        if event == Event::RoundStarted {
            self.history.extend(ended);
            self.assisted = false;
        }
        Ok(event)
    }

    /// For a game whose earlier rounds nothing will show or record, so that it takes no more
    /// memory however long it goes on.
    pub(super) fn forget_history(&mut self) {
        self.history.clear();
    }

    fn current_round(&self) -> Option<PlayedRound> {
        self.game.summary().map(|summary| PlayedRound { summary, assisted: self.assisted })
    }

    /// Every round that has ended.
    pub(super) fn rounds(&self) -> impl Iterator<Item = PlayedRound> {
        self.history.iter().copied().chain(self.current_round())
    }

    pub(super) fn was_ever_assisted(&self) -> bool {
        self.assisted || self.history.iter().any(|round| round.assisted)
    }

    /// What to ask the solver about the current round.
    pub(super) fn query(&self) -> Query {
        let (game, puzzle) = (&self.game, self.game.round().puzzle());
        if game.setup().is_no_guess() {
            return Query { puzzle, prior: Prior::CluesAlone, depth: Depth::Certainties };
        }
        let is_dealt = game.rules().deals(game.level(), game.round().board());
        let prior =
            if is_dealt { Prior::Level(game.rules(), game.level()) } else { Prior::CluesAlone };
        Query { puzzle, prior, depth: Depth::BestCard }
    }

    /// Says which game this is.
    pub(super) fn label(&self) -> Phrase {
        let setup = self.game.setup();
        Text::kind(setup.rules(), setup.is_no_guess()).then_some(" · ", Common::of_seed(self.seed))
    }

    /// The command that deals the same boards.
    pub(super) fn replay_command(&self) -> String {
        let setup = self.game.setup();
        let is_practice = self.seed.origin == Origin::Practice;
        let flags = [
            Some(format!("voltorb-tui --rules {} --seed {}", setup.rules().name(), setup.seed())),
            setup.is_no_guess().then(|| "--no-guess".to_owned()),
            (is_practice && setup.level() > Level::FIRST)
                .then(|| format!("--level {}", setup.level())),
            setup.first_board().map(|board| format!("--board {board}")),
        ];
        flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
