//! One bridge game with its seed: either a single crossing, or a run of ever longer bridges.

use crate::bridge::domain::{
    Bridge, BridgeGame, BridgeMaker, BridgeRandomNumberGenerator, BridgeRun, GameError, Length,
};
use crate::seed::{Origin, Seed};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Play {
    pub(crate) seed: Seed,
    /// The bridge's length, if `--length` or the daily game fixed it in advance.
    pub(crate) preset: Option<Length>,
    pub(super) course: Course,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Course {
    Unbuilt,
    Crossing(BridgeGame),
    Run(BridgeRun),
}

impl Play {
    pub(crate) fn new(seed: Seed, preset: Option<Length>) -> Self {
        let preset = seed.date().map(|_| Length::DAILY).or(preset);
        let mut play = Self { seed, preset, course: Course::Unbuilt };
        if let Some(length) = preset {
            play.begin(length);
        }
        play
    }

    pub(crate) fn practice(bridge: Bridge) -> Self {
        Self {
            seed: Seed::chosen(0).for_practice(),
            preset: None,
            course: Course::Crossing(BridgeGame::new(bridge)),
        }
    }

    pub(crate) fn new_run(seed: Seed) -> Self {
        let whole = BridgeMaker::new(BridgeRandomNumberGenerator::for_run(seed.number))
            .make_bridge(Length::MAX);
        Self { seed, preset: None, course: Course::Run(BridgeRun::new(whole)) }
    }

    /// A new game in the same mode.
    pub(crate) fn again(&self) -> Self {
        self.run().map_or_else(|| self.new_crossing(), |_| Self::new_run(Seed::random()))
    }

    /// Keeps the length that `--length` gave.
    pub(crate) fn new_crossing(&self) -> Self {
        Self::new(Seed::random(), self.preset.filter(|_| self.seed.date().is_none()))
    }

    pub(crate) fn game(&self) -> Option<&BridgeGame> {
        match &self.course {
            Course::Unbuilt => None,
            Course::Crossing(game) => Some(game),
            Course::Run(run) => Some(run.game()),
        }
    }

    pub(crate) fn run(&self) -> Option<&BridgeRun> {
        if let Course::Run(run) = &self.course { Some(run) } else { None }
    }

    pub(crate) fn lengthen(&mut self) {
        if let Course::Run(run) = &mut self.course {
            run.lengthen();
        }
    }

    pub(crate) fn begin(&mut self, length: Length) {
        let mut maker = BridgeMaker::new(BridgeRandomNumberGenerator::new(self.seed.number));
        self.course = Course::Crossing(BridgeGame::new(maker.make_bridge(length)));
    }

    pub(crate) fn apply<R>(
        &mut self,
        command: impl FnOnce(&mut BridgeGame) -> Result<R, GameError>,
    ) -> Result<R, GameError> {
        match &mut self.course {
            Course::Unbuilt => Err(GameError::GameOver),
            Course::Crossing(game) => command(game),
            Course::Run(run) => run.apply(command),
        }
    }

    /// Returns the id under which this game's result is stored.
    pub(super) fn record_id(&self) -> Option<String> {
        Some(self.run().map_or("", |_| "run-").to_owned() + &self.seed.record_id()?)
    }

    pub(crate) fn replay_command(&self, bridge: &Bridge) -> String {
        match self.seed.origin {
            _ if self.run().is_some() => format!("bridge-tui --run --seed {}", self.seed.number),
            Origin::Practice => format!("bridge-tui --bridge {bridge}"),
            _ => format!("bridge-tui --seed {} --length {}", self.seed.number, bridge.length()),
        }
    }
}
