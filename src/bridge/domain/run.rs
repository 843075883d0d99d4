//! Run mode, a memory game. Each time the player crosses the bridge, they must cross it again with
//! one more step added.

use super::{Bridge, BridgeGame, GameError, Length, Outcome};

pub(crate) const LIVES: u32 = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct BridgeRun {
    whole: Bridge,
    /// Its attempts and falls include those on the earlier, shorter bridges.
    game: BridgeGame,
    has_stopped: bool,
}

impl BridgeRun {
    pub(crate) fn new(whole: Bridge) -> Self {
        Self { game: BridgeGame::new(whole.first_steps(Length::MIN)), whole, has_stopped: false }
    }

    /// Rebuilds a `BridgeRun` from saved parts.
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

    pub(crate) fn apply<R>(
        &mut self,
        command: impl FnOnce(&mut BridgeGame) -> Result<R, GameError>,
    ) -> Result<R, GameError> {
        if self.is_over() {
            return Err(GameError::GameOver);
        }
        command(&mut self.game)
    }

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

    /// Returns the length of the longest bridge that the player has crossed, or 0 if there is none
    /// yet.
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

    pub(crate) fn stop(&mut self) {
        self.has_stopped = true;
    }
}
