//! The bridge's save and record formats.

use serde::{Deserialize, Serialize};

use super::play::Play;
use crate::bridge::domain::{BridgeGame, Length, Outcome, Tally};
use crate::seed::Seed;
use crate::storage::Saved;

#[derive(Serialize, Deserialize)]
pub(crate) struct State {
    #[serde(flatten)]
    seed: Seed,
    preset_length: Option<usize>,
    bridge: String,
    trail: String,
    attempts: u32,
    slips: u32,
    revealed: usize,
    gave_up: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) length: usize,
    pub(crate) crossed: bool,
    pub(crate) attempts: u32,
    pub(crate) slips: u32,
}

impl Saved for Play {
    const FOLDER: &'static str = "bridge";
    type State = Option<State>;
    type Entry = ();
    type Record = Record;

    fn slot(&self) -> Option<String> {
        self.seed
            .slot(&self.preset.map_or("any-length".to_owned(), |length| format!("length-{length}")))
    }

    fn is_setup(name: &str) -> bool {
        name == "any-length"
            || name.strip_prefix("length-").is_some_and(|it| it.parse::<Length>().is_ok())
    }

    fn daily_id(&self) -> Option<String> {
        self.seed.date().and(self.seed.record_id())
    }

    fn state(&self) -> Option<State> {
        let game = self.game.as_ref()?;
        let Tally { attempts, slips, revealed } = game.tally();
        Some(State {
            seed: self.seed,
            preset_length: self.preset.map(Length::get),
            bridge: game.bridge().to_string(),
            trail: game.trail().iter().map(|step| step.direction.to_string()).collect(),
            attempts,
            slips,
            revealed,
            gave_up: game.outcome() == Some(Outcome::Failure),
        })
    }

    fn restore(state: Option<State>, _: Vec<()>) -> Option<Self> {
        let State { seed, preset_length, bridge, trail, attempts, slips, revealed, gave_up } =
            state?;
        let mut game = BridgeGame::new(bridge.parse().ok()?);
        for symbol in trail.chars() {
            game.move_to(symbol.to_string().parse().ok()?).ok()?;
        }
        let mut game = game.with_tally(Tally { attempts, slips, revealed })?;
        if gave_up {
            game.abandon();
        }
        let length = game.bridge().length();
        let fits = preset_length.is_none_or(|preset| preset == length.get());
        fits.then(|| Self { seed, preset: preset_length.map(|_| length), game: Some(game) })
    }

    fn record(&self) -> Option<(String, Record)> {
        let game = self.game.as_ref()?;
        let (length, crossed) = (game.bridge().length().get(), game.outcome()? == Outcome::Success);
        Some((
            self.seed.record_id()?,
            Record { length, crossed, attempts: game.attempts(), slips: game.slips() },
        ))
    }

    fn has_begun(&self) -> bool {
        self.game.is_some()
    }

    fn has_progress(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.tally().revealed > 0)
    }

    fn is_over(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.outcome().is_some())
    }

    fn end(&mut self) {
        self.game.iter_mut().for_each(BridgeGame::abandon);
    }
}
