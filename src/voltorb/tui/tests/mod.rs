mod advice;
mod assistant;
mod game;

use std::sync::Arc;

use super::game::GameScreen;
use crate::language::Language::English;
use crate::seed::Seed;
use crate::storage::{Session, Store};
use crate::terminal::harness::Harness;
use crate::voltorb::advisor::Advisor;
use crate::voltorb::domain::{Level, Rules, Setup};
use crate::voltorb::play::Play;

// 3 1 X 1 X
// 1 1 2 X 3
// 1 X 1 1 X
// 1 1 2 1 1
// 1 1 1 X 1
const BOARD: &str = "31010-11203-10110-11211-11101";

fn advisor() -> Advisor {
    Advisor::new(Arc::new(|| ()))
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
    test(&mut Harness::new(&mut GameScreen::new(&mut session, advisor()), English));
    session.game().clone()
}
