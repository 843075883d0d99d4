//! Plays the real game for the player.

mod pilot;
mod tap;

use std::time::{Duration, Instant};

use self::pilot::Switch;
pub(super) use self::pilot::{Halt, Hand, Orders, Pilot, Touch};
#[cfg(test)]
pub(super) use self::tap::next_tap;
pub(super) use self::tap::{Plan, Tap};
use super::reader::Front;
use super::sources::Frame;
use crate::i18n::{Message, Phrase, say};
use crate::interruption;
use crate::voltorb::control::assistant::{AssistantController, AssistantReport};
use crate::voltorb::session::{MOST_COINS, Standing};
use crate::voltorb::text::clock;
use crate::voltorb::text::coins;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Stage {
    Playing,
    /// The player can have it go on.
    Halted(Message),
    Finished,
}

/// The main thread's side of playing. Dropping it waits for the button to be up.
pub(crate) struct Autoplay {
    orders: Orders,
    pub(crate) stage: Stage,
    pub(crate) rounds: u32,
    pub(crate) time: Duration,
    last_frame: Option<Instant>,
}

impl Autoplay {
    pub(super) fn new(orders: Orders) -> Self {
        Self { orders, stage: Stage::Playing, rounds: 0, time: Duration::ZERO, last_frame: None }
    }

    pub(super) fn resume(&mut self) {
        self.stage = Stage::Playing;
        self.last_frame = None;
        self.orders.controls().switch = Switch::Starting;
    }

    pub(super) fn pause(&mut self) {
        self.halt(Halt::Disturbed);
    }

    pub(super) fn halt(&mut self, halt: Halt) {
        if self.stage == Stage::Playing {
            self.stop_at(Stage::Halted(match halt {
                Halt::Disturbed => Message::info(say!(play_paused)),
                Halt::NoEffect => Message::error(say!(play_no_effect)),
                Halt::Failed(error) => Message::error(error),
            }));
        }
    }

    fn stop_at(&mut self, stage: Stage) {
        self.stage = stage;
        self.orders.controls().switch = Switch::Off;
    }

    /// Counts the time and the rounds. Returns the last word, if this is the end.
    pub(super) fn see(
        &mut self,
        frame: &Frame,
        reports: &[AssistantReport],
        now: &Standing,
    ) -> Option<Phrase> {
        if self.stage != Stage::Playing {
            return None;
        }
        self.time += frame.taken - self.last_frame.replace(frame.taken).unwrap_or(frame.taken);
        self.rounds += u32::from(
            reports.iter().any(|report| matches!(report, AssistantReport::RoundEnded(_))),
        );

        // With a full Coin Case the game deals no more, so its menu may never come.
        let is_at_rest = match &frame.scene {
            Ok(scene) => scene.front == Front::Menu,
            Err(_) => now.coins >= MOST_COINS && now.round.clues.is_none() && self.rounds > 0,
        };
        (is_at_rest && has_enough(now)).then(|| {
            self.stop_at(Stage::Finished);
            let rounds = say!(unit_rounds, count = self.rounds);
            say!(play_finished, coins = coins(now.coins), rounds, time = clock(self.time.as_secs()))
        })
    }

    pub(super) fn steer(&self, controller: &AssistantController) {
        let now = controller.now();
        self.orders.controls().plan = match controller.query().zip(controller.advice()) {
            Some((query, advice)) => {
                advice.card().map_or(Plan::CashOut(query.puzzle), |at| Plan::Flip(query.puzzle, at))
            }
            None if now.round.clues.is_none() && !has_enough(now) => Plan::Deal,
            None => Plan::Wait,
        };
    }

    pub(crate) fn time_left(&self, now: &Standing) -> Option<Duration> {
        // One round at the game's own speed stands in until there are some to go by.
        const USUAL_ROUND: Duration = Duration::from_secs(17);
        Some((self.time + USUAL_ROUND) / (self.rounds + 1) * now.rounds_left()?)
    }
}

fn has_enough(now: &Standing) -> bool {
    now.has_reached_target() || now.coins >= MOST_COINS
}

impl Drop for Autoplay {
    fn drop(&mut self) {
        self.orders.controls().switch = Switch::Off;
        drop(interruption::hold_off());
    }
}
