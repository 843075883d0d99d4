//! A game from before its length is known, with the set-up that it was started with.

use crate::bridge::domain::{
    Bridge, BridgeGame, BridgeMaker, BridgeRandomNumberGenerator, GameError, Length,
};
use crate::seed::{Origin, Seed};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Play {
    pub(crate) seed: Seed,
    /// The length, if the set-up fixes it.
    pub(crate) preset: Option<Length>,
    /// `None` while the length is being asked for.
    pub(crate) game: Option<BridgeGame>,
}

impl Play {
    pub(crate) fn new(seed: Seed, preset: Option<Length>) -> Self {
        let preset = seed.date().map(|_| Length::DAILY).or(preset);
        let mut play = Self { seed, preset, game: None };
        if let Some(length) = preset {
            play.begin(length);
        }
        play
    }

    pub(crate) fn practice(bridge: Bridge) -> Self {
        Self {
            seed: Seed::chosen(0).for_practice(),
            preset: None,
            game: Some(BridgeGame::new(bridge)),
        }
    }

    /// Makes the seed's bridge of this length.
    pub(crate) fn begin(&mut self, length: Length) {
        let mut maker = BridgeMaker::new(BridgeRandomNumberGenerator::new(self.seed.number));
        self.game = Some(BridgeGame::new(maker.make_bridge(length)));
    }

    pub(crate) fn apply<R>(
        &mut self,
        command: impl FnOnce(&mut BridgeGame) -> Result<R, GameError>,
    ) -> Result<R, GameError> {
        self.game.as_mut().map_or(Err(GameError::GameOver), command)
    }

    /// The command that gives the same bridge.
    pub(crate) fn replay_command(&self, bridge: &Bridge) -> String {
        match self.seed.origin {
            Origin::Practice => format!("bridge-tui --bridge {bridge}"),
            _ => format!("bridge-tui --seed {} --length {}", self.seed.number, bridge.length()),
        }
    }
}
