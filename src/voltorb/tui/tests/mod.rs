mod advice;
mod assistant;
mod game;
mod teaching;

use std::sync::mpsc::Receiver;

use super::screens::game::GameScreen;
use crate::i18n::Language::English;
use crate::seed::Seed;
use crate::storage::{Session, Store};
use crate::ui::harness::Harness;
use crate::voltorb::analysis::{Analyst, GoalKind, Reply};
use crate::voltorb::domain::{Level, Rules, Setup};
use crate::voltorb::session::Play;

// 3 1 X 1 X
// 1 1 2 X 3
// 1 X 1 1 X
// 1 1 2 1 1
// 1 1 1 X 1
const BOARD: &str = "31010-11203-10110-11211-11101";

/// An analyst, and where its replies arrive.
fn analyst() -> (Analyst, Receiver<Reply>) {
    let (sender, replies) = std::sync::mpsc::channel();
    (Analyst::new(move |reply| drop(sender.send(reply))), replies)
}

fn in_session(session: &mut Session<Play>, test: impl FnOnce(&mut Harness<GameScreen>)) {
    let (analyst, replies) = analyst();
    test(&mut Harness::with_events(
        &mut GameScreen::new(session, GoalKind::Win, analyst),
        English,
        replies,
    ));
}

fn practice(rules: Rules, level: u8, board: &str) -> Play {
    let setup = Setup::new(rules, 1).with_level(Level::new(level).unwrap()).unwrap();
    Play::start(
        Seed::chosen(1).for_practice(),
        setup.with_first_board(board.parse().unwrap()).unwrap(),
    )
}

/// Runs `test` on the game's screen, and returns the game as it was left.
fn playing(play: Play, test: impl FnOnce(&mut Harness<GameScreen>)) -> Play {
    let mut session = Session::open(Store::Off, play);
    in_session(&mut session, test);
    session.game().clone()
}
