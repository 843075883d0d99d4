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

    /// The generator for a run. It differs from [`Self::new`] for the same seed, because the daily
    /// bridge and the daily run share a seed, and one mustn't give the other away.
    pub(crate) fn for_run(seed: u64) -> Self {
        Self(Stream::new(seed, &[1]))
    }
}

impl BridgeNumberGenerator for BridgeRandomNumberGenerator {
    fn generate(&mut self) -> u8 {
        u8::from(self.0.below(2) == 1)
    }
}
