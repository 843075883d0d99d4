//! The `deal` command.

use super::arguments::{asked_difficulty, asked_setup};
use crate::cli::{Failure, Launch};
use crate::seed::fresh_seed;
use crate::voltorb::domain::Rules;

pub(super) fn run(mut launch: Launch, rules: Rules) -> Result<(), Failure> {
    let (setup, _) = asked_setup(&launch, rules, launch.value("seed").unwrap_or_else(fresh_seed))?;
    launch.warn();
    let (level, mut console) =
        (launch.value::<String>("level").map(|_| setup.level()), launch.console());
    for number in 1..=launch.value::<u64>("count").unwrap_or(1) as u32 {
        let (board, level) = match asked_difficulty(&launch) {
            Some(difficulty) => difficulty
                .deal(rules, level, setup.seed(), number)
                .map_err(|error| Failure::bad_value("--difficulty", &difficulty.name(), error))?,
            None => (setup.deal(number), setup.level()),
        };
        console.line(format!("{board} {level}"))?;
    }
    Ok(())
}
