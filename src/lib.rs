//! Two terminal games in Korean and English: [Voltorb Flip](voltorb), with an exact
//! [solver](voltorb::solver), and the [bridge crossing](bridge).
//!
//! The rules of both games and the solver work without a terminal.

pub mod bridge;
pub mod voltorb;

mod cli;
mod i18n;
mod interruption;
mod lines;
mod seed;
mod settings;
mod storage;
mod streak;
mod terminal;
mod ui;

/// Makes property tests try the same cases in every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
}
