//! The game in line mode.

use std::io::{self, BufRead, Write};

use crate::cli::{Console, Stopwatch};
use crate::i18n::{Common, Message};
use crate::lines::Lines;
use crate::storage::{Saved, Session};
use crate::voltorb::analysis::{Analysis, Query, Watch};
use crate::voltorb::domain::{Command, Event, Position};
use crate::voltorb::session::{LastRound, Play};
use crate::voltorb::solver::Solver;
use crate::voltorb::syntax::{TypedCommand, parse_command};
use crate::voltorb::text::{Advice, Help, Teaching, Text, daily_result, explain, label, report};

pub(crate) struct LineGame<'a, W> {
    console: Console<W>,
    session: &'a mut Session<Play>,
    solver: Solver,
    last_round: Option<LastRound>,
}

impl<'a, W: Write> LineGame<'a, W> {
    pub(crate) fn new(console: Console<W>, session: &'a mut Session<Play>) -> Self {
        Self { console, session, solver: Solver::new(), last_round: None }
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
        } else if play.score().is_some() {
            self.console.line(Message::info(label(play).then(". ", Teaching::PuzzleWelcome)))?;
        } else {
            self.console.line(Message::info(report::round_start(&play.game)))?;
        }
        self.console.line(Message::info(Text::TypeHelp))?;
        self.console
            .lines(self.session.is_first_ever().then(|| Message::info(Teaching::FirstGame)))?;
        self.show_change()?;
        let mut stopwatch = Stopwatch::start();
        while !self.session.game().is_over() {
            let line = input.read()?;
            self.session.change_unsaved(|play| play.add_time(stopwatch.lap()));
            let Some(line) = line else { break };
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
            TypedCommand::Why => {
                self.advise(self.session.game().query().for_hint(), |this, analysis| {
                    this.console.lines(explain::why(analysis).into_iter().map(Message::info))
                })
            }
            TypedCommand::Sweep => self.flip_clear_lines(),
            TypedCommand::Review => self.review(),
        }
    }

    fn flip_clear_lines(&mut self) -> io::Result<()> {
        let flipped = self.session.change(|play| play.flip_clear_lines(false));
        let held_back = self.session.game().next_clear_card().map(|(at, _)| Text::WinEarly(at));
        self.console.lines(self.session.take_notices())?;
        let report = (flipped > 0 || held_back.is_none()).then(|| report::clear_lines(flipped));
        self.console.lines(report.into_iter().chain(held_back).map(Message::info))?;
        if flipped > 0 { self.show_change() } else { Ok(()) }
    }

    fn review(&mut self) -> io::Result<()> {
        let Some(round) = &mut self.last_round else {
            return self.console.line(Message::info(Advice::NothingToReview));
        };
        round.review.complete(&mut self.solver);
        self.console.lines(explain::whole_review(&round.review).into_iter().map(Message::info))?;
        self.console.lines(round.record(self.session.store()).map(Message::error))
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
            Event::Exited => self.console.line(report::result_block(self.session.game())),
            Event::RoundStarted => {
                self.console.line(Message::info(report::round_start(game)))?;
                self.show_status()
            }
            _ => self.show_change(),
        }
    }

    /// Shows the board, and goes on by itself if the round has ended.
    fn show_change(&mut self) -> io::Result<()> {
        let Some(ending) = report::round_end(self.session.game()) else {
            return self.show_status();
        };
        self.last_round = self.session.game().last_round();
        self.console.line(Message::info(ending))?;
        self.show_status()?;
        if self.session.game().is_over() {
            return self.console.line(report::result_block(self.session.game()));
        }
        self.apply(Command::NextRound)
    }

    fn show_status(&mut self) -> io::Result<()> {
        self.console.line(report::status_block(self.session.game()).then("\n", ""))
    }

    fn advise(
        &mut self,
        query: Query,
        show: impl FnOnce(&mut Self, &Analysis) -> io::Result<()>,
    ) -> io::Result<()> {
        self.session.change(Play::note_help);
        self.console.lines(self.session.take_notices())?;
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
        let reasons = Position::all().filter_map(|at| {
            Some(Advice::Safe(at, explain::in_brief(&analysis.reason(at)?, &analysis.query)))
        });
        self.console.lines(reasons.map(Message::info))
    }
}
