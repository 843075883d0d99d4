//! Playing, on the full screen or in line mode.

use std::io;

use super::arguments::{asked_difficulty, asked_setup};
use crate::cli::{Failure, Launch};
use crate::i18n::Phrase;
use crate::lines::Lines;
use crate::seed::Seed;
use crate::storage::{Saved, Session};
use crate::voltorb::analysis::Difficulty;
use crate::voltorb::domain::{Command, Rules};
use crate::voltorb::plain::LineGame;
use crate::voltorb::session::{DAILY_RULES, Play};
use crate::voltorb::syntax::TypedCommand;
use crate::voltorb::text::Usage;
use crate::voltorb::tui;

pub(super) fn run(launch: Launch, asked: Option<Rules>) -> Result<(), Failure> {
    let seed: Seed = launch.seed();
    let rules = seed.date().map(|_| DAILY_RULES).or(asked).unwrap_or(launch.settings.rules.into());
    let (setup, is_practice) = asked_setup(&launch, rules, seed.number)?;
    let fresh = Play::start(if is_practice { seed.for_practice() } else { seed }, setup);
    let session = launch.open(fresh, asked.is_some() || setup.is_no_guess());
    play(launch, session)
}

pub(super) fn run_puzzle(launch: Launch) -> Result<(), Failure> {
    let fresh =
        Play::puzzle(launch.seed(), asked_difficulty(&launch).unwrap_or(Difficulty::Medium));
    let session =
        launch.open(fresh.ok_or_else(|| Failure::Other(Phrase::of(Usage::NoPuzzle)))?, true);
    play(launch, session)
}

fn play(launch: Launch, mut session: Session<Play>) -> Result<(), Failure> {
    if launch.is_full_screen() {
        let mut result = None;
        let mut console =
            launch.on_full_screen(|terminal| result = tui::play(terminal, &mut session))?;
        console.save_and_say_goodbye(&mut session, result);
        return Ok(());
    }
    let (mut console, mut lines) = (launch.console(), Lines::new(io::stdin().lock()));
    console.lines(&launch.errors)?;
    console.ask_about_saved_game(&mut session, || lines.read())?;
    LineGame::new(console, &mut session).run(&mut lines)?;
    if Launch::is_piped() && !session.game().is_over() {
        LineGame::new(launch.console(), &mut session).obey(TypedCommand::Game(Command::Exit))?;
    }
    launch.console().save_and_say_goodbye(&mut session, None);
    Ok(())
}
