//! The game in line mode.

use std::io::{self, BufRead, Write};

use super::pictures::show_odds;
use crate::cli::{Console, Stopwatch};
use crate::i18n::{Common, Message};
use crate::lines::Lines;
use crate::storage::{Problem, Saved, Session};
use crate::voltorb::analysis::{Analysis, GoalKind, Query, Watch};
use crate::voltorb::domain::{Command, Event};
use crate::voltorb::session::{LastRound, Play};
use crate::voltorb::solver::Solver;
use crate::voltorb::syntax::{TypedCommand, parse_command};
use crate::voltorb::text::{
    Advice, Aim, Help, Teaching, Text, daily_result, explain, label, report, spoken,
};

pub(crate) struct LineGame<'a, W> {
    console: Console<W>,
    session: &'a mut Session<Play>,
    goal: GoalKind,
    /// Writes the records as text.
    records: &'a dyn Fn() -> (String, Option<Problem>),
    solver: Solver,
    last_round: Option<LastRound>,
}

impl<'a, W: Write> LineGame<'a, W> {
    pub(crate) fn new(
        console: Console<W>,
        session: &'a mut Session<Play>,
        goal: GoalKind,
        records: &'a dyn Fn() -> (String, Option<Problem>),
    ) -> Self {
        Self { console, session, goal, records, solver: Solver::new(), last_round: None }
    }

    /// Plays until the game or the input ends.
    pub(crate) fn run(&mut self, input: &mut Lines<impl BufRead>) -> io::Result<()> {
        self.begin(input)?;
        let mut stopwatch = Stopwatch::start();
        while !self.session.game().is_over() {
            let line = input.read()?;
            self.session.change_unsaved(|play| play.add_time(stopwatch.lap()));
            let Some(line) = line else { break };
            let parse = |line: String| parse_command(&line).map_err(Message::error);
            match line.map_err(Message::error).and_then(parse) {
                Ok(Some(typed)) => self.obey(typed, input)?,
                Ok(None) => {}
                Err(error) => self.console.line(error)?,
            }
        }
        Ok(())
    }

    /// Settles which game is played, and introduces it.
    fn begin(&mut self, input: &mut Lines<impl BufRead>) -> io::Result<()> {
        self.console.ask_about_saved_game(self.session, || input.read())?;
        self.console.lines(self.session.take_notices())?;
        self.console
            .tell(daily_result(self.session).map(|it| it.then(". ", Common::DailyReplay)))?;
        let play = self.session.game();
        if self.session.is_resumed() {
            self.console.tell([Common::Resumed(label(play))])?;
        } else if play.score().is_some() {
            self.console.tell([label(play).then(". ", Teaching::PuzzleWelcome)])?;
        } else {
            self.console.tell([report::round_start(&play.game)])?;
        }
        self.console.tell([Text::TypeHelp])?;
        self.console.tell(
            Some(play.goal(self.goal)).filter(|&it| it != GoalKind::Win).map(Aim::PlaysFor),
        )?;
        self.console.tell(self.session.is_first_ever().then_some(Teaching::FirstGame))?;
        if play.game.round().outcome().is_some() { self.show_change() } else { self.show_board() }
    }

    fn obey(&mut self, typed: TypedCommand, input: &mut Lines<impl BufRead>) -> io::Result<()> {
        let play = self.session.game();
        let (round, query) = (play.game.round(), || play.query(self.goal));
        match typed {
            TypedCommand::Game(command) => self.apply(command),
            TypedCommand::Status => {
                self.console.tell(self.console.is_spoken.then(|| spoken::status(play)))?;
                self.show_board()
            }
            TypedCommand::Help => self.console.line(Help::Commands),
            TypedCommand::Odds => self.advise(query(), show_odds),
            TypedCommand::Hint => {
                self.advise(query().for_hint(), |console, it| console.tell(explain::hint(it)))
            }
            TypedCommand::Why => {
                self.advise(query().for_hint(), |console, it| console.tell(explain::why(it)))
            }
            TypedCommand::Sweep => self.flip_clear_lines(),
            TypedCommand::Review => self.review(),
            TypedCommand::Line(line) => {
                self.console.tell([spoken::line(&round.puzzle(), |at| round.marks(at), line)])
            }
            TypedCommand::Streak => self.console.tell([spoken::streak(play)]),
            TypedCommand::Records => {
                let (text, problem) = (self.records)();
                self.console.lines(problem.map(Message::error))?;
                self.console.line(text)
            }
            TypedCommand::NewGame => {
                let fresh = play.again();
                self.session.offer(fresh);
                // A game that is never saved has nothing to lose, and a script can't answer.
                if !self.session.uses_disk() {
                    self.session.answer(true);
                }
                self.begin(input)
            }
        }
    }

    fn flip_clear_lines(&mut self) -> io::Result<()> {
        let before = self.session.game().game.round().puzzle();
        let flipped = self.session.change(|play| play.flip_clear_lines(false));
        let held_back = self.session.game().next_clear_card().map(|(at, _)| Text::WinEarly(at));
        self.console.lines(self.session.take_notices())?;
        let report = (flipped > 0 || held_back.is_none()).then(|| report::clear_lines(flipped));
        self.console.lines(report.into_iter().chain(held_back).map(Message::info))?;
        let after = self.session.game().game.round().puzzle();
        self.console.tell(
            spoken::flips(&after, before.hidden() - after.hidden())
                .filter(|_| self.console.is_spoken),
        )?;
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

    pub(crate) fn apply(&mut self, command: Command) -> io::Result<()> {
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
        let play = self.session.game();
        let game = &play.game;
        match event {
            Event::Flipped(at, card) if self.console.is_spoken => {
                let has_grown =
                    card.number() > 1 && play.score().is_none() && game.round().outcome().is_none();
                self.console.tell([spoken::flip(
                    at,
                    card,
                    has_grown.then(|| game.current_coins()),
                )])?;
            }
            _ => self.console.tell(report::describe(event))?,
        }
        match event {
            Event::NotMarked(_) | Event::AlreadyFlipped(_) => Ok(()),
            Event::Exited => self.console.line(report::result_block(self.session.game())),
            Event::RoundStarted => {
                self.console.line(Message::info(report::round_start(game)))?;
                self.show_board()
            }
            _ => self.show_change(),
        }
    }

    /// Shows the board, and goes on by itself if the round has ended.
    fn show_change(&mut self) -> io::Result<()> {
        let Some(ending) = report::round_end(self.session.game()) else {
            return self.show_block();
        };
        self.last_round = self.session.game().last_round(self.goal);
        // A puzzle's result says the same, and spoken there is no board between the two.
        let is_repeated = self.console.is_spoken && self.session.game().score().is_some();
        self.console.tell((!is_repeated).then_some(ending))?;
        self.show_block()?;
        if self.session.game().is_over() {
            return self.console.line(report::result_block(self.session.game()));
        }
        self.apply(Command::NextRound)
    }

    /// The status block, or the clues and the cards in sentences.
    fn show_board(&mut self) -> io::Result<()> {
        let round = self.session.game().game.round();
        if self.console.is_spoken {
            self.console.tell(spoken::board(&round.puzzle(), |at| round.marks(at)))
        } else {
            self.show_block()
        }
    }

    /// The status block. Spoken, a change's own sentence is enough.
    fn show_block(&mut self) -> io::Result<()> {
        self.console.lines(
            (!self.console.is_spoken)
                .then(|| report::status_block(self.session.game()).then("\n", "")),
        )
    }

    fn advise(
        &mut self,
        query: Query,
        show: impl FnOnce(&mut Console<W>, &Analysis) -> io::Result<()>,
    ) -> io::Result<()> {
        self.session.change(Play::note_help);
        self.console.lines(self.session.take_notices())?;
        match query.answer(&mut self.solver, &Watch::patient()) {
            Ok(analysis) => show(&mut self.console, &analysis),
            Err(error) => self.console.line(Message::error(error)),
        }
    }
}
