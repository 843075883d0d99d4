//! The run: a game of memory, on a bridge that grows by a step with each crossing.

use super::{Bridge, BridgeGame, GameError, Length, Outcome};

pub(crate) const LIVES: u32 = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct BridgeRun {
    /// The bridge as it will be at its longest.
    whole: Bridge,
    /// The game on the part of the bridge that is built so far. Its attempts and slips count from
    /// the start of the run.
    game: BridgeGame,
    has_stopped: bool,
}

impl BridgeRun {
    pub(crate) fn new(whole: Bridge) -> Self {
        Self { game: BridgeGame::new(whole.first_steps(Length::MIN)), whole, has_stopped: false }
    }

    /// Rebuilds a saved run. `None` if no real run could have reached this state.
    pub(crate) fn resume(whole: Bridge, game: BridgeGame, has_stopped: bool) -> Option<Self> {
        let fits = whole.length() == Length::MAX
            && whole.first_steps(game.bridge().length()) == *game.bridge();
        let is_possible = game.slips() < LIVES || game.slips() == LIVES && game.has_fallen();
        (fits && is_possible).then_some(Self { whole, game, has_stopped })
    }

    pub(crate) fn whole(&self) -> &Bridge {
        &self.whole
    }

    pub(crate) fn game(&self) -> &BridgeGame {
        &self.game
    }

    /// Gives a command to the game on the bridge so far.
    pub(crate) fn apply<R>(
        &mut self,
        command: impl FnOnce(&mut BridgeGame) -> Result<R, GameError>,
    ) -> Result<R, GameError> {
        if self.is_over() {
            return Err(GameError::GameOver);
        }
        command(&mut self.game)
    }

    /// After a crossing, adds a step and goes back to the left. Otherwise it does nothing.
    pub(crate) fn lengthen(&mut self) {
        let length =
            Length::new(self.score() + 1).ok().filter(|_| self.has_crossed() && !self.is_over());
        let longer = length.map(|length| BridgeGame::new(self.whole.first_steps(length)));
        if let Some(game) = longer.and_then(|game| game.with_tally(self.game.tally())) {
            self.game = game;
        }
    }

    pub(crate) fn has_crossed(&self) -> bool {
        self.game.outcome() == Some(Outcome::Success)
    }

    pub(crate) fn lives(&self) -> u32 {
        LIVES.saturating_sub(self.game.slips())
    }

    /// The longest bridge crossed, or 0.
    pub(crate) fn score(&self) -> usize {
        match (self.has_crossed(), self.game.bridge().length()) {
            (true, length) => length.get(),
            (false, Length::MIN) => 0,
            (false, length) => length.get() - 1,
        }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.score() == Length::MAX.get()
    }

    pub(crate) fn is_over(&self) -> bool {
        let has_quit = self.has_stopped || self.game.outcome() == Some(Outcome::Failure);
        has_quit || self.lives() == 0 || self.is_complete()
    }

    /// Ends it wherever the player stands.
    pub(crate) fn stop(&mut self) {
        self.has_stopped = true;
    }
}
