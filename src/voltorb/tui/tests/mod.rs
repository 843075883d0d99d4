mod advice;
mod assistant;
mod assistant_keys;
mod game;
mod ladder;
mod lessons;
mod looks;
mod marks;
mod modes;
mod puzzles;
mod slips;

use std::sync::mpsc::Receiver;

use super::Event;
use super::screens::game::GameScreen;
use super::stack::{Layer, Stack};
use crate::i18n::Language::English;
use crate::seed::Seed;
use crate::storage::{Session, Store};
use crate::ui::harness::Harness;
use crate::voltorb::analysis::{Analyst, GoalKind};
use crate::voltorb::control::GameController;
use crate::voltorb::domain::{Game, Level, Position, Rules, Setup};
use crate::voltorb::session::Play;

// The board that these tests use, row by row, with 0 for a Voltorb. Its 3s are A1 and B5, and its
// 2s are B3 and D3. Its Voltorbs are A3, A5, B4, C2, C5 and E4.
const BOARD: &str = "31010-11203-10110-11211-11101";

fn analyst() -> (Analyst, Receiver<Event>) {
    let (sender, replies) = std::sync::mpsc::channel();
    (Analyst::new(move |reply| drop(sender.send(Event::Answer(Box::new(reply))))), replies)
}

fn at(name: &str) -> Position {
    name.parse().unwrap()
}

impl Stack {
    fn controller(&self) -> &GameController {
        let Layer::Game(screen) = self.top_layer() else { panic!("no game is on top") };
        screen.controller()
    }

    fn game(&self) -> &Game {
        &self.controller().play().game
    }
}

fn on_screen(controller: GameController, test: impl FnOnce(&mut Harness<Stack>)) -> GameController {
    let (analyst, replies) = analyst();
    let store = controller.session().store().clone();
    let goal = controller.asked_goal();
    let game = Layer::Game(GameScreen::new(controller, analyst.clone()).into());
    let mut stack = Stack::new(game, store, goal, analyst);
    test(&mut Harness::with_events(&mut stack, English, replies));
    let Layer::Game(screen) = stack.into_bottom() else { unreachable!() };
    screen.into_controller()
}

fn in_session(session: Session<Play>, test: impl FnOnce(&mut Harness<Stack>)) -> Play {
    on_screen(GameController::new(session, GoalKind::Win), test).play().clone()
}

fn practice(rules: Rules, level: u8, board: &str) -> Play {
    let setup = Setup::new(rules, 1).with_level(Level::new(level).unwrap()).unwrap();
    Play::start(
        Seed::chosen(1).for_practice(),
        setup.with_first_board(board.parse().unwrap()).unwrap(),
    )
}

fn playing(play: Play, test: impl FnOnce(&mut Harness<Stack>)) -> Play {
    in_session(Session::open(Store::Off, play), test)
}
