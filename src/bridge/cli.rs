//! `bridge-tui`'s arguments, and the choice between line mode and the full screen.

use std::io;

use clap::Command;

use super::domain::{Bridge, Length};
use super::line::{Controller, InputView, OutputView};
use super::play::Play;
use super::stats::Stats;
use super::text::Text;
use super::tui::App;
use crate::cli::{Failure, Launch, Program, option, play_arguments, program};
use crate::language::{Language, Say};
use crate::lines::Lines;
use crate::message::Message;
use crate::storage::{Problem, Session, Store};
use crate::terminal::Document;

pub(super) struct BridgeProgram;

impl Program for BridgeProgram {
    type Stats = Stats;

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
    }

    fn stats(store: &Store) -> (Stats, Option<Problem>) {
        Stats::read(store)
    }

    fn chart(stats: &Stats, page: &mut Document) {
        stats.chart(page);
    }

    fn run(_: Option<&str>, launch: Launch) -> Result<(), Failure> {
        let length = launch.value("length");
        let fresh =
            launch.value("bridge").map_or_else(|| Play::new(launch.seed(), length), Play::practice);
        let mut session = launch.open(fresh, length.is_some());
        if !launch.is_full_screen() {
            return play_in_lines(&launch, &mut session);
        }
        let mut app = App::new(session);
        let mut console = launch.on_full_screen(|terminal| _ = terminal.run(&mut app))?;
        console.part(&mut app.session, app.last_result);
        Ok(())
    }
}

fn play_in_lines(launch: &Launch, session: &mut Session<Play>) -> Result<(), Failure> {
    let (mut console, mut input) =
        (launch.console(), InputView::new(Lines::new(io::stdin().lock())));
    console.lines(&launch.errors)?;
    console.settle_question(session, || input.read_line())?;
    if (Controller { input, output: OutputView::new(console), session }).run()? {
        return Ok(());
    }
    if Launch::is_piped() {
        launch.console().line(Message::error(Text::InputEnded))?;
        return Err(Failure::Told);
    }
    launch.console().part(session, None);
    Ok(())
}
