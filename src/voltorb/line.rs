//! Line mode: typed commands and text blocks, for pipes and screen readers.

use std::io::{self, BufRead, Write};

use super::advice::{Analysis, Depth, Query};
use super::domain::{Command, Event, Position};
use super::play::Play;
use super::report;
use super::solver::Solver;
use super::text::{Advice, Help, Text};
use super::typed::{self, Typed};
use crate::cli::Console;
use crate::lines::Lines;
use crate::message::Message;
use crate::storage::{Saved, Session};
use crate::terminal::Common;

pub(super) struct LineGame<'a, W> {
    console: Console<W>,
    session: &'a mut Session<Play>,
    solver: Solver,
}

impl<'a, W: Write> LineGame<'a, W> {
    pub(super) fn new(console: Console<W>, session: &'a mut Session<Play>) -> Self {
        Self { console, session, solver: Solver::new() }
    }

    /// Plays until the game or the input ends.
    pub(super) fn run(&mut self, input: &mut Lines<impl BufRead>) -> io::Result<()> {
        self.console.lines(self.session.take_notices())?;
        let play = self.session.game();
        if self.session.is_resumed() {
            self.console.line(Message::info(Common::Resumed(play.label())))?;
        } else {
            self.console.line(Message::info(report::round_start(&play.game)))?;
        }
        self.console.line(Message::info(Text::TypeHelp))?;
        self.show_change()?;
        while !self.session.game().is_over()
            && let Some(line) = input.read()?
        {
            match line
                .map_err(Message::error)
                .and_then(|line| typed::parse(&line).map_err(Message::error))
            {
                Ok(Some(typed)) => self.obey(typed)?,
                Ok(None) => {}
                Err(error) => self.console.line(error)?,
            }
        }
        Ok(())
    }

    pub(super) fn obey(&mut self, typed: Typed) -> io::Result<()> {
        match typed {
            Typed::Game(command) => self.apply(command),
            Typed::Status => self.show_status(),
            Typed::Help => self.console.line(Help::Commands),
            Typed::Odds => self.advise(self.session.game().query(), Self::show_odds),
            Typed::Hint => self.show_hint(),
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
        match query.answer(&mut self.solver, &|| false, &drop) {
            Ok(analysis) => show(self, &analysis),
            Err(error) => self.console.line(Message::error(error)),
        }
    }

    fn show_odds(&mut self, analysis: &Analysis) -> io::Result<()> {
        self.console.line(report::odds_block(analysis, self.console.language))?;
        if let Some(win) = analysis.win_chance() {
            return self.console.line(Message::info(Advice::WinChanceIs(win)));
        }
        let reasons =
            Position::all().filter_map(|at| Some(Advice::Safe(at, analysis.safety.reason(at)?)));
        self.console.lines(reasons.map(Message::info))
    }

    fn show_hint(&mut self) -> io::Result<()> {
        let (query, rules) = (self.session.game().query(), self.session.game().game.rules());
        // A safe card needs no search.
        self.advise(Query { depth: Depth::Certainties, ..query }, |this, quick| {
            let show = |this: &mut Self, analysis: &Analysis| {
                this.console
                    .lines(analysis.hint(rules).map(|hint| Message::info(analysis.explain(hint))))
            };
            if quick.hint(rules).is_some() { show(this, quick) } else { this.advise(query, show) }
        })
    }
}
