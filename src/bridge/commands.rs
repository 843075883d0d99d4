//! `bridge-tui`'s arguments, and the choice between line mode and the full screen.

use std::io;

use clap::Command;

use super::domain::{Bridge, Length};
use super::plain::{Controller, InputView, OutputView};
use super::session::{Play, Stats};
use super::text::Text;
use super::tui::{BridgeScreen, write_records};
use crate::cli::{Failure, Launch, Program, flag, option, play_arguments, program};
use crate::i18n::{Language, Message, Say};
use crate::lines::Lines;
use crate::storage::{Problem, Session, Store};
use crate::ui::Page;

pub(super) struct BridgeProgram;

impl Program for BridgeProgram {
    fn command(language: Language) -> Command {
        let say = |text: Text| text.say(language);
        let length = move |text: &str| text.parse::<Length>().map_err(|error| error.say(language));
        let bridge = move |text: &str| text.parse::<Bridge>().map_err(|error| error.say(language));
        let own = vec![
            option("length", "N", say(Text::FlagLength)).value_parser(length),
            option("bridge", "PANES", say(Text::FlagBridge))
                .value_parser(bridge)
                .conflicts_with("length"),
        ];
        program(
            "bridge-tui",
            [Text::About, Text::Examples].map(say),
            play_arguments(own, language),
            language,
        )
        .arg(
            flag("run", say(Text::FlagRun))
                .conflicts_with_all(["length", "bridge"])
                .display_order(0),
        )
    }

    fn stats(store: &Store, page: &mut Page) -> (impl serde::Serialize, Option<Problem>) {
        let (stats, problem) = Stats::read(store);
        write_records(&stats, page);
        (stats, problem)
    }

    fn run(_: Option<&str>, launch: Launch) -> Result<(), Failure> {
        let length = launch.value("length");
        let fresh = match launch.value("bridge") {
            Some(bridge) => Play::practice(bridge),
            None if launch.flag("run") => Play::new_run(launch.seed()),
            None => Play::new(launch.seed(), length),
        };
        let mut session = launch.open(fresh, length.is_some() || launch.flag("run"));
        if !launch.is_full_screen() {
            return play_in_lines(&launch, &mut session);
        }
        let mut screen = BridgeScreen::new(session);
        let mut console = launch.on_full_screen(|terminal| _ = terminal.run(&mut screen))?;
        console.save_and_say_goodbye(&mut screen.session, screen.last_result);
        Ok(())
    }
}

fn play_in_lines(launch: &Launch, session: &mut Session<Play>) -> Result<(), Failure> {
    let (mut console, mut input) =
        (launch.console(), InputView::new(Lines::new(io::stdin().lock())));
    console.lines(&launch.errors)?;
    console.ask_about_saved_game(session, || input.read_line())?;
    if (Controller { input, output: OutputView::new(console), session }).run()? {
        return Ok(());
    }
    if Launch::is_piped() {
        launch.console().line(Message::error(Text::InputEnded))?;
        return Err(Failure::AlreadyReported);
    }
    launch.console().save_and_say_goodbye(session, None);
    Ok(())
}
