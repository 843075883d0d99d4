//! Turns numbers into a bridge.

use super::{Bridge, BridgeNumberGenerator, Direction, Length};

/// Makes bridges from the numbers of a generator.
///
/// ```
/// use voltorb_bridge::bridge::domain::{BridgeMaker, BridgeRandomNumberGenerator, Length};
///
/// let mut maker = BridgeMaker::new(BridgeRandomNumberGenerator::new(7));
/// assert_eq!(maker.make_bridge(Length::new(12)?).length().get(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct BridgeMaker<G> {
    generator: G,
}

impl<G: BridgeNumberGenerator> BridgeMaker<G> {
    /// Creates a maker that takes its numbers from `generator`.
    pub fn new(generator: G) -> Self {
        Self { generator }
    }

    /// Makes a bridge of `size` steps. The generator gives one number for each step, from left to
    /// right: 0 means that the lower pane holds, and any other number that the upper pane does.
    pub fn make_bridge(&mut self, size: Length) -> Bridge {
        Bridge::build(size, || match self.generator.generate() {
            0 => Direction::Down,
            _ => Direction::Up,
        })
    }
}
