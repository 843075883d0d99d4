//! The `deal` command.

use super::arguments::asked_setup;
use crate::cli::{Failure, Launch};
use crate::seed::fresh_seed;
use crate::voltorb::domain::Rules;

pub(super) fn run(mut launch: Launch, rules: Rules) -> Result<(), Failure> {
    let (setup, _) = asked_setup(&launch, rules, launch.value("seed").unwrap_or_else(fresh_seed))?;
    launch.warn();
    let rounds = 1..=launch.value::<u64>("count").unwrap_or(1) as u32;
    Ok(launch
        .console()
        .lines(rounds.map(|round| format!("{} {}", setup.deal(round), setup.level())))?)
}
