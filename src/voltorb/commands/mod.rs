//! `voltorb-tui`'s arguments and commands.

mod arguments;
mod assist;
mod deal;
mod learn;
mod play;
mod solve;

use clap::Command;

use super::domain::Rules;
use super::session::Stats;
use super::tui::write_records;
use crate::cli::{Failure, Launch, Program};
use crate::i18n::Language;
use crate::storage::{Problem, Store};
use crate::ui::Page;

pub(super) struct VoltorbProgram;

impl Program for VoltorbProgram {
    fn command(language: Language) -> Command {
        arguments::command(language)
    }

    fn stats(store: &Store, page: &mut Page) -> (impl serde::Serialize, Option<Problem>) {
        let (stats, problem) = Stats::read(store);
        write_records(&stats, page);
        (stats, problem)
    }

    fn run(command: Option<&str>, launch: Launch) -> Result<(), Failure> {
        let asked = launch.value::<String>("rules").and_then(|name| Rules::from_name(&name));
        // The commands' users have the real game in front of them.
        let rules = asked.unwrap_or(Rules::Original);
        match command {
            None => play::run(launch, asked),
            Some("puzzle") => play::run_puzzle(launch),
            Some("learn") => learn::run(launch),
            Some("deal") => deal::run(launch, rules),
            Some("assist") => assist::run(launch, rules),
            Some(_) => solve::run(launch, rules),
        }
    }
}
