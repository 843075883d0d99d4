//! A game from before its length is known, with the set-up that it was started with.

use super::domain::{
    Bridge, BridgeGame, BridgeMaker, BridgeRandomNumberGenerator, GameError, Length,
};
use super::text::Text;
use crate::language::Phrase;
use crate::seed::{Origin, Seed};
use crate::terminal::Common;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Play {
    pub(super) seed: Seed,
    /// The length, if the set-up fixes it.
    pub(super) preset: Option<Length>,
    /// `None` while the length is being asked for.
    pub(super) game: Option<BridgeGame>,
}

impl Play {
    pub(super) fn new(seed: Seed, preset: Option<Length>) -> Self {
        let preset = seed.date().map(|_| Length::DAILY).or(preset);
        let mut play = Self { seed, preset, game: None };
        if let Some(length) = preset {
            play.begin(length);
        }
        play
    }

    pub(super) fn practice(bridge: Bridge) -> Self {
        Self {
            seed: Seed::chosen(0).for_practice(),
            preset: None,
            game: Some(BridgeGame::new(bridge)),
        }
    }

    /// Makes the seed's bridge of this length.
    pub(super) fn begin(&mut self, length: Length) {
        let mut maker = BridgeMaker::new(BridgeRandomNumberGenerator::new(self.seed.number));
        self.game = Some(BridgeGame::new(maker.make_bridge(length)));
    }

    pub(super) fn apply<R>(
        &mut self,
        command: impl FnOnce(&mut BridgeGame) -> Result<R, GameError>,
    ) -> Result<R, GameError> {
        self.game.as_mut().map_or(Err(GameError::GameOver), command)
    }

    /// Says which game this is.
    pub(super) fn label(&self) -> Phrase {
        let steps = self.game.as_ref().map(|game| Phrase::of(Text::Steps(game.bridge().length())));
        match (steps, Common::of_seed(self.seed)) {
            (Some(steps), Some(origin)) => steps.then(" · ", origin),
            (steps, origin) => steps.or(origin.map(Phrase::of)).unwrap_or_default(),
        }
    }

    /// The command that gives the same bridge.
    pub(super) fn replay_command(&self, bridge: &Bridge) -> String {
        match self.seed.origin {
            Origin::Practice => format!("bridge-tui --bridge {bridge}"),
            _ => format!("bridge-tui --seed {} --length {}", self.seed.number, bridge.length()),
        }
    }
}
