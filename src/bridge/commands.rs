//! `bridge-tui`'s arguments, and the choice between line mode and the full screen.

use std::convert::Infallible;
use std::io;

use clap::Args;

use super::domain::{Bridge, Length};
use super::plain::{Controller, InputView, OutputView};
use super::session::{Play, Stats};
use super::tui::{BridgeScreen, write_records};
use crate::cli::{Failure, GameFlags, Launch, Program, Resume, translated};
use crate::i18n::{Message, Phrase, say};
use crate::lines::Lines;
use crate::storage::{Problem, Session, Store};
use crate::ui::Page;

#[derive(Args)]
pub(super) struct Arguments {
    #[arg(long, value_name = "N", value_parser = parse_length, conflicts_with = "daily")]
    #[arg(help = translated(say!(bridge_flag_length)))]
    length: Option<Length>,

    #[arg(long, conflicts_with_all = ["length", "bridge"], help = translated(say!(bridge_flag_run)))]
    run: bool,

    #[arg(long, value_name = "PANES", value_parser = parse_bridge)]
    #[arg(conflicts_with_all = ["length", "daily"], help = translated(say!(bridge_flag_bridge)))]
    bridge: Option<Bridge>,

    #[command(flatten)]
    game: GameFlags,
}

fn parse_length(text: &str) -> Result<Length, String> {
    text.parse().map_err(translated)
}

fn parse_bridge(text: &str) -> Result<Bridge, String> {
    text.parse().map_err(translated)
}

pub(super) struct BridgeProgram;

impl Program for BridgeProgram {
    const NAME: &'static str = "bridge-tui";
    type Play = Arguments;
    type Command = Infallible;

    fn about() -> Phrase {
        say!(bridge_about)
    }

    fn examples() -> Phrase {
        say!(bridge_examples)
    }

    fn stats(store: &Store, page: &mut Page) -> (impl serde::Serialize, Option<Problem>) {
        let (stats, problem) = Stats::read(store);
        write_records(&stats, page);
        (stats, problem)
    }

    fn run(_: Launch, command: &Infallible) -> Result<(), Failure> {
        match *command {}
    }

    fn play(launch: Launch, arguments: &Arguments) -> Result<(), Failure> {
        let launch = launch.with_game_flags(&arguments.game);
        let fresh = match &arguments.bridge {
            Some(bridge) => Play::practice(bridge.clone()),
            None if arguments.run => Play::new_run(arguments.game.seed()),
            None => Play::new(arguments.game.seed(), arguments.length),
        };
        let names_a_setup = arguments.length.is_some() || arguments.run;
        let resume = if names_a_setup { Resume::SameSetup } else { Resume::Latest };
        let mut session = launch.open(fresh, &arguments.game, resume);
        if !launch.is_full_screen() {
            return play_in_lines(&launch, &mut session);
        }
        let mut screen = BridgeScreen::new(session);
        let mut console = launch.on_full_screen(|terminal| terminal.run(&mut screen))?;
        console.save_and_say_goodbye(&mut screen.session, screen.last_result);
        Ok(())
    }
}

fn play_in_lines(launch: &Launch, session: &mut Session<Play>) -> Result<(), Failure> {
    let mut console = launch.console();
    let mut input = InputView::new(Lines::new(io::stdin().lock()));
    console.lines(&launch.errors)?;
    console.ask_about_saved_game(session, || input.read_line())?;
    let reached_end = Controller { input, output: OutputView::new(console), session }.run()?;
    if reached_end {
        return Ok(());
    }
    if launch.is_piped() {
        launch.console().line(Message::error(say!(bridge_input_ended)))?;
        return Err(Failure::AlreadyReported);
    }
    launch.console().save_and_say_goodbye(session, None);
    Ok(())
}
