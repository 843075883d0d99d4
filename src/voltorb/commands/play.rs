//! Playing, on the full screen or in line mode.

use std::io;

use super::arguments::{asked_difficulty, asked_goal, asked_setup, default_goal};
use crate::cli::{Failure, Launch};
use crate::i18n::Phrase;
use crate::lines::Lines;
use crate::seed::Seed;
use crate::storage::{Saved, Session};
use crate::voltorb::analysis::Difficulty;
use crate::voltorb::domain::{Command, Rules};
use crate::voltorb::plain::LineGame;
use crate::voltorb::session::{DAILY_RULES, Play, Stats};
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
    let asked = asked_goal(&launch, session.game().game.rules())?;
    if asked.is_some_and(|it| session.game().goal(it) != it) {
        return Err(Failure::BadArguments(Phrase::of(Usage::GoalNeedsGambles)));
    }
    let goal = asked.unwrap_or_else(default_goal);
    if launch.is_full_screen() {
        let mut result = None;
        let mut console =
            launch.on_full_screen(|terminal| result = tui::play(terminal, &mut session, goal))?;
        console.save_and_say_goodbye(&mut session, result);
        return Ok(());
    }
    let store = launch.store();
    let records = || {
        let ((stats, problem), mut page) = (Stats::read(&store), launch.page());
        tui::write_records(&stats, &mut page);
        (page.to_text(), problem)
    };
    launch.console().lines(&launch.errors)?;
    LineGame::new(launch.console(), &mut session, goal, &records)
        .run(&mut Lines::new(io::stdin().lock()))?;
    if Launch::is_piped() && !session.game().is_over() {
        LineGame::new(launch.console(), &mut session, goal, &records).apply(Command::Exit)?;
    }
    launch.console().save_and_say_goodbye(&mut session, None);
    Ok(())
}
