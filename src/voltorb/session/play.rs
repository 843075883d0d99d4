//! A game together with its seed and the rounds behind it.

use crate::seed::{Origin, Seed};
use crate::settings::DefaultRules;
use crate::voltorb::analysis::{Depth, Query};
use crate::voltorb::domain::{Command, Event, Game, GameError, Level, RoundSummary, Rules, Setup};
use crate::voltorb::solver::Prior;

pub(crate) const DAILY_RULES: Rules = Rules::Classic;

/// A round that has ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PlayedRound {
    pub(crate) summary: RoundSummary,
    /// Odds or a hint were shown during it.
    pub(crate) assisted: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Play {
    pub(crate) seed: Seed,
    pub(crate) game: Game,
    /// The rounds before the current one.
    pub(crate) history: Vec<PlayedRound>,
    pub(crate) assisted: bool,
}

pub(crate) fn setup(rules: Rules, no_guess: bool, seed: u64) -> Setup {
    if no_guess { Setup::no_guess(rules, seed) } else { Setup::new(rules, seed) }
}

impl Play {
    pub(crate) fn new(seed: Seed, rules: Rules, no_guess: bool) -> Self {
        Self::start(seed, setup(rules, no_guess, seed.number))
    }

    pub(crate) fn start(seed: Seed, setup: Setup) -> Self {
        Self { seed, game: Game::new(setup), history: Vec::new(), assisted: false }
    }

    /// A game like this one, with a new seed.
    pub(crate) fn again(&self) -> Self {
        let (old, seed) = (self.game.setup(), Seed::random());
        let setup = setup(old.rules(), old.is_no_guess(), seed.number);
        match setup.with_level(old.level()) {
            Ok(setup) if old.level() > Level::FIRST => Self::start(seed.for_practice(), setup),
            _ => Self::start(seed, setup),
        }
    }

    pub(crate) fn apply(&mut self, command: Command) -> Result<Event, GameError> {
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
    pub(crate) fn forget_history(&mut self) {
        self.history.clear();
    }

    fn current_round(&self) -> Option<PlayedRound> {
        self.game.summary().map(|summary| PlayedRound { summary, assisted: self.assisted })
    }

    /// Every round that has ended.
    pub(crate) fn rounds(&self) -> impl Iterator<Item = PlayedRound> {
        self.history.iter().copied().chain(self.current_round())
    }

    pub(crate) fn was_ever_assisted(&self) -> bool {
        self.assisted || self.history.iter().any(|round| round.assisted)
    }

    /// What to ask about the current round.
    pub(crate) fn query(&self) -> Query {
        let (rules, level, round) = (self.game.rules(), self.game.level(), self.game.round());
        let (prior, depth) =
            match (self.game.setup().is_no_guess(), rules.deals(level, round.board())) {
                (true, _) => (Prior::CluesAlone, Depth::Certainties),
                (false, true) => (Prior::Level(rules, level), Depth::BestCard),
                (false, false) => (Prior::CluesAlone, Depth::BestCard),
            };
        Query { puzzle: round.puzzle(), rules, prior, depth }
    }

    /// The command that deals the same boards.
    pub(crate) fn replay_command(&self) -> String {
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

impl From<DefaultRules> for Rules {
    fn from(setting: DefaultRules) -> Self {
        match setting {
            DefaultRules::Classic => Self::Classic,
            DefaultRules::Original => Self::Original,
        }
    }
}
