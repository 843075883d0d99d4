//! Makes the taps. It runs on the watcher's thread, so that each comes from a fresh picture, and the
//! texts go by while the solver works.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::tap::{Plan, Tap, next_tap};
use crate::interruption;
use crate::voltorb::picture::PictureError;
use crate::voltorb::picture::reader::Scene;
use crate::voltorb::picture::sources::Frame;

/// From one tap to the next. The button must be seen to be up in between.
const LEAST_PERIOD: Duration = Duration::from_millis(170);

/// The pointer, over the game that was last seen.
pub(crate) trait Hand {
    fn take_over(&mut self) -> Result<(), PictureError>;
    /// Whether the player has used the mouse or the keys.
    fn is_disturbed(&mut self) -> bool;
    fn tap(&mut self, tap: Tap) -> Touch;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Touch {
    Made,
    /// The game has changed or moved since its picture.
    Withheld,
    /// Something else is at that place.
    Blocked,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Halt {
    Disturbed,
    NoEffect,
    Failed(PictureError),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Switch {
    #[default]
    Off,
    /// The pilot has yet to take the pointer where the player left it.
    Starting,
    On,
}

#[derive(Default)]
pub(super) struct Controls {
    pub(super) switch: Switch,
    pub(super) plan: Plan,
}

/// What the main thread tells the pilot.
#[derive(Clone, Default)]
pub(crate) struct Orders(Arc<Mutex<Controls>>);

impl Orders {
    pub(super) fn controls(&self) -> MutexGuard<'_, Controls> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The same tap on the same scene.
struct Attempts {
    scene: Scene,
    tap: Tap,
    first: Instant,
    latest: Instant,
}

pub(crate) struct Pilot {
    orders: Orders,
    attempts: Option<Attempts>,
    last_tap: Option<Instant>,
}

impl Pilot {
    pub(crate) fn new(orders: Orders) -> Self {
        Self { orders, attempts: None, last_tap: None }
    }

    pub(crate) fn is_flying(&self) -> bool {
        self.orders.controls().switch != Switch::Off
    }

    /// Makes at most one tap.
    pub(crate) fn fly(&mut self, frame: &Frame, hand: &mut impl Hand) -> Option<Halt> {
        let _whole_tap = interruption::hold_off();
        let halt = self.step(frame, hand).err()?;
        self.orders.controls().switch = Switch::Off;
        Some(halt)
    }

    fn step(&mut self, frame: &Frame, hand: &mut impl Hand) -> Result<(), Halt> {
        let mut controls = self.orders.controls();
        match controls.switch {
            Switch::Off => return Ok(()),
            Switch::Starting => {
                hand.take_over().map_err(Halt::Failed)?;
                controls.switch = Switch::On;
                self.attempts = None;
            }
            Switch::On if hand.is_disturbed() => return Err(Halt::Disturbed),
            Switch::On => {}
        }
        let plan = controls.plan;
        drop(controls);

        let now = frame.taken;
        let scene = match &frame.scene {
            Err(PictureError::LostDisplay) => return Err(Halt::Failed(PictureError::LostDisplay)),
            scene => scene.as_ref().ok().copied(),
        };
        let wanted = scene.and_then(|scene| Some((scene, next_tap(&scene, plan)?)));
        self.attempts.take_if(|attempts| wanted != Some((attempts.scene, attempts.tap)));
        let Some((scene, tap)) = wanted else { return Ok(()) };

        // The pages of a text look alike, and take no tap while they are typed or a tune plays.
        let [retry, patience] =
            if tap == Tap::GoOn { [0, 15_000] } else { [700, 4_000] }.map(Duration::from_millis);
        if self.attempts.as_ref().is_some_and(|attempts| now - attempts.first >= patience) {
            return Err(Halt::NoEffect);
        }
        let is_too_soon = self.last_tap.is_some_and(|last| now - last < LEAST_PERIOD)
            || self.attempts.as_ref().is_some_and(|attempts| now - attempts.latest < retry);
        if is_too_soon {
            return Ok(());
        }
        if hand.tap(tap) == Touch::Made {
            self.last_tap = Some(now);
            self.attempts.get_or_insert(Attempts { scene, tap, first: now, latest: now }).latest =
                now;
        } else {
            self.attempts = None;
        }
        Ok(())
    }
}
