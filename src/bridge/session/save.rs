//! The bridge's save and record formats.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::play::{Course, Play};
use crate::bridge::domain::{BridgeGame, BridgeRun, Length, Outcome, Tally};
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
    #[serde(default)]
    slipped_at: u32,
    gave_up: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    run: Option<RunState>,
}

#[derive(Serialize, Deserialize)]
struct RunState {
    /// The longest bridge of the run, as in `UDD`.
    whole: String,
    ended: bool,
}

/// The stored result of a finished game. The JSON doesn't name the variant, so serde tells
/// `Crossing` from `Run` by their fields.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Record {
    Crossing(Crossing),
    Run {
        run_score: usize,
        slips: u32,
        daily: bool,
        /// The daily's own date. Format 1 lacks it.
        #[serde(default)]
        day: Option<Date>,
    },
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Crossing {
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
        if self.run().is_some() {
            return self.daily_id().or_else(|| self.seed.slot("run"));
        }
        self.seed
            .slot(&self.preset.map_or("any-length".to_owned(), |length| format!("length-{length}")))
    }

    fn is_setup(name: &str) -> bool {
        matches!(name, "any-length" | "run")
            || name.strip_prefix("length-").is_some_and(|it| it.parse::<Length>().is_ok())
    }

    fn daily_id(&self) -> Option<String> {
        self.seed.date().and(self.record_id())
    }

    fn state(&self) -> Option<State> {
        let game = self.game()?;
        let Tally { attempts, slips, revealed, slipped_at } = game.tally();
        Some(State {
            seed: self.seed,
            preset_length: self.preset.map(Length::get),
            bridge: game.bridge().to_string(),
            trail: game.trail().iter().map(|step| step.direction.to_string()).collect(),
            attempts,
            slips,
            revealed,
            slipped_at,
            gave_up: game.outcome() == Some(Outcome::Failure),
            run: self
                .run()
                .map(|run| RunState { whole: run.whole().to_string(), ended: run.is_over() }),
        })
    }

    fn restore(state: Option<State>, _: Vec<()>) -> Option<Self> {
        let State {
            seed,
            preset_length,
            bridge,
            trail,
            attempts,
            slips,
            revealed,
            slipped_at,
            gave_up,
            run,
        } = state?;
        let mut game = BridgeGame::new(bridge.parse().ok()?);
        for symbol in trail.chars() {
            game.move_to(symbol.to_string().parse().ok()?).ok()?;
        }
        let mut game = game.with_tally(Tally { attempts, slips, revealed, slipped_at })?;
        if gave_up {
            game.abandon();
        }
        let length = game.bridge().length();
        let fits = preset_length.is_none_or(|preset| preset == length.get());
        let course = match run {
            Some(RunState { whole, ended }) => {
                Course::Run(BridgeRun::resume(whole.parse().ok()?, game, ended)?)
            }
            None => Course::Crossing(game),
        };
        fits.then(|| Self { seed, preset: preset_length.map(|_| length), course })
    }

    fn record(&self) -> Option<(String, Record)> {
        let game = self.game().filter(|_| self.is_over())?;
        let length = game.bridge().length().get();
        let crossed = game.outcome() == Some(Outcome::Success);
        let record = match self.run() {
            Some(run) => Record::Run {
                run_score: run.score(),
                slips: game.slips(),
                daily: self.seed.date().is_some(),
                day: self.seed.date(),
            },
            None => Record::Crossing(Crossing {
                length,
                crossed,
                attempts: game.attempts(),
                slips: game.slips(),
            }),
        };
        Some((self.record_id()?, record))
    }

    fn has_begun(&self) -> bool {
        self.game().is_some()
    }

    fn has_progress(&self) -> bool {
        self.game().is_some_and(|game| game.tally().revealed > 0)
    }

    fn is_over(&self) -> bool {
        self.run().map_or_else(
            || self.game().is_some_and(|game| game.outcome().is_some()),
            BridgeRun::is_over,
        )
    }

    fn end(&mut self) {
        match &mut self.course {
            Course::Unbuilt => {}
            Course::Crossing(game) => game.abandon(),
            Course::Run(run) => run.stop(),
        }
    }
}
