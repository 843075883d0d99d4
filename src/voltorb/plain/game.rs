//! The game in line mode.

use std::io::{self, BufRead, Write};

use crate::cli::Console;
use crate::i18n::{Common, Message};
use crate::lines::Lines;
use crate::storage::{Saved, Session};
use crate::voltorb::analysis::{Analysis, Query, Watch};
use crate::voltorb::domain::{Command, Event, Position};
use crate::voltorb::session::Play;
use crate::voltorb::solver::Solver;
use crate::voltorb::syntax::{TypedCommand, parse_command};
use crate::voltorb::text::{Advice, Help, Text, daily_result, explain, label, report};

pub(crate) struct LineGame<'a, W> {
    console: Console<W>,
    session: &'a mut Session<Play>,
    solver: Solver,
}

impl<'a, W: Write> LineGame<'a, W> {
    pub(crate) fn new(console: Console<W>, session: &'a mut Session<Play>) -> Self {
        Self { console, session, solver: Solver::new() }
    }

    /// Plays until the game or the input ends.
    pub(crate) fn run(&mut self, input: &mut Lines<impl BufRead>) -> io::Result<()> {
        self.console.lines(self.session.take_notices())?;
        self.console.lines(
            daily_result(self.session).map(|it| Message::info(it.then(". ", Common::DailyReplay))),
        )?;
        let play = self.session.game();
        if self.session.is_resumed() {
            self.console.line(Message::info(Common::Resumed(label(play))))?;
        } else {
            self.console.line(Message::info(report::round_start(&play.game)))?;
        }
        self.console.line(Message::info(Text::TypeHelp))?;
        self.show_change()?;
        while !self.session.game().is_over()
            && let Some(line) = input.read()?
        {
            let parse = |line: String| parse_command(&line).map_err(Message::error);
            match line.map_err(Message::error).and_then(parse) {
                Ok(Some(typed)) => self.obey(typed)?,
                Ok(None) => {}
                Err(error) => self.console.line(error)?,
            }
        }
        Ok(())
    }

    pub(crate) fn obey(&mut self, typed: TypedCommand) -> io::Result<()> {
        match typed {
            TypedCommand::Game(command) => self.apply(command),
            TypedCommand::Status => self.show_status(),
            TypedCommand::Help => self.console.line(Help::Commands),
            TypedCommand::Odds => self.advise(self.session.game().query(), Self::show_odds),
            TypedCommand::Hint => self
                .advise(self.session.game().query().for_hint(), |this, analysis| {
                    this.console.lines(explain::hint(analysis).map(Message::info))
                }),
        }
    }

    fn apply(&mut self, command: Command) -> io::Result<()> {
        let keeps_history = self.session.uses_disk();
        let applied = self.session.change(|play| {
            // Only saves and records need it here, and piped input may be endless.
            if !keeps_history {
                play.forget_history();
            }
            play.apply(command)
        });
        self.console.lines(self.session.take_notices())?;
        let event = match applied {
            Ok(event) => event,
            Err(error) => return self.console.line(Message::error(error)),
        };
        self.console.lines(report::describe(event).map(Message::info))?;
        let game = &self.session.game().game;
        match event {
            Event::NotMarked(_) | Event::AlreadyFlipped(_) => Ok(()),
            Event::Exited => self.console.line(report::result_block(game)),
            Event::RoundStarted => {
                self.console.line(Message::info(report::round_start(game)))?;
                self.show_status()
            }
            _ => self.show_change(),
        }
    }

    /// Shows the board, and goes on by itself if the round has ended.
    fn show_change(&mut self) -> io::Result<()> {
        let Some(ending) = report::round_end(&self.session.game().game) else {
            return self.show_status();
        };
        self.console.line(Message::info(ending))?;
        self.show_status()?;
        if self.session.game().is_over() {
            return self.console.line(report::result_block(&self.session.game().game));
        }
        self.apply(Command::NextRound)
    }

    fn show_status(&mut self) -> io::Result<()> {
        self.console.line(report::status_block(&self.session.game().game).then("\n", ""))
    }

    fn advise(
        &mut self,
        query: Query,
        show: impl FnOnce(&mut Self, &Analysis) -> io::Result<()>,
    ) -> io::Result<()> {
        if !self.session.game().assisted {
            self.session.change(|play| play.assisted = true);
            self.console.lines(self.session.take_notices())?;
        }
        match query.answer(&mut self.solver, &Watch::patient()) {
            Ok(analysis) => show(self, &analysis),
            Err(error) => self.console.line(Message::error(error)),
        }
    }

    fn show_odds(&mut self, analysis: &Analysis) -> io::Result<()> {
        self.console.line(report::odds_block(analysis, self.console.language))?;
        if let Some(win) = explain::win_chance(analysis) {
            return self.console.line(Message::info(Advice::WinChanceIs(win)));
        }
        let reasons = Position::all().filter_map(|at| Some(Advice::Safe(at, analysis.reason(at)?)));
        self.console.lines(reasons.map(Message::info))
    }
}
