//! The source of a bridge's numbers.

use crate::seed::Stream;

/// Draws one number for each step of a bridge.
pub trait BridgeNumberGenerator {
    /// 1 when the upper pane holds, 0 when the lower one does.
    fn generate(&mut self) -> u8;
}

/// Draws 0 and 1 with equal chances. A seed gives the same numbers in every version.
#[derive(Debug, Clone)]
pub struct BridgeRandomNumberGenerator(Stream);

impl BridgeRandomNumberGenerator {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Stream::new(seed, &[]))
    }

    /// Numbers of its own, so that the day's bridge doesn't give away the day's run.
    pub(crate) fn for_run(seed: u64) -> Self {
        Self(Stream::new(seed, &[1]))
    }
}

impl BridgeNumberGenerator for BridgeRandomNumberGenerator {
    fn generate(&mut self) -> u8 {
        u8::from(self.0.below(2) == 1)
    }
}
