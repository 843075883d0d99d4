//! The assistant in line mode.

use std::io::{self, Write};

use super::pictures::show_odds;
use crate::cli::Console;
use crate::i18n::{Message, Phrase, Say};
use crate::storage::Session;
use crate::voltorb::analysis::{Analysis, Query, Watch};
use crate::voltorb::domain::{Card, GameError, Marks, Position, Puzzle, RevealError};
use crate::voltorb::session::{Moment, Visit};
use crate::voltorb::solver::{Candidates, Solver};
use crate::voltorb::syntax::{AssistCommand, PositionReader, TypedPosition, parse_assist_command};
use crate::voltorb::text::{Assist, Usage, explain, report, solution, spoken, visit};

/// Why a line was refused, which changes nothing, or why its answer couldn't be written.
enum Trouble {
    Refused(Phrase),
    Io(io::Error),
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

fn refusal(cause: impl Say) -> Trouble {
    Trouble::Refused(Phrase::of(cause))
}

pub(crate) struct LineAssistant<'a, W> {
    pub(crate) console: Console<W>,
    pub(crate) session: &'a mut Session<Visit>,
    pub(crate) solver: Solver,
    /// A script gets exact answers however long they take. A player waits only so long.
    pub(crate) is_scripted: bool,
}

impl<W: Write> LineAssistant<'_, W> {
    /// Says where a saved visit stands.
    pub(crate) fn greet(&mut self) -> io::Result<()> {
        self.console.lines(self.session.take_notices())?;
        if !self.session.is_resumed() {
            return Ok(());
        }
        self.console.tell([Assist::Resumed])?;
        let shown = self.show_status();
        self.report(shown, None)
    }

    /// Answers each line until `exit` or the end of the input, and says whether it took them all.
    pub(crate) fn run(&mut self, input: &mut PositionReader) -> io::Result<bool> {
        let (rules, mut took_all) = (self.now().rules, true);
        loop {
            let (line, outcome) = match input.take_line(|line| parse_assist_command(line, rules))? {
                Some((_, Ok(AssistCommand::Exit))) => return Ok(took_all),
                Some((line, command)) => {
                    (line, command.map_err(refusal).and_then(|it| self.obey(it)))
                }
                None => match input.read()? {
                    Some((line, typed)) => {
                        (line, typed.map_err(refusal).and_then(|it| self.take_position(&it, line)))
                    }
                    None => return Ok(took_all),
                },
            };
            took_all &= outcome.is_ok();
            self.report(outcome, Some(line))?;
        }
    }

    fn report(&mut self, outcome: Result<(), Trouble>, line: Option<u64>) -> io::Result<()> {
        self.console.lines(self.session.take_notices())?;
        match (outcome, line) {
            (Ok(()), _) => Ok(()),
            (Err(Trouble::Io(error)), _) => Err(error),
            (Err(Trouble::Refused(cause)), Some(line)) => {
                self.console.line(Message::error(Usage::OnLine(line, cause)))
            }
            (Err(Trouble::Refused(cause)), None) => self.console.line(Message::error(cause)),
        }
    }

    fn now(&self) -> Moment {
        self.session.game().now()
    }

    fn commit(&mut self, moment: Moment) {
        self.session.change(|visit| visit.commit(moment));
    }

    fn answer(&mut self, query: Query) -> Result<Analysis, Trouble> {
        let watch = Watch::patient();
        let watch = Watch { deadline: watch.deadline.filter(|_| !self.is_scripted), ..watch };
        query.answer(&mut self.solver, &watch).map_err(refusal)
    }

    /// The question about the round in play.
    fn query(&self) -> Result<Query, Trouble> {
        match self.now().round.puzzle() {
            None => Err(refusal(Assist::NoCluesYet)),
            Some(Err(error)) => Err(refusal(error)),
            Some(Ok(_)) => self.now().query().ok_or_else(|| refusal(Assist::RoundIsOver)),
        }
    }

    fn take_position(&mut self, typed: &TypedPosition, line: u64) -> Result<(), Trouble> {
        let moment = self.now().with_position(&typed.puzzle, typed.level);
        let analysis = self.answer(moment.query_about(typed.puzzle))?;
        self.commit(moment);
        self.console.tell(moment.lacks_level().then_some(Assist::LacksLevel))?;
        if self.console.is_spoken {
            return Ok(self.console.tell(solution::verdict(&analysis, false))?);
        }
        Ok(self.console.line(solution::page(&analysis, line, false, self.console.language))?)
    }

    fn obey(&mut self, command: AssistCommand) -> Result<(), Trouble> {
        let now = self.now();
        match command {
            AssistCommand::Cards(cards) => self.enter(now.with_cards(&cards)),
            AssistCommand::Lost(at) if now.round.card(at).is_some() => {
                Err(refusal(RevealError::Twice(at)))
            }
            AssistCommand::Lost(at) => {
                self.enter(Ok(now.with_round(now.round.with_card(at, Some(Card::Voltorb)))))
            }
            AssistCommand::CashOut if !now.rules.allows_cash_out() => {
                Err(refusal(GameError::NoCashOut))
            }
            AssistCommand::CashOut | AssistCommand::NextRound if now.round.clues.is_none() => {
                Err(refusal(Assist::NoCluesYet))
            }
            AssistCommand::CashOut | AssistCommand::NextRound => self.go_on(now),
            AssistCommand::Adjust(adjustment) => {
                self.commit(now.adjusted(adjustment));
                self.console.tell([visit::status(self.now())])?;
                self.advise()
            }
            AssistCommand::Undo | AssistCommand::Redo => {
                let is_undo = command == AssistCommand::Undo;
                let has_moved = self.session.change(|visit| visit.travel(is_undo));
                self.console.tell([Phrase::of(visit::travelled(is_undo, has_moved))
                    .then(" ", visit::status(self.now()))])?;
                self.advise()
            }
            AssistCommand::Status => self.show_status(),
            AssistCommand::Hint => self.query().and_then(|_| self.advise()),
            AssistCommand::Why => {
                let analysis = self.answer(self.query()?.for_hint())?;
                Ok(self.console.tell(explain::why(&analysis))?)
            }
            AssistCommand::Odds => {
                let analysis = self.answer(self.query()?)?;
                Ok(show_odds(&mut self.console, &analysis)?)
            }
            AssistCommand::Line(line) => {
                let puzzle = self.query()?.puzzle;
                Ok(self.console.tell([spoken::line(
                    &puzzle,
                    |at| known_marks(&puzzle, at),
                    line,
                )])?)
            }
            AssistCommand::Help => Ok(self.console.line(Assist::Commands)?),
            AssistCommand::Exit => Ok(()),
        }
    }

    /// Takes cards if they fit, and goes on by itself if they end the round.
    fn enter(&mut self, moment: Result<Moment, RevealError>) -> Result<(), Trouble> {
        let before = self.query()?;
        let moment = moment.map_err(refusal)?;
        let puzzle = moment.round.puzzle().unwrap_or(Ok(before.puzzle)).map_err(refusal)?;
        Candidates::new(&puzzle, before.prior).map_err(refusal)?;
        if moment.round.outcome().is_some() {
            return self.go_on(moment);
        }
        self.commit(moment);
        self.advise()
    }

    fn go_on(&mut self, ended: Moment) -> Result<(), Trouble> {
        self.commit(ended.next_round());
        self.console.tell(visit::ending(ended))?;
        Ok(self.console.tell([visit::standing(self.now())])?)
    }

    /// Says what to do, if a round is in play.
    fn advise(&mut self) -> Result<(), Trouble> {
        let Some(query) = self.now().query() else { return Ok(()) };
        let analysis = self.answer(query.for_hint())?;
        Ok(self.console.tell(explain::hint(&analysis))?)
    }

    fn show_status(&mut self) -> Result<(), Trouble> {
        self.console.tell([visit::status(self.now())])?;
        match self.now().round.puzzle() {
            Some(Ok(puzzle)) if self.console.is_spoken => {
                self.console.tell(spoken::board(&puzzle, |at| known_marks(&puzzle, at)))?;
            }
            Some(Ok(puzzle)) => {
                let hidden =
                    |at| if puzzle.known_voltorbs().contains(at) { "X" } else { "?" }.to_owned();
                self.console.line(report::puzzle_grid(&puzzle, 3, hidden) + "\n")?;
            }
            Some(Err(error)) => return Err(refusal(error)),
            None => {}
        }
        self.advise()
    }
}

/// A Voltorb that the player has worked out is told as a mark.
fn known_marks(puzzle: &Puzzle, at: Position) -> Marks {
    puzzle.known_voltorbs().contains(at).then_some(Card::Voltorb).into_iter().collect()
}
