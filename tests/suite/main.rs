//! Integration tests of the library's public API and of the compiled programs. They all share one
//! test binary, so that Cargo has only one to link.

mod assistant;
mod assistant_pictures;
mod bridge_rules;
mod code_rules;
mod commands;
#[cfg(unix)]
mod full_screen;
mod goals;
mod line_mode;
mod pictures;
#[cfg(unix)]
mod saving;
mod solver;
mod spoken;
#[path = "../support/mod.rs"]
mod support;
mod teaching;
mod voltorb_rules;

use proptest::test_runner::{Config, RngSeed};

/// The board that the manual uses in its examples. Its 2s and 3s are at A1, B3, B5 and D3.
const BOARD: &str = "31010-11203-10110-11211-11101";

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
