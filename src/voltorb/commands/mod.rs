//! `voltorb-tui`'s commands. Each has a file with its arguments, its help and its `run`.

mod arguments;
mod assist;
mod deal;
mod learn;
mod play;
mod solve;

use clap::Subcommand;

use super::session::Stats;
use super::tui::write_records;
use crate::cli::{Failure, Launch, Program};
use crate::i18n::{Phrase, say};
use crate::storage::{Problem, Store};
use crate::ui::Page;

#[derive(Subcommand)]
pub(super) enum Command {
    Learn(learn::Arguments),
    Puzzle(play::PuzzleArguments),
    Assist(assist::Arguments),
    Solve(solve::Arguments),
    Deal(deal::Arguments),
}

pub(super) struct VoltorbProgram;

impl Program for VoltorbProgram {
    const NAME: &'static str = "voltorb-tui";
    type Play = play::Arguments;
    type Command = Command;

    fn about() -> Phrase {
        say!(usage_about)
    }

    fn examples() -> Phrase {
        say!(usage_examples)
    }

    fn stats(store: &Store, page: &mut Page) -> (impl serde::Serialize, Option<Problem>) {
        let (stats, problem) = Stats::read(store);
        write_records(&stats, page);
        (stats, problem)
    }

    fn play(launch: Launch, arguments: &play::Arguments) -> Result<(), Failure> {
        play::run(launch, arguments)
    }

    fn run(launch: Launch, command: &Command) -> Result<(), Failure> {
        match command {
            Command::Learn(arguments) => learn::run(launch, arguments),
            Command::Puzzle(arguments) => play::run_puzzle(launch, arguments),
            Command::Assist(arguments) => assist::run(launch, arguments),
            Command::Solve(arguments) => solve::run(launch, arguments),
            Command::Deal(arguments) => deal::run(launch, arguments),
        }
    }
}
