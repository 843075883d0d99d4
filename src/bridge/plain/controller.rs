//! The game in line mode: a prompt, an answer, and so on until the game or the input ends.

use std::io::{self, BufRead, Write};
use std::str::FromStr;

use super::{InputView, OutputView};
use crate::bridge::domain::{
    BridgeGame, BridgeRun, Direction, GameError, InputError, Length, RetryChoice,
};
use crate::bridge::session::Play;
use crate::bridge::text::reminder;
use crate::bridge::text::{daily_result, label};
use crate::i18n::{Message, Phrase, say};
use crate::storage::{Saved, Session};

pub(crate) struct Controller<'a, R, W> {
    pub(crate) input: InputView<R>,
    pub(crate) output: OutputView<W>,
    pub(crate) session: &'a mut Session<Play>,
}

/// `None` once the input has ended.
type Turn = io::Result<Option<()>>;

impl<R: BufRead, W: Write> Controller<'_, R, W> {
    /// Runs the game. Returns `true` if the game finished, or `false` if the input ended first.
    pub(crate) fn run(mut self) -> io::Result<bool> {
        self.greet()?;
        while !self.session.game().is_over() {
            if self.take_turn()?.is_none() {
                return Ok(false);
            }
        }
        self.output.print_result(self.session.game()).map(|()| true)
    }

    fn greet(&mut self) -> io::Result<()> {
        self.output.print_start()?;
        self.print_notices()?;
        let replay = daily_result(self.session).map(|it| it.then(". ", say!(daily_replay)));
        self.output.tell(replay.or_else(|| reminder(self.session)))?;
        let play = self.session.game();
        self.output.tell(self.session.welcome_back(label(play)))?;
        self.output.tell(play.run().map(|_| say!(bridge_run_welcome)))?;
        self.print_length()?;
        self.print_trail()
    }

    fn take_turn(&mut self) -> Turn {
        if self.session.game().run().is_some_and(BridgeRun::has_crossed) {
            return self.lengthen().map(Some);
        }
        match self.session.game().game().map(BridgeGame::has_fallen) {
            None => self.ask(say!(bridge_ask_length), Self::begin),
            Some(false) => self.ask(say!(bridge_ask_move), Self::step),
            Some(true) => self.ask(say!(bridge_ask_retry), Self::decide),
        }
    }

    fn ask<T: FromStr<Err = InputError>>(
        &mut self,
        prompt: Phrase,
        act: fn(&mut Self, T) -> io::Result<()>,
    ) -> Turn {
        self.output.print(prompt)?;
        match self.input.read()? {
            Some(Ok(answer)) => act(self, answer).map(Some),
            Some(Err(error)) => self.output.print(error).map(Some),
            None => Ok(None),
        }
    }

    fn begin(&mut self, length: Length) -> io::Result<()> {
        self.session.change(|play| play.begin(length));
        self.print_notices()?;
        self.output.print("")
    }

    fn step(&mut self, direction: Direction) -> io::Result<()> {
        let lives = |this: &Self| this.session.game().run().map(BridgeRun::lives);
        let before = lives(self);
        self.apply(|game| game.move_to(direction).map(drop))?;
        self.print_trail()?;
        self.output.tell(
            lives(self)
                .filter(|&now| Some(now) != before)
                .map(|lives| say!(bridge_lives_left, lives)),
        )
    }

    fn lengthen(&mut self) -> io::Result<()> {
        self.output.tell(
            self.session
                .game()
                .game()
                .map(|it| say!(bridge_run_crossed, length = it.bridge().length())),
        )?;
        self.session.change(Play::lengthen);
        self.print_notices()?;
        self.print_length()
    }

    fn print_length(&mut self) -> io::Result<()> {
        let game = self.session.game().game();
        let run = self.session.game().run();
        self.output.speak(
            game.filter(|_| run.is_none())
                .map(|it| say!(bridge_length_is, length = it.bridge().length())),
        )?;
        self.output.tell(run.map(|it| {
            say!(bridge_run_bridge, length = it.game().bridge().length(), lives = it.lives())
        }))
    }

    fn retry(&mut self) -> io::Result<()> {
        self.apply(BridgeGame::retry)?;
        self.output.speak(
            self.session.game().game().map(|it| say!(bridge_retrying, count = it.attempts())),
        )
    }

    fn decide(&mut self, choice: RetryChoice) -> io::Result<()> {
        match choice {
            RetryChoice::Retry => self.retry(),
            RetryChoice::Quit => self.apply(BridgeGame::quit),
        }
    }

    fn apply(
        &mut self,
        command: impl FnOnce(&mut BridgeGame) -> Result<(), GameError>,
    ) -> io::Result<()> {
        if let Err(error) = self.session.change(|play| play.apply(command)) {
            self.output.print(Message::error(error))?;
        }
        self.print_notices()
    }

    fn print_trail(&mut self) -> io::Result<()> {
        let game = self.session.game().game().filter(|game| !game.trail().is_empty());
        game.map_or(Ok(()), |game| self.output.print_map(game))
    }

    fn print_notices(&mut self) -> io::Result<()> {
        self.session.take_notices().try_for_each(|error| self.output.print(error))
    }
}
