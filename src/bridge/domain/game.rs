//! Crossing a bridge, attempt by attempt.

use thiserror::Error;

use super::{Bridge, Direction};

/// One move of an attempt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Which of the step's two glass panes the player chose: the upper or the lower.
    pub direction: Direction,
    /// Whether the chosen pane held the player. If it didn't, the player fell.
    pub held: bool,
}

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// The last step was crossed.
    Success,
    /// The player gave up after a fall.
    Failure,
}

/// Why a command was refused. Nothing has changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum GameError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The player tried to move after falling, when only retrying or quitting is allowed.
    #[error("after a fall, retry or quit")]
    Fallen,
    /// The player tried to retry or quit without having fallen.
    #[error("retrying and quitting come only after a fall")]
    NotFallen,
}

/// Totals over all of a game's attempts so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) attempts: u32,
    /// The number of falls on steps where the player already knew the safe pane.
    pub(crate) slips: u32,
    /// The furthest that the player has got in any attempt, in steps. The player knows the safe
    /// pane at each of those steps.
    pub(crate) revealed: usize,
    /// A bit for each step with a slip. Bit 0 is the first step.
    pub(crate) slipped_at: u32,
}

/// A game on one bridge. See the [module](super) for an example.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BridgeGame {
    bridge: Bridge,
    trail: Vec<Step>,
    tally: Tally,
    gave_up: bool,
}

impl BridgeGame {
    /// Starts the first attempt.
    pub fn new(bridge: Bridge) -> Self {
        let tally = Tally { attempts: 1, slips: 0, revealed: 0, slipped_at: 0 };
        Self { bridge, trail: Vec::new(), tally, gave_up: false }
    }

    /// Returns this game with its totals replaced by `tally`, as when loading a saved game. Returns
    /// `None` if no real game could have those totals.
    pub(crate) fn with_tally(self, tally: Tally) -> Option<Self> {
        let game = Self { tally, ..self };
        let steps = game.trail.len()..=game.bridge.length().get();
        let bad_luck = game.falls().checked_sub(tally.slips)?;
        let counts_fit = tally.attempts > 0 && bad_luck as usize <= tally.revealed;
        (counts_fit && steps.contains(&tally.revealed)).then_some(game)
    }

    /// Moves the player forwards onto the upper or the lower pane, as `direction` says. The
    /// returned [`Step`] tells whether the pane held.
    pub fn move_to(&mut self, direction: Direction) -> Result<Step, GameError> {
        self.require_standing()?;
        let step = Step { direction, held: self.bridge.holds(self.trail.len(), direction) };
        let is_slip = !step.held && self.trail.len() < self.tally.revealed;
        self.tally.slipped_at |= u32::from(is_slip) << self.trail.len();
        self.trail.push(step);
        self.tally.slips = self.tally.slips.saturating_add(is_slip.into());
        self.tally.revealed = self.tally.revealed.max(self.trail.len());
        Ok(step)
    }

    /// After a fall, starts again from the left of the same bridge.
    pub fn retry(&mut self) -> Result<(), GameError> {
        self.require_fallen()?;
        self.trail.clear();
        self.tally.attempts = self.tally.attempts.saturating_add(1);
        Ok(())
    }

    /// After a fall, ends the game in failure.
    pub fn quit(&mut self) -> Result<(), GameError> {
        self.require_fallen()?;
        self.abandon();
        Ok(())
    }

    /// Ends the game in failure, even if the player hasn't fallen.
    pub(crate) fn abandon(&mut self) {
        self.gave_up = self.outcome() != Some(Outcome::Success);
    }

    /// Goes back to the first attempt on the same bridge.
    pub fn reset(&mut self) {
        *self = Self::new(self.bridge.clone());
    }

    /// The bridge being crossed.
    pub fn bridge(&self) -> &Bridge {
        &self.bridge
    }

    /// The moves of the current attempt.
    pub fn trail(&self) -> &[Step] {
        &self.trail
    }

    /// The attempts so far, the current one included.
    pub fn attempts(&self) -> u32 {
        self.tally.attempts
    }

    /// The falls so far.
    pub fn falls(&self) -> u32 {
        self.tally.attempts.saturating_sub((!self.has_fallen()).into())
    }

    /// Returns the number of falls on a step that the player had reached before. The player already
    /// knew which pane holds there, so these falls are mistakes and not bad luck.
    pub fn slips(&self) -> u32 {
        self.tally.slips
    }

    /// The steps with a slip, counted from 1.
    pub(crate) fn slipped_steps(&self) -> Vec<usize> {
        (1..=self.tally.revealed)
            .filter(|step| self.tally.slipped_at >> (step - 1) & 1 == 1)
            .collect()
    }

    pub(crate) fn tally(&self) -> Tally {
        self.tally
    }

    /// Whether the current attempt has ended in a fall.
    pub fn has_fallen(&self) -> bool {
        self.trail.last().is_some_and(|step| !step.held)
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.gave_up {
            return Some(Outcome::Failure);
        }
        let crossed = self.trail.len() == self.bridge.length().get() && !self.has_fallen();
        crossed.then_some(Outcome::Success)
    }

    fn require_standing(&self) -> Result<(), GameError> {
        match self.outcome() {
            Some(_) => Err(GameError::GameOver),
            None if self.has_fallen() => Err(GameError::Fallen),
            None => Ok(()),
        }
    }

    fn require_fallen(&self) -> Result<(), GameError> {
        match self.outcome() {
            Some(_) => Err(GameError::GameOver),
            None if self.has_fallen() => Ok(()),
            None => Err(GameError::NotFallen),
        }
    }
}
