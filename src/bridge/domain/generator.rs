//! Generates the numbers that decide which pane holds at each step of a bridge.

use crate::seed::Stream;

/// A source of the numbers that decide which pane is safe at each step of a bridge.
pub trait BridgeNumberGenerator {
    /// Returns the number for the next step: 1 if its upper pane holds, or 0 if its lower pane
    /// does.
    fn generate(&mut self) -> u8;
}

/// A random generator that gives 0 and 1 with equal chances. A given seed produces the same numbers
/// in every release of this crate.
#[derive(Debug, Clone)]
pub struct BridgeRandomNumberGenerator(Stream);

impl BridgeRandomNumberGenerator {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Stream::new(seed, &[]))
    }

    /// Differs from [`Self::new`], so that the day's run doesn't give the day's bridge away.
    pub(crate) fn for_run(seed: u64) -> Self {
        Self(Stream::new(seed, &[1]))
    }
}

impl BridgeNumberGenerator for BridgeRandomNumberGenerator {
    fn generate(&mut self) -> u8 {
        u8::from(self.0.below(2) == 1)
    }
}
